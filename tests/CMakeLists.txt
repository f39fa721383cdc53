find_package(Catch2 REQUIRED)
include(Catch)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
if(WIN32)
    # These drive the program through a POSIX shell. scripts/portability/windows.sh does that under Wine.
    list(FILTER sources EXCLUDE REGEX "/tests/(app/[^/]*|support/(program|relay)\\.cpp)$")
endif()
if(KIRKWOOD_SANITIZE_THREADS)
    foreach(source IN LISTS sources)
        file(STRINGS "${source}" tagged REGEX "\\[threads\\]")
        if(NOT tagged AND NOT source MATCHES "/tests/support/")
            list(REMOVE_ITEM sources "${source}")
        endif()
    endforeach()
endif()
add_executable(kirkwood-tests ${sources})
add_dependencies(kirkwood-tests kirkwood)
target_include_directories(kirkwood-tests PRIVATE .)
target_link_libraries(kirkwood-tests PRIVATE kirkwood_app kirkwood_table Catch2::Catch2 PNG::PNG ZLIB::ZLIB nlohmann_json::nlohmann_json hwy::hwy)
target_compile_definitions(kirkwood-tests PRIVATE
    KIRKWOOD_PROGRAM="$<TARGET_FILE:kirkwood>"
    KIRKWOOD_TESTS_DIR="${CMAKE_CURRENT_SOURCE_DIR}"
    KIRKWOOD_FAILURES_DIR="${PROJECT_BINARY_DIR}/golden-failures")
if(NOT MSVC)
    # The tests' own code need not be fast, and optimising Catch2's macros takes most of the build.
    target_compile_options(kirkwood-tests PRIVATE -O0 $<$<BOOL:${MINGW}>:-Wa,-mbig-obj>)
endif()

target_precompile_headers(kirkwood-tests PRIVATE support/catch.hpp <fmt/format.h> <glm/glm.hpp> <filesystem>)
set_source_files_properties(support/main.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON)

if(CMAKE_CROSSCOMPILING)
    return() # Listing the tests would mean running them.
endif()
catch_discover_tests(kirkwood-tests TEST_SPEC "~[gl]~[slow]~[soak]")
catch_discover_tests(kirkwood-tests TEST_SPEC "[slow]" PROPERTIES LABELS slow TIMEOUT 600)
catch_discover_tests(kirkwood-tests TEST_SPEC "[gl]" PROPERTIES LABELS gl)

add_test(NAME "Includes point one way only"
         COMMAND "${CMAKE_COMMAND}" "-DSRC=${PROJECT_SOURCE_DIR}/src" -P "${CMAKE_CURRENT_SOURCE_DIR}/check_includes.cmake")
add_test(NAME "vcpkg.json has a baseline and every library"
         COMMAND "${CMAKE_COMMAND}" "-DROOT=${PROJECT_SOURCE_DIR}" -P "${CMAKE_CURRENT_SOURCE_DIR}/check_vcpkg.cmake")
add_test(NAME "A translation with a wrong placeholder stops the build and is named"
         COMMAND "${CMAKE_COMMAND}" "-DROOT=${PROJECT_SOURCE_DIR}" "-DMSGFMT=${GETTEXT_MSGFMT_EXECUTABLE}"
                 -P "${CMAKE_CURRENT_SOURCE_DIR}/check_languages.cmake")
if(NOT MSVC)
    add_test(NAME "An impossible constant stops the build and is named"
             COMMAND "${CMAKE_COMMAND}" "-DSRC=${PROJECT_SOURCE_DIR}/src" "-DCOMPILER=${CMAKE_CXX_COMPILER}"
                     -P "${CMAKE_CURRENT_SOURCE_DIR}/check_config.cmake")
endif()
if(NOT WIN32 AND NOT KIRKWOOD_SANITIZE AND NOT KIRKWOOD_SANITIZE_THREADS)
    add_test(NAME "The recipes add a wave, an enemy and an upgrade, and stored runs still verify"
             COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/check_recipes.sh" $<TARGET_FILE:kirkwood> -G "${CMAKE_GENERATOR}"
                     "-DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER}" "-DCMAKE_PREFIX_PATH=${CMAKE_PREFIX_PATH}")
    set_tests_properties("The recipes add a wave, an enemy and an upgrade, and stored runs still verify"
                         PROPERTIES LABELS slow TIMEOUT 1200 COST 1000)
endif()
