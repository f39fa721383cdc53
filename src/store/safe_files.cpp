#include "store/safe_files.hpp"

#include "core/error.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <thread>

#ifdef _WIN32
#include <io.h>
#include <windows.h>
#else
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>
#endif

namespace kw {
namespace {

#ifdef _WIN32

bool sync(std::FILE* file) {
    return _commit(_fileno(file)) == 0;
}

std::error_code rename_durably(const Path& from, const Path& to) {
    const bool moved =
        MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != 0;
    return {moved ? 0 : static_cast<int>(GetLastError()), std::system_category()};
}

#else

bool sync(std::FILE* file) {
    return fsync(fileno(file)) == 0;
}

std::error_code rename_durably(const Path& from, const Path& to) {
    std::error_code error;
    std::filesystem::rename(from, to, error);

    // The new name is an entry in the folder, which has a cache of its own.
    if (const int folder = open(to.parent_path().c_str(), O_RDONLY); folder >= 0) {
        fsync(folder);
        close(folder);
    }
    return error;
}

#endif

} // namespace

void flush_to_disk(std::FILE* file, const Path& path) {
    if (std::fflush(file) != 0 || !sync(file)) {
        fail_on("write", path);
    }
}

void replace_file(const Path& path, std::string_view bytes) {
    // If the file is a link, as into a folder of dotfiles, the link stays and its target is replaced.
    std::error_code error;
    const Path target =
        std::filesystem::is_symlink(path, error) ? std::filesystem::weakly_canonical(path, error) : path;
    const Path temporary = Path{target} += ".tmp";
    try {
        File file = open_file(temporary, "wb");
        if (!file || std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size()) {
            fail_on("write", path);
        }
        flush_to_disk(file.get(), path);
        file.reset();
        if (const std::error_code refusal = rename_durably(temporary, target)) {
            throw Failure(fmt::format("cannot write {}: {}", name_of(path), refusal.message()));
        }
    } catch (const Failure&) {
        std::filesystem::remove(temporary, error);
        throw;
    }
}

bool try_lock(std::FILE* file) {
#ifdef _WIN32
    // Windows enforces its locks, so this one is on a byte far beyond any that will be read.
    OVERLAPPED place{};
    place.OffsetHigh = 1;
    auto* const handle = reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(file)));
    return LockFileEx(handle, LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0, &place) != 0;
#else
    // On a file system with no locks, saving without one is better than not saving.
    return flock(fileno(file), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
#endif
}

FileLock::FileLock(const Path& path) : file_(open_file(path, "ab")) {
    if (!file_) {
        fail_on("write in", path.parent_path());
    }
    for (int attempt = 0; !try_lock(file_.get()); ++attempt) {
        if (attempt == 10000) {
            throw Failure(fmt::format("another copy of the game is holding {}", name_of(path)));
        }
        std::this_thread::sleep_for(std::chrono::milliseconds{1});
    }
}

} // namespace kw
