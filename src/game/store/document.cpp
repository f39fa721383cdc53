#include "game/store/document.hpp"

#include "engine/core/error.hpp"
#include "engine/core/text.hpp"
#include "engine/core/translation.hpp"
#include "engine/core/unicode.hpp"
#include "game/store/safe_files.hpp"
#include "game/store/salvage.hpp"
#include "game/store/toml_editing.hpp"

#include <fmt/format.h>

#include <utility>

namespace kw {
namespace {

Salvage read_and_salvage(Document& document) {
    try {
        const std::string text = decode_text(read_file(document.path, largest_document));
        document.has_crlf = text.find("\r\n") != std::string::npos;
        const std::string repaired = repaired_utf8(text);
        Salvage found = salvage(repaired);
        if (repaired != text) {
            const auto line = 1 + std::count(text.begin(), std::ranges::mismatch(text, repaired).in1, '\n');
            found.problems.insert(
                found.problems.begin(),
                fmt::format(untranslated("line {}: the file is not UTF-8, so some letters cannot be "
                                         "read. Save it as UTF-8"),
                            line));
        }
        return found;
    } catch (const Failure& failure) {
        return {{}, {fmt::format(untranslated("all of it is left out: {}"), failure.what())}};
    }
}

void write_text(const Document& document, std::string_view text) {
    const std::string bytes = with_line_ending(text, document.has_crlf ? "\r\n" : "\n");
    if (bytes.size() > largest_document) {
        throw Failure(tr("{file} would be larger than the limit of 1 MiB", name_of(document.path)));
    }
    replace_file(document.path, bytes);
}

} // namespace

void Document::save(int version) {
    if (!writable) {
        return;
    }
    if (number_in(find_key(table, "version")) != version) {
        put_key(table, "version", version);
    }
    const std::optional<std::string> edited = edited_toml(text, table);
    if (!edited) {
        throw Failure(tr("{file} holds something that would not read back the same", name_of(path)));
    }
    write_text(*this, *edited);
}

Document open_document(const Path& path, int version, bool may_repair, Warnings& warnings) {
    // A file that cannot even be looked at is not missing.
    std::error_code error;
    if (std::filesystem::status(path, error).type() == std::filesystem::file_type::not_found) {
        return {path};
    }
    const std::string name = name_of(path.filename());
    Document document{path};
    Salvage found = read_and_salvage(document);
    if (const auto stated = number_in(find_key(found.table, "version")); stated > version) {
        warnings.push_back(tr("{file} is from a newer Kirkwood (format {version}). It is left untouched, and "
                              "nothing is saved to it.",
                              name, Decimal{*stated}));
        return {.path = path, .writable = false};
    }
    document.table = std::move(found.table);
    document.text = std::move(found.text);
    document.damaged = !found.problems.empty();
    if (document.damaged) {
        const auto aside = may_repair ? set_aside(path) : std::nullopt;
        warnings.push_back(aside ? tr("{file} could not all be read. It is kept as {copy}.", name,
                                      name_of(aside->filename()))
                                 : tr("{file} could not all be read. It is left as it is.", name));
        for (const std::string& problem : found.problems) {
            warnings.push_back(fmt::format("{}, {}.", name, problem));
        }
        document.writable = aside.has_value();
        if (aside) {
            write_text(document, document.text);
        }
    }
    return document;
}

std::string spelling_of(const toml::table& table, std::string_view key) {
    if (!table.contains(key)) {
        for (const auto& [candidate, node] : table) {
            if (lowered(candidate.str()) == key) {
                return std::string{candidate.str()};
            }
        }
    }
    return std::string{key};
}

const toml::node* find_key(const toml::table& table, std::string_view key) {
    return table.get(spelling_of(table, key));
}

std::optional<double> number_in(const toml::node* node) {
    if (node == nullptr) {
        return std::nullopt;
    }
    return node->is_string() ? parse_real(trimmed(node->as_string()->get())) : node->value<double>();
}

void erase_key(toml::table& table, std::string_view key) {
    while (table.erase(spelling_of(table, key)) > 0) {
    }
}

toml::table& table_at(toml::table& parent, std::string_view key) {
    const std::string spelling = spelling_of(parent, key);
    if (!parent[spelling].is_table()) {
        parent.insert_or_assign(spelling, toml::table{});
    }
    return *parent[spelling].as_table();
}

toml::array& list_at(toml::table& parent, std::string_view key) {
    const std::string spelling = spelling_of(parent, key);
    if (const toml::node* const old = parent.get(spelling); old == nullptr || !old->is_array()) {
        parent.insert_or_assign(spelling, old == nullptr ? toml::array{} : toml::array{*old});
    }
    return *parent[spelling].as_array();
}

void write_changes(toml::table& table, const toml::table& before, const toml::table& after) {
    for (const auto& [key, old] : before) {
        if (!after.contains(key)) {
            erase_key(table, key);
        }
    }
    for (const auto& [key, now] : after) {
        const toml::node* const old = before.get(key);
        if (old != nullptr && same_value(*old, now)) {
            continue;
        }
        if (now.is_table() && table[spelling_of(table, key)].is_table()) {
            write_changes(table_at(table, key), old != nullptr ? *old->as_table() : toml::table{},
                          *now.as_table());
        } else {
            put_key(table, key, now);
        }
    }
}

toml::date toml_date(std::chrono::year_month_day date) {
    return {int{date.year()}, unsigned{date.month()}, unsigned{date.day()}};
}

} // namespace kw
