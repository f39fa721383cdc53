// A stored TOML file, and the rules that all of them share.
#pragma once

#include "game/store/files.hpp"

#include <toml++/toml.h>

#include <algorithm>
#include <span>
#include <vector>

namespace kw {

using Warnings = std::vector<std::string>;

struct Document {
    Path path;
    toml::table table{};
    bool writable = true; ///< Not if saving would overwrite something that could not be understood.
    bool damaged = false;

    /// Throws Failure if it cannot be written, or would not read back as it is. The old file then stays as it
    /// was.
    void save(int version);
};

/// A file that is missing is empty. One from a newer `version` is empty too, and not writable. One that
/// cannot be read is kept under another name, and gives whatever lines of it make sense; that needs the
/// folder's lock, so without `may_repair` it is left alone and is not writable.
Document open_document(const Path& path, int version, bool may_repair, Warnings& warnings);

/// People edit these files, so keys are found in any letter case, and 1.0 is as good as 1.
const toml::node* find_key(const toml::table& table, std::string_view key);
toml::node* find_key(toml::table& table, std::string_view key);
std::optional<double> number_in(const toml::node* node);

/// Sets a key, in place of the same key in any other letter case.
template <class Value>
void put_key(toml::table& table, std::string_view key, Value&& value) {
    while (const toml::node* old = find_key(table, key)) {
        table.erase(std::find_if(table.begin(), table.end(),
                                 [&](const auto& entry) { return &entry.second == old; }));
    }
    table.insert(key, std::forward<Value>(value));
}

/// Warns of each key that is there in two letter cases, and of each that is nearly one of `known`.
void warn_of_misspelling(const Document& document, const toml::table& table,
                         std::span<const std::string_view> known, Warnings& warnings);

/// "FILE, line N: " for a warning about this node.
std::string place_of(const Document& document, const toml::node& node);

} // namespace kw
