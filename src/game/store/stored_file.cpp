#include "game/store/stored_file.hpp"

#include "engine/core/error.hpp"
#include "engine/core/translation.hpp"
#include "game/store/safe_files.hpp"

#include <algorithm>
#include <span>

namespace kw {
namespace {

/// Empty for a file that is missing or cannot be read. Opening it says why.
std::string bytes_if_any(const Path& path) {
    try {
        return read_file(path, largest_document);
    } catch (const Failure&) {
        return "";
    }
}

} // namespace

void report_all(DataFolder& folder, const Warnings& warnings) {
    constexpr std::size_t most = 6;
    for (const std::string& warning : std::span{warnings}.first(std::min(most, warnings.size()))) {
        folder.report(warning);
    }
    if (warnings.size() > most) {
        folder.report(tr_n("There is {n} more fault like these.", "There are {n} more faults like these.",
                           warnings.size() - most));
    }
}

Document StoredFile::open_at_launch() {
    if (folder_.path().empty()) {
        return {};
    }
    if (copy_paths().empty()) {
        note_contents();
    }
    Warnings warnings;
    Document document = open_document(path(), version_, false, warnings);
    too_new_ = !document.writable && !document.damaged;
    if (document.damaged && folder_.writable()) {
        folder_.change([this] { open(); });
    } else {
        report_all(folder_, warnings);
    }
    return document;
}

Document StoredFile::open() {
    Warnings warnings;
    Document document = open_document(path(), version_, true, warnings);
    too_new_ = !document.writable && !document.damaged;
    report_all(folder_, warnings);
    return document;
}

std::optional<Document> StoredFile::peek() const {
    Warnings unspoken;
    Document document = open_document(path(), version_, false, unspoken);
    return document.writable ? std::optional{std::move(document)} : std::nullopt;
}

std::vector<Path> StoredFile::copy_paths() const {
    std::vector<Path> paths = files_in(folder_.path());
    std::erase_if(paths, [this](const Path& each) {
        const std::string stem = name_of(each.stem());
        return each.extension() != ".toml" || !stem.starts_with(stem_) || stem == stem_;
    });
    return paths;
}

std::vector<Document> StoredFile::conflicted_copies() const {
    std::vector<Document> copies;
    for (const Path& copy : copy_paths()) {
        Warnings warnings;
        copies.push_back(open_document(copy, version_, false, warnings));
        report_all(folder_, warnings);
    }
    return copies;
}

Document StoredFile::open_and_back_up() {
    Document document = open();
    if (!document.writable) {
        throw Failure(tr("this version cannot change {file}", name_of(path())));
    }
    if (std::filesystem::exists(path()) && !set_aside(path(), "before")) {
        throw Failure(tr("cannot keep a copy of {file}", name_of(path())));
    }
    return document;
}

std::size_t StoredFile::contents_hash() const {
    std::string bytes = bytes_if_any(path());
    for (const Path& copy : copy_paths()) {
        bytes += name_of(copy) + bytes_if_any(copy);
    }
    return std::hash<std::string>{}(bytes);
}

} // namespace kw
