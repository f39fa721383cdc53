# Writes OUTPUT, a C++ file that defines embedded_files() with the contents of FILES, which are
# relative to ROOT. The build runs it with cmake -P.
set(arrays "")
set(rows "")
foreach(path IN LISTS FILES)
    string(MAKE_C_IDENTIFIER "${path}" name)
    file(READ "${ROOT}/${path}" hex HEX)
    string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${hex}")
    string(APPEND arrays "constexpr char ${name}[] = {${bytes} 0};\n")
    string(APPEND rows "        {\"${path}\", {${name}, sizeof ${name} - 1}},\n")
endforeach()
file(WRITE "${OUTPUT}" "// Made by cmake/Embed.cmake.
#include \"engine/core/embedded.hpp\"

${arrays}
std::span<const kw::EmbeddedFile> kw::embedded_files() {
    static constexpr EmbeddedFile files[] = {
${rows}    };
    return files;
}
")
