# The two programs of the page: the game, and the mixer that the audio thread runs. web/pack.sh joins them.
add_executable(game main.cpp)
target_link_libraries(game PRIVATE kirkwood_app)
target_link_options(game PRIVATE --no-entry -sSTACK_SIZE=8MB -sALLOW_MEMORY_GROWTH -sMIN_WEBGL_VERSION=2
    -sMAX_WEBGL_VERSION=2 -sENVIRONMENT=web -sMODULARIZE -sEXPORT_NAME=createGame -sEXPORTED_RUNTIME_METHODS=FS
    -sFORCE_FILESYSTEM -sGL_ENABLE_GET_PROC_ADDRESS)

# Emscripten refuses an import that it does not know of, so it is told the names of the page's.
set(imports "${PROJECT_SOURCE_DIR}/src/engine/platform/browser/page.hpp")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${imports}")
file(STRINGS "${imports}" lines REGEX "^KIRKWOOD_IMPORT")
string(REGEX MATCHALL "page_[a-z_]+" names "${lines}")
list(JOIN names "() {}, " names)
file(CONFIGURE OUTPUT imports.js CONTENT "addToLibrary({${names}() {}});")
target_link_options(game PRIVATE "--js-library=${CMAKE_CURRENT_BINARY_DIR}/imports.js")

add_executable(mixer mixer_main.cpp)
set_target_properties(mixer PROPERTIES SUFFIX .wasm)
target_link_libraries(mixer PRIVATE kirkwood_audio)
target_link_options(mixer PRIVATE --no-entry -sSTACK_SIZE=1MB -sALLOW_MEMORY_GROWTH)

# tools/verify.cpp for Node, so that WebAssembly can be timed against native code.
add_executable(verify EXCLUDE_FROM_ALL "${PROJECT_SOURCE_DIR}/tools/verify.cpp")
target_link_libraries(verify PRIVATE kirkwood_replay)
target_link_options(verify PRIVATE -sSTACK_SIZE=8MB -sALLOW_MEMORY_GROWTH -sNODERAWFS -sENVIRONMENT=node)

foreach(program IN ITEMS game mixer verify)
    target_compile_options(${program} PRIVATE ${KIRKWOOD_WARNINGS})
    target_link_options(${program} PRIVATE -Wno-version-check) # scripts/build-web says why binaryen is another.
endforeach()
