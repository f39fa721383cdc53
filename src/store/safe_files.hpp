// Writing so that a kill, a power cut, a full disk or a second copy of the game loses nothing.
#pragma once

#include "store/files.hpp"

#include <optional>

namespace kw {

/// Pushes what was written through every cache, to the disk itself.
void flush_to_disk(std::FILE* file, const Path& path);

/// The file is the old one or the new one, whole, at every moment. Callers hold a FileLock, so that
/// two never share the temporary file.
void replace_file(const Path& path, std::string_view bytes);

/// Keeps other copies of the game out for as long as it lives. The system frees it if the game dies.
class FileLock {
public:
    /// Waits a few seconds for its turn, and then throws Failure.
    explicit FileLock(const Path& path);

private:
    File file_;
};

/// Takes the same kind of lock on an open file, until it is closed. False if someone else has it.
bool try_lock(std::FILE* file);

} // namespace kw
