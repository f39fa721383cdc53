# A translation with a wrong placeholder must stop the build, and be named.
cmake_minimum_required(VERSION 3.21)
set(header "msgid \"\"\nmsgstr \"Content-Type: text/plain; charset=UTF-8\\nPlural-Forms: nplurals=2; plural=n != 1;\\n\"\n\n")

# `named` is what the error must mention, or empty if the entry is right.
function(expect named entry)
    file(WRITE trial.po "${header}${entry}\n")
    file(REMOVE trial.mo)
    execute_process(COMMAND "${CMAKE_COMMAND}" "-DMSGFMT=${MSGFMT}" -DPO=trial.po -DMO=trial.mo -P "${ROOT}/cmake/CompileLanguage.cmake"
                    RESULT_VARIABLE status ERROR_VARIABLE errors)
    if(NOT named AND NOT status EQUAL 0)
        message(SEND_ERROR "This should have compiled: ${entry}\n${errors}")
    elseif(named AND (status EQUAL 0 OR NOT errors MATCHES "${named}"))
        message(SEND_ERROR "This should have been refused, naming ${named}: ${entry}\n${errors}")
    endif()
endfunction()

set(flag "#, python-brace-format\n")
expect("" "${flag}msgid \"{a} beats {b}\"\nmsgstr \"{b}; [sic] {a}\"")
expect(rang "${flag}msgid \"Number {rank}\"\nmsgstr \"Platz {rang}\"")
expect(rank "${flag}msgid \"Number {rank}\"\nmsgstr \"Platz\"")
expect(Platz "msgid \"Number one\"\nmsgstr \"Platz {rank}\"")
expect(trial.po "${flag}msgid \"{n} day\"\nmsgid_plural \"{n} days\"\nmsgstr[0] \"{n} Tag\"\nmsgstr[1] \"{m} Tage\"")
expect("" "msgid \"{|1=A ship|# ships} for {belt.time}\"\nmsgstr \"{belt.time}: {|1=Ein Schiff|# Schiffe}\"")
expect(belt.zeit "msgid \"It lasts {belt.time}\"\nmsgstr \"Es dauert {belt.zeit}\"")
expect(Schiffe "msgid \"{|1=A ship|# ships}\"\nmsgstr \"{|1=Ein Schiff|# Schiffe\"")
expect("" "#, fuzzy\nmsgid \"It lasts {belt.time}\"\nmsgstr \"Es dauert {belt.zeit}\"")

string(ASCII 239 187 191 byte_order_mark)
string(REPLACE "\n" "\r\n" header "${byte_order_mark}${header}")
expect("" "msgid \"\"\r\n\"It lasts \"\r\n\"{belt.time}\"\r\nmsgstr \"Es währt {belt.time}\"\r")
