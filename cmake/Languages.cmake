# Each file in languages/ is checked and compiled by gettext's msgfmt, and goes into the program.
file(GLOB translations CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/languages/*.po")
set(compiled "")
foreach(translation IN LISTS translations)
    cmake_path(GET translation STEM code)
    add_custom_command(
        OUTPUT ${code}.mo
        COMMAND "${CMAKE_COMMAND}" "-DMSGFMT=${GETTEXT_MSGFMT_EXECUTABLE}" "-DPO=${translation}" -DMO=${code}.mo
                -P "${PROJECT_SOURCE_DIR}/cmake/CompileLanguage.cmake"
        DEPENDS "${translation}" "${PROJECT_SOURCE_DIR}/cmake/CompileLanguage.cmake"
        VERBATIM)
    list(APPEND compiled "${CMAKE_CURRENT_BINARY_DIR}/${code}.mo")
endforeach()

add_custom_command(
    OUTPUT embedded_languages.cpp
    COMMAND "${CMAKE_COMMAND}" "-DBUILT=${compiled}" -DFUNCTION=embedded_languages -DHEADER=game/languages/languages.hpp
            -P "${PROJECT_SOURCE_DIR}/cmake/Embed.cmake"
    DEPENDS ${compiled} "${PROJECT_SOURCE_DIR}/cmake/Embed.cmake"
    VERBATIM)
target_sources(kirkwood_languages PRIVATE embedded_languages.cpp)
set_source_files_properties(embedded_languages.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(NOT MSVC)
    set_source_files_properties(embedded_languages.cpp PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
endif()
