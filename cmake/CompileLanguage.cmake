# Compiles the file PO into MO with the program MSGFMT, and fails if a translation has a wrong placeholder.
# The build and --watch run it with cmake -P.
cmake_minimum_required(VERSION 3.21)
file(READ "${PO}" start LIMIT 3 HEX)
if(start STREQUAL efbbbf) # Some editors put a byte order mark first, which msgfmt refuses.
    file(READ "${PO}" text OFFSET 3)
    set(PO "${MO}.po")
    file(WRITE "${PO}" "${text}")
endif()
execute_process(COMMAND "${MSGFMT}" --check --no-hash --endianness=little -o "${MO}.tmp" "${PO}"
                RESULT_VARIABLE status ERROR_VARIABLE errors)
if(NOT status EQUAL 0)
    message(FATAL_ERROR " ${errors}")
endif()

# msgfmt checks named values, but does not know the figures of modes/words.hpp, such as {arcade.lives|1=a life|# lives}.
cmake_path(GET MSGFMT PARENT_PATH tools)
cmake_path(APPEND tools msgunfmt OUTPUT_VARIABLE msgunfmt)
execute_process(COMMAND "${msgunfmt}" --no-wrap "${MO}.tmp" OUTPUT_VARIABLE text ENCODING UTF-8 COMMAND_ERROR_IS_FATAL ANY)
string(REGEX REPLACE "[][;\r]" "" text "${text}") # These would break CMake's lists.
string(REPLACE "\"\n\"" "" text "${text}")

# Sets the variable to the sorted names of a text's placeholders, with any brace that has no partner.
function(placeholders_in variable text)
    string(REGEX REPLACE "\\|[^{}]*}" "}" text "${text}")
    string(REGEX MATCHALL "{[^{}]*}|[{}]" names "${text}")
    list(REMOVE_DUPLICATES names)
    list(SORT names)
    set(${variable} "${names}" PARENT_SCOPE)
endfunction()

string(REGEX MATCHALL "msgid \"[^\n]+\"\nmsgstr \"[^\n]*\"" entries "${text}")
list(FILTER entries INCLUDE REGEX "[{}]")
foreach(entry IN LISTS entries)
    string(REGEX MATCH "^[^\n]*" english "${entry}")
    string(REGEX MATCH "[^\n]*$" translation "${entry}")
    placeholders_in(wanted "${english}")
    placeholders_in(found "${translation}")
    if(NOT wanted STREQUAL found)
        message(FATAL_ERROR " ${PO}: a translation needs the placeholders of its English.\n ${english}\n ${translation}")
    endif()
endforeach()
file(RENAME "${MO}.tmp" "${MO}")
