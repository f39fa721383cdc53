if(EMSCRIPTEN)
    set(not_for_this_platform "(app|engine/platform)/desktop/.*")
else()
    set(not_for_this_platform "(app|engine/platform)/browser/.*")
endif()

# Each folder is a library, and may include only the folders that it USES, which are listed before it.
# tests/check_includes.cmake holds the source to that.
function(add_layer folder)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;PUBLIC;PRIVATE")
    cmake_path(GET folder FILENAME name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${folder}/*.cpp")
    list(FILTER sources EXCLUDE REGEX "/src/(app/browser/.*main.cpp|${not_for_this_platform})$")
    list(TRANSFORM arg_USES PREPEND kirkwood_)
    add_library(kirkwood_${name} STATIC ${sources})
    target_include_directories(kirkwood_${name} PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
    target_compile_options(kirkwood_${name} PRIVATE ${KIRKWOOD_WARNINGS})
    target_link_libraries(kirkwood_${name} PUBLIC ${arg_USES} ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
endfunction()

# All that it takes to play a run or a replay, with no SDL or GL.
add_layer(engine/core     PUBLIC glm::glm ${KIRKWOOD_FMT} ${KIRKWOOD_THREADS})
add_layer(engine/data     USES core PUBLIC kirkwood_toml)
add_layer(engine/sim      USES data)
add_layer(engine/physics  USES sim)
add_layer(engine/draw     USES sim)
add_layer(engine/audio    USES data)
add_layer(modes           USES physics draw audio PRIVATE hwy::hwy)
add_layer(game/run        USES modes)
add_layer(game/replay     USES run PRIVATE ZLIB::ZLIB)
add_layer(game/share      USES replay PRIVATE ZLIB::ZLIB)
add_layer(game/online     USES replay)

target_include_directories(kirkwood_core SYSTEM PRIVATE "${UTFCPP_INCLUDE_DIR}")

include("${PROJECT_SOURCE_DIR}/cmake/Assets.cmake")
include("${PROJECT_SOURCE_DIR}/cmake/Attacks.cmake")
if(NOT MSVC)
    set_source_files_properties(embedded_files.cpp PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
endif()
# These two are compiled alone, so that an edit of an asset or of config.hpp rebuilds little.
set_source_files_properties(embedded_files.cpp engine/sim/built_in_constants.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# This one includes itself, once for each kind of vector.
set_source_files_properties(modes/belt/sim/boxes.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

if(NOT KIRKWOOD_GAME)
    return()
endif()

add_layer(engine/input    USES sim)
add_layer(engine/gl       USES draw PUBLIC ${KIRKWOOD_GL})
add_layer(engine/platform USES gl input audio PUBLIC SDL2::SDL2)
add_layer(game/languages  USES core)
add_layer(game/store      USES share online input languages)
add_layer(game/session    USES store)
add_layer(game/ui         USES modes input)
add_layer(game/editor     USES session ui)
add_layer(game/screens    USES session ui editor)
add_layer(game/frontend   USES screens)
add_layer(app             USES frontend platform PRIVATE ${KIRKWOOD_CLI} ${KIRKWOOD_MQTT} ${KIRKWOOD_PNG} nlohmann_json::nlohmann_json)

include("${PROJECT_SOURCE_DIR}/cmake/Languages.cmake")
target_link_libraries(kirkwood_ui PRIVATE QRencode::QRencode)
target_link_libraries(kirkwood_platform PRIVATE $<$<PLATFORM_ID:Windows>:crypt32>)
target_compile_definitions(kirkwood_gl PUBLIC GLEW_NO_GLU)
target_compile_definitions(kirkwood_platform PUBLIC SDL_MAIN_HANDLED)
target_compile_definitions(kirkwood_app PRIVATE KIRKWOOD_VERSION="${PROJECT_VERSION}")

if(EMSCRIPTEN)
    # These are little of a frame's work and much of the download, so the page has them small.
    foreach(name IN ITEMS share online store session editor screens frontend app)
        target_compile_options(kirkwood_${name} PRIVATE -Os)
    endforeach()
    add_subdirectory(app/browser)
    return()
endif()

# The browser's files are compiled here too, though not linked, so that the warnings and the linter see them.
if(KIRKWOOD_TESTS AND CMAKE_SYSTEM_NAME STREQUAL Linux AND NOT KIRKWOOD_SANITIZE_THREADS)
    file(GLOB in_browser CONFIGURE_DEPENDS app/browser/*.cpp engine/platform/browser/*.cpp)
    add_library(kirkwood_browser OBJECT ${in_browser})
    target_compile_options(kirkwood_browser PRIVATE ${KIRKWOOD_WARNINGS} -O0)
    target_link_libraries(kirkwood_browser PRIVATE kirkwood_app nlohmann_json::nlohmann_json)
endif()

add_executable(kirkwood main.cpp)
target_compile_options(kirkwood PRIVATE ${KIRKWOOD_WARNINGS})
target_link_libraries(kirkwood PRIVATE kirkwood_app)
