# Writes FUNCTION.cpp, which defines that function of HEADER. It gives FILES, by their paths from ROOT, and BUILT, by
# their paths from the working folder. The build runs it with cmake -P.
set(arrays "")
set(rows "")
set(number 0)
foreach(file IN LISTS FILES BUILT)
    list(FIND FILES "${file}" place)
    if(place EQUAL -1)
        set(ROOT "${CMAKE_CURRENT_BINARY_DIR}")
    endif()
    file(RELATIVE_PATH path "${ROOT}" "${file}")
    math(EXPR number "${number} + 1")
    file(READ "${file}" hex HEX)
    # Short string literals, side by side, compile far faster than a list of numbers.
    string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${hex}")
    string(REPEAT "...." 64 line)
    string(REGEX REPLACE "(${line})" "\\1\"\n\"" bytes "${bytes}")
    string(APPEND arrays "constexpr char file_${number}[] = \"${bytes}\";\n")
    string(APPEND rows "        {R\"(${path})\", {file_${number}, sizeof file_${number} - 1}},\n")
endforeach()
file(WRITE "${FUNCTION}.cpp" "// Made by cmake/Embed.cmake.
#include \"${HEADER}\"

#include <array>

${arrays}
std::span<const kw::EmbeddedFile> kw::${FUNCTION}() {
    static constexpr std::array<EmbeddedFile, ${number}> files{{
${rows}    }};
    return files;
}
")
