# The libraries for a browser. Emscripten's own ports would be downloaded, so scripts/build-web puts the system's
# headers and source packages in KIRKWOOD_WEB_SOURCES, and they are built here.
enable_language(C)
set(from "${KIRKWOOD_WEB_SOURCES}")
add_compile_options(-fwasm-exceptions -msimd128)
add_link_options(-fwasm-exceptions)

foreach(name IN ITEMS glm::glm fmt::fmt hwy::hwy nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus)
    add_library(${name} INTERFACE IMPORTED)
    target_include_directories(${name} INTERFACE "${from}/include")
endforeach()
target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY)
set(KIRKWOOD_FMT fmt::fmt)
set(UTFCPP_INCLUDE_DIR "${from}/include/utf8cpp")

# Usage: add_c_library(NAME ALIAS FOLDER HEADERS PATTERN...)
function(add_c_library name alias folder headers)
    list(TRANSFORM ARGN PREPEND "${from}/${folder}/")
    file(GLOB sources ${ARGN})
    add_library(${name} STATIC ${sources})
    add_library(${alias} ALIAS ${name})
    set_target_properties(${name} PROPERTIES UNITY_BUILD OFF)
    target_include_directories(${name} SYSTEM PUBLIC "${from}/${folder}/${headers}")
    target_compile_options(${name} PRIVATE -Os -w)
endfunction()

add_c_library(zlib ZLIB::ZLIB zlib . adler32.c compress.c crc32.c deflate.c inf*.c trees.c uncompr.c zutil.c)

add_c_library(qrencode QRencode::QRencode qrencode . bitstream.c *mask.c *qrspec.c qrencode.c qrinput.c rsecc.c split.c)
target_compile_definitions(qrencode PRIVATE STATIC_IN_RELEASE=static HAVE_STRDUP MAJOR_VERSION=4 MINOR_VERSION=0
                           MICRO_VERSION=0 VERSION="4")

set(sdl . atomic audio audio/disk audio/dummy cpuinfo events file haptic haptic/dummy joystick joystick/emscripten libm
    loadso/dlopen locale locale/emscripten power power/emscripten render render/opengles2 render/software sensor
    sensor/dummy stdlib thread thread/generic timer timer/unix video video/emscripten video/yuv2rgb audio/emscripten)
list(TRANSFORM sdl REPLACE "(.+)" "src/\\1/*.c")
add_c_library(sdl SDL2::SDL2 libsdl2 include ${sdl})
