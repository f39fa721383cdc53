cmake_minimum_required(VERSION 3.21)
project(Kirkwood VERSION 1.0.0 DESCRIPTION "Asteroids in glowing lines" LANGUAGES CXX)

option(KIRKWOOD_TESTS "Build the tests and the benchmarks" ${PROJECT_IS_TOP_LEVEL})
option(KIRKWOOD_STRICT "Treat compiler warnings as errors" OFF)
option(KIRKWOOD_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

include(cmake/Compiler.cmake)
include(cmake/Dependencies.cmake)

add_subdirectory(src)
if(KIRKWOOD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
