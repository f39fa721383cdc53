#include "game/store/safe_files.hpp"

#include "engine/core/error.hpp"
#include "engine/core/translation.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <thread>

#ifdef _WIN32
#include <io.h>
#include <windows.h>
#else
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace kw {
namespace {

#ifdef _WIN32

bool sync(std::FILE* file) {
    return _commit(_fileno(file)) == 0;
}

std::error_code rename_over(const Path& from, const Path& to) {
    // A virus scanner or an indexer holds a file open for a moment after it is written.
    for (int attempt = 0;; ++attempt) {
        if (MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != 0) {
            return {};
        }
        const DWORD error = GetLastError();
        const bool held =
            error == ERROR_ACCESS_DENIED || error == ERROR_SHARING_VIOLATION || error == ERROR_LOCK_VIOLATION;
        if (!held || attempt == 100) {
            return {static_cast<int>(error), std::system_category()};
        }
        Sleep(20);
    }
}

void sync_folder(const Path& /*folder*/) {} // MOVEFILE_WRITE_THROUGH has seen to it.

#else

bool sync_descriptor(int descriptor) {
#ifdef F_FULLFSYNC
    // On macOS fsync stops at the drive's own cache. Not every file system offers this, though.
    if (fcntl(descriptor, F_FULLFSYNC) == 0) {
        return true;
    }
#endif
    return fsync(descriptor) == 0;
}

bool sync(std::FILE* file) {
    return sync_descriptor(fileno(file));
}

std::error_code rename_over(const Path& from, const Path& to) {
    std::error_code error;
    std::filesystem::rename(from, to, error);
    if (error == std::errc::device_or_resource_busy) {
        // A file that is mounted by itself, as into a container, can only be written in place.
        std::filesystem::copy_file(from, to, std::filesystem::copy_options::overwrite_existing, error);
    }
    return error;
}

/// A new name is an entry in its folder, which has a cache of its own.
void sync_folder(const Path& folder) {
    if (const int descriptor = open(folder.empty() ? "." : folder.c_str(), O_RDONLY); descriptor >= 0) {
        sync_descriptor(descriptor);
        close(descriptor);
    }
}

#endif

Path temporary_name(Path target, std::string_view suffix) {
    constexpr std::size_t longest = 200; // Most systems allow 255, with the suffix.
    return (target.filename().native().size() > longest ? target.replace_filename("kirkwood") : target) +=
           suffix;
}

} // namespace

void flush_to_disk(std::FILE* file, const Path& path) {
    if (std::fflush(file) != 0 || !sync(file)) {
        fail_on("write", path);
    }
}

Replacement::Replacement(Path path, std::string_view suffix)
    : path_(std::move(path)), target_(follow_links(path_)), temporary_(temporary_name(target_, suffix)),
      file_(open_file(temporary_, "wb")) {
    if (!file_) {
        fail_on("write", path_);
    }
    std::error_code ignored;
    if (const auto old = std::filesystem::status(target_, ignored); is_regular_file(old)) {
        permissions(temporary_, old.permissions() | std::filesystem::perms::owner_write, ignored);
    }
}

Replacement::~Replacement() {
    file_.reset();
    std::error_code ignored;
    std::filesystem::remove(temporary_, ignored);
}

void Replacement::write(std::string_view bytes) {
    write_to(file_.get(), bytes, path_);
}

void Replacement::commit(bool wait_for_disk) {
    if (wait_for_disk) {
        flush_to_disk(file_.get(), path_);
    }
    if (std::fclose(file_.release()) != 0) {
        fail_on("write", path_);
    }
    if (const std::error_code refusal = rename_over(temporary_, target_)) {
        throw Failure(tr("cannot write {file}: {cause}", name_of(path_), cause_of(refusal)));
    }
    if (wait_for_disk) {
        sync_folder(target_.parent_path());
    }
}

void replace_file(const Path& path, std::string_view bytes) {
    Replacement replacement{path, ".tmp"};
    replacement.write(bytes);
    replacement.commit(true);
}

std::optional<Path> set_aside(const Path& path, std::string_view reason) {
    namespace fs = std::filesystem;
    std::error_code error;
    Path aside;
    for (int number = 1; number == 1 || fs::exists(aside, error); ++number) {
        aside = Path{path} += fmt::format(".{}-{}", reason, number);
    }
    // A second link is tried first, so that the file never goes missing from its own name. It is to the file
    // itself: a symbolic link would show whatever is saved next.
    const Path target = follow_links(path);
    fs::create_hard_link(target, aside, error);
    if (error) {
        fs::copy_file(target, aside, error);
    }
    if (error && target == path) {
        fs::rename(path, aside, error);
    }
    return !error && fs::exists(aside, error) ? std::optional{aside} : std::nullopt;
}

bool is_still_at([[maybe_unused]] std::FILE* file, [[maybe_unused]] const Path& path) {
#ifdef _WIN32
    return true; // Windows lets nobody remove or replace a file that fopen has open.
#else
    struct stat opened {};
    struct stat named {};
    return fstat(fileno(file), &opened) == 0 && stat(path.c_str(), &named) == 0 &&
           opened.st_dev == named.st_dev && opened.st_ino == named.st_ino;
#endif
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

File lock_file(const Path& path, Time patience) {
    File file = open_file(path, "ab");
    if (!file) {
        const std::string cause = cause_of({errno, std::generic_category()});
        throw Failure(tr("cannot write in {folder}: {cause}", name_of(path.parent_path()), cause));
    }
    for (const Deadline deadline{steady_time, patience}; !try_lock(file.get());) {
        if (deadline.passed()) {
            return nullptr;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds{1});
    }
    return file;
}

} // namespace kw
