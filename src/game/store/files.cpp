#include "game/store/files.hpp"

#include "engine/core/error.hpp"
#include "engine/core/translation.hpp"

#include <algorithm>
#include <array>
#include <cerrno>

namespace kw {

Path path_of(std::string_view utf8) {
    return std::u8string{utf8.begin(), utf8.end()};
}

std::string name_of(const Path& path) {
    const std::u8string name = path.u8string();
    return {name.begin(), name.end()};
}

void FileCloser::operator()(std::FILE* file) const {
    if (file != stdin && file != stdout && file != stderr) {
        std::fclose(file);
    }
}

File open_file(const Path& path, const char* mode) {
#ifdef _WIN32
    return File{_wfopen(path.c_str(), Path{mode}.c_str())};
#else
    return File{std::fopen(path.c_str(), mode)};
#endif
}

std::string cause_of(std::error_code error) {
    constexpr std::array<std::pair<std::errc, std::string_view>, 4> common{
        // Translators: such words are the {cause} of "cannot write {file}: {cause}".
        {{std::errc::no_space_on_device, marked("No space left on device")},
         {std::errc::permission_denied, marked("Permission denied")},
         {std::errc::read_only_file_system, marked("Read-only file system")},
         {std::errc::no_such_file_or_directory, marked("No such file or directory")}}};
    for (const auto& [condition, words] : common) {
        if (error == condition) {
            return std::string{translated(words)};
        }
    }
    return error.message();
}

void fail_on(std::string_view verb, const Path& path) {
    const std::string cause = cause_of({errno, std::generic_category()});
    throw Failure(verb == "read" ? tr("cannot read {file}: {cause}", name_of(path), cause)
                                 : tr("cannot write {file}: {cause}", name_of(path), cause));
}

void write_to(std::FILE* file, std::string_view bytes, const Path& path) {
    if (std::fwrite(bytes.data(), 1, bytes.size(), file) != bytes.size()) {
        fail_on("write", path);
    }
}

std::string read_file(const Path& path, std::size_t limit) {
    const File file = path == "-" ? File{stdin} : open_file(path, "rb");
    if (!file) {
        fail_on("read", path);
    }
    // A pipe does not know its size, so the limit is checked along the way.
    std::string contents;
    std::array<char, 1U << 16U> block{};
    while (const std::size_t count = std::fread(block.data(), 1, block.size(), file.get())) {
        if (contents.size() + count > limit) {
            throw Failure(tr("{file} is larger than the limit of {size} MiB", name_of(path), limit >> 20U));
        }
        contents.append(block.data(), count);
    }
    if (std::ferror(file.get()) != 0) {
        fail_on("read", path);
    }
    return contents;
}

std::vector<Path> files_in(const Path& folder) {
    std::vector<Path> paths;
    std::error_code error;
    for (std::filesystem::directory_iterator entry{folder, error}; entry != end(entry);
         entry.increment(error)) {
        if (entry->is_regular_file(error)) {
            paths.push_back(entry->path());
        }
    }
    std::ranges::sort(paths);
    return paths;
}

void make_folder(const Path& path) {
    std::error_code error;
    std::filesystem::create_directories(path, error);
    if (error) {
        throw Failure(tr("cannot make the folder {folder}: {cause}", name_of(path), cause_of(error)));
    }
}

bool names_a_descriptor(const Path& path) {
    const std::string name = name_of(path);
    return name.starts_with("/dev/std") || name.starts_with("/dev/fd/") || name.starts_with("/proc/");
}

Path follow_links(Path path) {
    constexpr int longest_chain = 40;
    std::error_code error;
    for (int link = 0; !names_a_descriptor(path) && std::filesystem::is_symlink(path, error); ++link) {
        if (link == longest_chain) {
            // Translators: {file} is a symbolic link.
            throw Failure(tr("cannot follow {file}: {cause}", name_of(path),
                             cause_of({ELOOP, std::generic_category()})));
        }
        path = path.parent_path() / std::filesystem::read_symlink(path, error);
    }
    return path;
}

} // namespace kw
