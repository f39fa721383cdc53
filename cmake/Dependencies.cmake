# Everything comes from the system's packages; scripts/setup lists them.
if(NOT EMSCRIPTEN)
    find_package(glm REQUIRED)
    find_package(fmt REQUIRED)
    find_package(hwy REQUIRED)
    find_package(ZLIB REQUIRED)
    find_package(Threads REQUIRED)
    set(KIRKWOOD_THREADS Threads::Threads)
    # Not every package of utfcpp has a CMake file, and its target has had three names.
    find_path(UTFCPP_INCLUDE_DIR utf8.h PATH_SUFFIXES utf8cpp REQUIRED)
endif()

if(KIRKWOOD_GAME)
    find_package(Gettext REQUIRED)
endif()

if(EMSCRIPTEN)
    include(cmake/Browser.cmake)
elseif(KIRKWOOD_GAME)
    set(OpenGL_GL_PREFERENCE GLVND)
    find_package(OpenGL REQUIRED)
    find_package(GLEW REQUIRED)
    find_package(SDL2 REQUIRED)
    find_package(CLI11 REQUIRED)
    find_package(nlohmann_json REQUIRED)
    find_package(PNG REQUIRED)
    list(APPEND CMAKE_MODULE_PATH "${CMAKE_CURRENT_LIST_DIR}")
    find_package(QRencode REQUIRED)
    find_package(Mosquitto 2.0 REQUIRED)
    if(NOT TARGET SDL2::SDL2)
        add_library(SDL2::SDL2 ALIAS SDL2::SDL2-static) # Built statically, as for Windows, it has another name.
    endif()
    set(KIRKWOOD_FMT fmt::fmt)
    set(KIRKWOOD_GL GLEW::GLEW OpenGL::GL)
    set(KIRKWOOD_PNG PNG::PNG)
    set(KIRKWOOD_CLI CLI11::CLI11)
    set(KIRKWOOD_MQTT Mosquitto::Mosquitto)
else()
    # The system's compiled fmt is of no use to another processor or standard library.
    set(KIRKWOOD_FMT fmt::fmt-header-only)
endif()

# toml++ is compiled here, once, from its headers. Homebrew's shared library hides `parse_error`, so a
# program that links it cannot catch one.
if(NOT EMSCRIPTEN)
    find_package(tomlplusplus REQUIRED)
endif()
# Some broken files, such as a lone bracket, fail the parser's assertions on their way to a proper error. A debug
# build would abort, and with NDEBUG the compiler would assume them true. So it gets neither.
file(CONFIGURE OUTPUT toml_implementation.cpp CONTENT [[
#undef NDEBUG
#define TOML_ASSERT(condition) static_cast<void>(0)
#define TOML_IMPLEMENTATION
#include <toml++/toml.h>
]])
add_library(kirkwood_toml STATIC "${PROJECT_BINARY_DIR}/toml_implementation.cpp")
target_compile_definitions(kirkwood_toml PUBLIC TOML_HEADER_ONLY=0)
# Its guess at a number's width overflows for the extremes. That decides only where a line breaks.
target_compile_options(kirkwood_toml PRIVATE $<$<BOOL:${KIRKWOOD_SANITIZE}>:-fno-sanitize=undefined -fno-sanitize=float-cast-overflow>)
target_include_directories(kirkwood_toml SYSTEM PUBLIC
                           $<TARGET_PROPERTY:tomlplusplus::tomlplusplus,INTERFACE_INCLUDE_DIRECTORIES>)
