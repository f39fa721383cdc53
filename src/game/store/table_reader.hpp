// All text here stays English, since it quotes a file's keys and syntax for someone who is editing it.
#pragma once

#include "engine/core/enum_array.hpp"
#include "engine/core/text.hpp"
#include "game/store/document.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace kw {

/// Reads the values of one table of a stored file. A value that is missing gives nothing. One of the wrong
/// form gives nothing too, and a warning that has its file and line.
struct TableReader {
    const Document& document;
    Warnings* warnings = nullptr; ///< Null if the file has been read before, and its warnings given then.
    const toml::table& table = document.table;
    std::vector<std::string_view> keys{}; ///< The keys that have been asked for so far.

    void warn(const toml::node& node, std::string_view words) const;

    /// The key's node, or null.
    const toml::node* find(std::string_view key);

    /// `parse(node)` gives an optional or a pointer, which is empty for a node that is not of the `form`.
    template <class Parse>
    auto read(std::string_view key, std::string_view form, Parse parse) {
        const toml::node* const node = find(key);
        auto value = node == nullptr ? decltype(parse(*node)){} : parse(*node);
        if (node != nullptr && !value) {
            warn(*node, fmt::format("{} must be {}. It is ignored", key, form));
        }
        return value;
    }

    template <class Enum>
    std::optional<Enum> choice(std::string_view key, const EnumArray<Enum, std::string_view>& names) {
        return read(key, fmt::format(R"(one of "{}")", fmt::join(names.values, R"(", ")")),
                    [&](const toml::node& node) { return named(names, word_in(node)); });
    }

    /// The default for `most` is the largest whole number that a double holds exactly.
    std::optional<std::int64_t> whole(std::string_view key, std::int64_t least = 0,
                                      std::int64_t most = std::int64_t{1} << 53U);
    std::optional<std::string> text(std::string_view key);
    std::optional<std::chrono::year_month_day> date(std::string_view key);

    /// These give false, an empty list or an empty table in place of nothing.
    bool flag(std::string_view key);
    const toml::array& list(std::string_view key, std::string_view form);
    TableReader section(std::string_view key);

    /// Call this after the last read. It warns of each key that is there in two letter cases, and of each
    /// that is nearly one of `keys`. Other keys pass in silence, since a later version may know them.
    void warn_of_typos() const;

    /// The node's text, trimmed and in lower case. Empty if it is not text.
    static std::string word_in(const toml::node& node) {
        return lowered(trimmed(node.value_or(std::string{})));
    }
};

std::optional<std::chrono::year_month_day> date_in(const toml::node& node);

} // namespace kw
