// Files by their UTF-8 names, on every system. Each failure throws Failure with the name and the cause.
#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace kw {

using Path = std::filesystem::path;

Path path_of(std::string_view utf8);
std::string name_of(const Path& path);

struct FileCloser {
    void operator()(std::FILE* file) const;
};
using File = std::unique_ptr<std::FILE, FileCloser>;

/// As `fopen`, which on Windows would mangle a name outside the local code page. Null on failure.
File open_file(const Path& path, const char* mode);

/// What the system says of an error. The few that a player is likely to meet are translated.
std::string cause_of(std::error_code error);

/// Throws "cannot `verb` `path`: " and what `errno` says. The verb is "read" or "write".
[[noreturn]] void fail_on(std::string_view verb, const Path& path);

/// Throws Failure, naming `path`, unless all of the bytes are written.
void write_to(std::FILE* file, std::string_view bytes, const Path& path);

/// The whole of a file, or of standard input for "-". One longer than `limit` bytes is refused.
std::string read_file(const Path& path, std::size_t limit);

/// The plain files in a folder, in order of name. One that cannot be read has none; this does not throw.
std::vector<Path> files_in(const Path& folder);

void make_folder(const Path& path);

/// Where a chain of symbolic links ends, whether or not there is a file there yet. It stops at a name for
/// an open descriptor, such as /dev/stdout, since what that points to need not be a name at all.
Path follow_links(Path path);

bool names_a_descriptor(const Path& path);

} // namespace kw
