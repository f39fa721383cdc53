# shaders/ and assets/ go into the program, so that it runs from anywhere on its own. So do the records as they were
# last released, under released/, which stored runs are played by when those in assets/ have been edited.
set(archive "${PROJECT_SOURCE_DIR}/assets/released-records.tar.gz")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${archive}")
file(REMOVE_RECURSE "${CMAKE_CURRENT_BINARY_DIR}/released")
file(ARCHIVE_EXTRACT INPUT "${archive}" DESTINATION "${CMAKE_CURRENT_BINARY_DIR}/released")
file(GLOB_RECURSE released "${CMAKE_CURRENT_BINARY_DIR}/released/*")

file(GLOB_RECURSE embedded CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/shaders/*" "${PROJECT_SOURCE_DIR}/assets/*")
list(FILTER embedded EXCLUDE REGEX "/(\\.[^/]*|[^/]*~|[^/]*\\.tar\\.gz)$") # An editor's own files, and the archive.
add_custom_command(
    OUTPUT embedded_files.cpp
    COMMAND "${CMAKE_COMMAND}" "-DROOT=${PROJECT_SOURCE_DIR}" "-DFILES=${embedded}" "-DBUILT=${released}"
            -DFUNCTION=embedded_files -DHEADER=engine/core/embedded.hpp -P "${PROJECT_SOURCE_DIR}/cmake/Embed.cmake"
    DEPENDS ${embedded} "${archive}" "${PROJECT_SOURCE_DIR}/cmake/Embed.cmake"
    VERBATIM)
target_sources(kirkwood_core PRIVATE embedded_files.cpp)
