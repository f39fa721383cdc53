#pragma once

#include "game/store/files.hpp"

#include <algorithm>
#include <map>

namespace kw {

/// What the TOML files of some folders hold. A file is read again only when its size or its time changes.
/// Only a job may use it.
template <class Value>
class FolderCache {
public:
    /// Calls `read(path)` for each file that is new or has changed. True if any has come, changed or gone.
    template <class Read>
    bool refresh(std::initializer_list<Path> folders, Read read) {
        std::map<Path, Entry> found;
        bool changed = false;
        for (const Path& folder : folders) {
            for (const Path& path : files_in(folder)) {
                if (path.extension() != ".toml") {
                    continue;
                }
                std::error_code ignored;
                const Stamp stamp{last_write_time(path, ignored), file_size(path, ignored)};
                const auto known = entries_.find(path);
                const bool is_same = known != entries_.end() && known->second.stamp == stamp;
                found.emplace(path, is_same ? known->second : Entry{stamp, read(path)});
                changed |= !is_same;
            }
        }
        changed |= found.size() != entries_.size();
        entries_ = std::move(found);
        return changed;
    }

    /// For a file that has just been written. A coarse clock may have left it the same time.
    void forget(const Path& path) {
        if (const auto known = entries_.find(path); known != entries_.end()) {
            known->second.stamp = Stamp{};
        }
    }

    /// The last written comes first.
    std::vector<Value> values() const {
        std::vector<const Entry*> sorted;
        sorted.reserve(entries_.size());
        for (const auto& [path, entry] : entries_) {
            sorted.push_back(&entry);
        }
        std::ranges::stable_sort(sorted, std::greater{}, [](const Entry* each) { return each->stamp.first; });
        std::vector<Value> all(sorted.size());
        std::ranges::transform(sorted, all.begin(), &Entry::value);
        return all;
    }

private:
    using Stamp = std::pair<std::filesystem::file_time_type, std::uintmax_t>;

    struct Entry {
        Stamp stamp;
        Value value;
    };

    std::map<Path, Entry> entries_;
};

/// The first of STEM.toml, STEM-2.toml and so on that is not there, or that `may_replace`.
template <class MayReplace>
Path usable_path(const Path& folder, const std::string& stem, MayReplace may_replace) {
    for (int number = 1;; ++number) {
        Path path = folder / ((number > 1 ? stem + "-" + std::to_string(number) : stem) + ".toml");
        if (std::error_code ignored; !exists(path, ignored) || may_replace(path)) {
            return path;
        }
    }
}

} // namespace kw
