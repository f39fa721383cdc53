// All text here stays English, since it quotes a file's keys and syntax for someone who is editing it.
#include "game/store/table_reader.hpp"

#include <algorithm>
#include <cmath>

namespace kw {

void TableReader::warn(const toml::node& node, std::string_view words) const {
    if (warnings != nullptr) {
        warnings->push_back(fmt::format("{}, line {}: {}{}", name_of(document.path.filename()),
                                        node.source().begin.line, words, words.ends_with('?') ? "" : "."));
    }
}

const toml::node* TableReader::find(std::string_view key) {
    return find_key(table, keys.emplace_back(key));
}

std::optional<std::int64_t> TableReader::whole(std::string_view key, std::int64_t least, std::int64_t most) {
    return read(key, fmt::format("a whole number from {} to {}", least, most), [=](const toml::node& node) {
        const double value = number_in(&node).value_or(NAN);
        const bool fits = value >= static_cast<double>(least) && value <= static_cast<double>(most);
        return fits && value == std::floor(value) ? std::optional{static_cast<std::int64_t>(value)}
                                                  : std::nullopt;
    });
}

std::optional<std::string> TableReader::text(std::string_view key) {
    return read(key, "text in quotes", [](const toml::node& node) { return node.value<std::string>(); });
}

std::optional<std::chrono::year_month_day> TableReader::date(std::string_view key) {
    return read(key, "a date, such as 2030-07-04, with no quotes", date_in);
}

bool TableReader::flag(std::string_view key) {
    return read(key, "true or false", [](const toml::node& node) { return node.value<bool>(); }) == true;
}

const toml::array& TableReader::list(std::string_view key, std::string_view form) {
    static const toml::array empty;
    const toml::array* const found = read(key, form, [](const toml::node& node) { return node.as_array(); });
    return found != nullptr ? *found : empty;
}

TableReader TableReader::section(std::string_view key) {
    static const toml::table empty;
    const toml::table* const found =
        read(key, "a table, under a [heading]", [](const toml::node& node) { return node.as_table(); });
    return {document, warnings, found != nullptr ? *found : empty};
}

void TableReader::warn_of_typos() const {
    for (const auto& [key, node] : table) {
        const std::string typed = lowered(key.str());
        const auto guess = std::ranges::count(keys, key.str()) > 0 ? std::nullopt : closest(typed, keys);
        if (guess && *guess != typed) {
            warn(node,
                 fmt::format("{} is not known, and is ignored. Did you mean {}?", quote(typed), *guess));
        } else if (guess && find_key(table, typed) != &node) {
            warn(node, fmt::format("{} is also on line {}, which is the one that counts", typed,
                                   find_key(table, typed)->source().begin.line));
        }
    }
}

std::optional<std::chrono::year_month_day> date_in(const toml::node& node) {
    const auto date = node.value<toml::date>();
    return date ? std::optional{std::chrono::year{date->year} / date->month / date->day} : std::nullopt;
}

} // namespace kw
