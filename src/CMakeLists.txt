# Each folder is a library, and may include only the folders listed before it here.
# tests/check_includes.cmake holds the source to that.
function(add_layer folder)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;PUBLIC;PRIVATE")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${folder}/*.cpp")
    list(TRANSFORM arg_USES PREPEND kirkwood_)
    add_library(kirkwood_${folder} STATIC ${sources})
    target_include_directories(kirkwood_${folder} PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
    target_compile_options(kirkwood_${folder} PRIVATE ${KIRKWOOD_WARNINGS})
    target_link_libraries(kirkwood_${folder} PUBLIC ${arg_USES} ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
endfunction()

add_layer(core     PUBLIC glm::glm ${KIRKWOOD_FMT} Threads::Threads PRIVATE ${KIRKWOOD_UTF8})
add_layer(sim      USES core)
add_layer(rules    USES sim)
add_layer(draw     USES sim)
add_layer(modes    USES rules draw PUBLIC Threads::Threads)
add_layer(play     USES modes)
add_layer(replay   USES play PRIVATE ZLIB::ZLIB)

# shaders/ and assets/ go into the program, so that it runs from anywhere on its own.
file(GLOB_RECURSE embedded CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}"
     "${PROJECT_SOURCE_DIR}/shaders/*" "${PROJECT_SOURCE_DIR}/assets/*")
list(TRANSFORM embedded PREPEND "${PROJECT_SOURCE_DIR}/" OUTPUT_VARIABLE embedded_paths)
add_custom_command(
    OUTPUT embedded_files.cpp
    COMMAND "${CMAKE_COMMAND}" "-DROOT=${PROJECT_SOURCE_DIR}" "-DFILES=${embedded}" -DOUTPUT=embedded_files.cpp
            -P "${PROJECT_SOURCE_DIR}/cmake/Embed.cmake"
    DEPENDS ${embedded_paths} "${PROJECT_SOURCE_DIR}/cmake/Embed.cmake"
    VERBATIM)
target_sources(kirkwood_core PRIVATE embedded_files.cpp)
set_source_files_properties(embedded_files.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

if(NOT KIRKWOOD_GAME)
    return()
endif()

add_layer(audio    USES core PRIVATE kirkwood_toml)
add_layer(input    USES sim)
add_layer(store    USES replay input PUBLIC kirkwood_toml Threads::Threads PRIVATE PNG::PNG)
add_layer(ui       USES store)
add_layer(gl       USES draw PUBLIC GLEW::GLEW OpenGL::GL)
add_layer(platform USES gl input audio modes PUBLIC SDL2::SDL2 PRIVATE SDL2_mixer::SDL2_mixer)
add_layer(app      USES ui platform PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)

target_compile_definitions(kirkwood_gl PUBLIC GLEW_NO_GLU)
target_compile_definitions(kirkwood_platform PUBLIC SDL_MAIN_HANDLED)
target_compile_definitions(kirkwood_app PRIVATE KIRKWOOD_VERSION="${PROJECT_VERSION}")

add_executable(kirkwood main.cpp)
target_compile_options(kirkwood PRIVATE ${KIRKWOOD_WARNINGS})
target_link_libraries(kirkwood PRIVATE kirkwood_app)
