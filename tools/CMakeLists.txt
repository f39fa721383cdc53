add_executable(kirkwood-verify verify.cpp)
target_compile_options(kirkwood-verify PRIVATE ${KIRKWOOD_WARNINGS})
target_link_libraries(kirkwood-verify PRIVATE kirkwood_replay)

add_executable(kirkwood-prove prove/main.cpp prove/pilots.cpp prove/search.cpp)
target_compile_options(kirkwood-prove PRIVATE ${KIRKWOOD_WARNINGS})
target_link_libraries(kirkwood-prove PRIVATE kirkwood_replay)

file(GLOB trials_sources CONFIGURE_DEPENDS trials/*.cpp)
add_executable(kirkwood-trials ${trials_sources})
target_compile_options(kirkwood-trials PRIVATE ${KIRKWOOD_WARNINGS})
target_link_libraries(kirkwood-trials PRIVATE kirkwood_replay)

add_library(kirkwood_table STATIC online/memory_relay.cpp online/table.cpp online/rough_match.cpp)
target_include_directories(kirkwood_table PUBLIC .)
target_compile_options(kirkwood_table PRIVATE ${KIRKWOOD_WARNINGS})
target_link_libraries(kirkwood_table PUBLIC kirkwood_online)

# Without libFuzzer they are still compiled, so that they cannot rot.
foreach(reader IN ITEMS replay script music records stage link message)
    if(KIRKWOOD_FUZZ)
        add_executable(fuzz-${reader} fuzz_${reader}.cpp)
        target_link_options(fuzz-${reader} PRIVATE -fsanitize=fuzzer)
    else()
        add_library(fuzz-${reader} OBJECT fuzz_${reader}.cpp)
    endif()
    target_link_libraries(fuzz-${reader} PRIVATE kirkwood_share kirkwood_table ZLIB::ZLIB)
endforeach()
