#include "game/editor/file/toml_tables.hpp"

#include "engine/core/find.hpp"
#include "engine/core/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace kw::editor {
namespace {

using Rank = TomlSplices::Rank;
using Entries = std::vector<const TomlEntry*>;

/// A list that would make a longer line than this has a line for each table.
constexpr std::size_t longest_tidy_line = 110;

/// The edits of the tables under one key, sorted by what becomes of them.
struct Fates {
    Fates(std::span<const TableEdit> tables, std::size_t count) : kept(count) {
        for (const TableEdit& table : tables) {
            if (table.origin && *table.origin < count) {
                kept[*table.origin] = &table;
            } else {
                added.push_back(&table);
            }
        }
    }

    std::vector<const TableEdit*> kept; ///< For each table of the text. It is null for one that goes.
    std::vector<const TableEdit*> added;
};

Entries entries_under(const std::vector<TomlEntry>& entries, std::string_view key) {
    Entries found;
    for (const TomlEntry& entry : entries) {
        if (key.empty() || entry.key.front() == key) {
            found.push_back(&entry);
        }
    }
    return found;
}

std::string assignment(const KeyEdit& edit) {
    return fmt::format("{} = {}", edit.key, edit.value);
}

std::vector<std::string> assignments(const TableEdit& table) {
    std::vector<std::string> all;
    for (const KeyEdit& edit : table.keys) {
        if (!edit.is_default) {
            all.push_back(assignment(edit));
        }
    }
    return all;
}

std::string new_inline_table(const TableEdit& table) {
    return fmt::format("{{ {} }}", fmt::join(assignments(table), ", "));
}

std::string new_section(std::string_view heading, const TableEdit& table) {
    return fmt::format("\n{}\n{}\n", heading, fmt::join(assignments(table), "\n"));
}

std::string list_text(const std::vector<std::string>& tables, bool is_list) {
    if (tables.size() == 1 && !is_list) {
        return tables.front();
    }
    std::string line = fmt::format("[{}]", fmt::join(tables, ", "));
    return line.size() <= longest_tidy_line ? line
                                            : fmt::format("[\n    {},\n]", fmt::join(tables, ",\n    "));
}

/// Where a new top-level line goes: below the last entry that `may_follow`, or else as high as it can.
std::size_t place_at_top(const TomlSplices& toml, auto may_follow) {
    const TomlOutline& outline = toml.outline();
    const auto last = std::find_if(outline.top.rbegin(), outline.top.rend(),
                                   [&](const TomlEntry& entry) { return may_follow(entry.key.front()); });
    if (last != outline.top.rend()) {
        return toml.lines_of(*last).to;
    }
    if (!outline.top.empty()) {
        return toml.lines_of(outline.top.front()).from;
    }
    if (outline.sections.empty()) {
        return toml.text().size();
    }
    // Comments that end in a blank line are about the whole file, and stay above.
    const std::size_t blank = toml.text().substr(0, outline.sections.front().heading.from).find("\n\n");
    return blank == std::string_view::npos ? 0 : blank + 1;
}

/// Changes a key that has a line of its own, or adds the line at `place`.
void edit_line(TomlSplices& toml, const Entries& entries, const KeyEdit& edit, std::size_t place,
               std::string_view prefix = {}, Rank rank = Rank::line) {
    if (!edit.changed) {
        return;
    }
    const auto found = std::ranges::find(
        entries, edit.key, [](const TomlEntry* entry) { return std::string_view{entry->key.back()}; });
    if (found == entries.end()) {
        if (!edit.is_default) {
            toml.insert(place, fmt::format("{}{}\n", prefix, assignment(edit)), rank);
        }
        return;
    }
    const TomlEntry& entry = **found;
    const Span lines = toml.lines_of(entry);
    // A comment beside a value would make no sense alone.
    if (edit.is_default && (edit.value.empty() || !toml.has_comment(lines))) {
        toml.remove_lines(lines);
    } else {
        toml.lift_comments(entry.value, entry);
        toml.replace(entry.value, edit.value);
    }
}

/// The text that an inline table becomes. What has not changed is as it was written.
std::string edited_inline_table(TomlSplices& toml, const TomlEntry& table, const TableEdit& edits,
                                const TomlEntry& statement) {
    const std::vector<TomlEntry>& members = table.inner;
    if (members.empty()) {
        return edits.keys.empty() ? std::string{toml.text(table.value)} : new_inline_table(edits);
    }
    std::string inside;
    for (std::size_t i = 0; i < members.size(); ++i) {
        const TomlEntry& member = members[i];
        const KeyEdit* const edit = find_row(edits.keys, member.key.front(), &KeyEdit::key);
        const bool changed = edit != nullptr && edit->changed;
        if (changed) {
            toml.lift_comments(member.value, statement);
        }
        if (!changed || !edit->is_default) {
            inside += toml.text({inside.empty() ? member.from : members[i - 1].value.to, member.value.from});
            inside += changed ? edit->value : toml.text(member.value);
        }
    }
    for (const KeyEdit& edit : edits.keys) {
        if (edit.changed && !edit.is_default && entries_under(members, edit.key).empty()) {
            inside += (inside.empty() ? "" : ", ") + assignment(edit);
        }
    }
    return fmt::format("{}{}{}", toml.text({table.value.from, members.front().from}), inside,
                       toml.text({members.back().value.to, table.value.to}));
}

/// An inline table, or a list of them on one line.
void edit_short_list(TomlSplices& toml, const TomlEntry& statement, std::span<const TomlEntry> tables,
                     const Fates& fates, bool is_list) {
    std::vector<std::string> texts;
    for (std::size_t i = 0; i < tables.size(); ++i) {
        if (fates.kept[i] != nullptr) {
            texts.push_back(edited_inline_table(toml, tables[i], *fates.kept[i], statement));
        } else {
            toml.lift_comments(tables[i].value, statement);
        }
    }
    const std::size_t kept = texts.size();
    for (const TableEdit* table : fates.added) {
        texts.push_back(new_inline_table(*table));
    }
    const auto is_as_written = [&](const std::string& text, const TomlEntry& table) {
        return text == toml.text(table.value);
    };
    if (kept != texts.size() || !std::ranges::equal(texts, tables, is_as_written)) {
        toml.replace(statement.value, list_text(texts, is_list));
    }
}

/// The offset after the comma that follows an element of a list, if one does.
std::optional<std::size_t> after_comma(std::string_view text, const TomlEntry& element) {
    std::size_t at = text.find_first_not_of(" \t\n", element.value.to);
    while (text[at] == '#') {
        at = text.find_first_not_of(" \t\n", text.find('\n', at));
    }
    return text[at] == ',' ? std::optional{at + 1} : std::nullopt;
}

void remove_element(TomlSplices& toml, const TomlEntry& element, const TomlEntry& statement) {
    Span gone{element.from, after_comma(toml.text(), element).value_or(element.value.to)};
    toml.lift_comments(gone, statement);
    const Span lines = toml.lines_of(gone);
    const bool is_alone = trimmed(toml.text({lines.from, gone.from})).empty() &&
                          trimmed(toml.text({gone.to, lines.to - 1})).empty();
    gone.to = toml.text().find_first_not_of(" \t", gone.to);
    toml.replace(is_alone ? lines : gone, "");
}

/// A list of inline tables that runs over several lines.
void edit_long_list(TomlSplices& toml, const TomlEntry& statement, const Fates& fates) {
    const std::vector<TomlEntry>& tables = statement.inner;
    for (std::size_t i = 0; i < tables.size(); ++i) {
        if (fates.kept[i] == nullptr) {
            remove_element(toml, tables[i], statement);
        } else if (!fates.kept[i]->keys.empty()) {
            toml.replace(tables[i].value, edited_inline_table(toml, tables[i], *fates.kept[i], statement));
        }
    }
    if (fates.added.empty()) {
        return;
    }
    std::string_view indent = "    ";
    if (!tables.empty()) {
        const std::string_view before = toml.text({toml.lines_of(tables.back()).from, tables.back().from});
        indent = trimmed(before).empty() ? before : indent;
        if (fates.kept.back() != nullptr && !after_comma(toml.text(), tables.back())) {
            toml.insert(tables.back().value.to, ",");
        }
    }
    const std::size_t bracket = statement.value.to - 1;
    const std::size_t line = toml.lines_of(Span{bracket, bracket}).from;
    const bool bracket_is_alone = trimmed(toml.text({line, bracket})).empty();
    std::string lines = bracket_is_alone ? "" : "\n";
    for (const TableEdit* table : fates.added) {
        lines += fmt::format("{}{},\n", indent, new_inline_table(*table));
    }
    toml.insert(bracket_is_alone ? line : bracket, std::move(lines));
}

void edit_inline_tables(TomlSplices& toml, const TomlEntry& statement, std::span<const TableEdit> tables,
                        TableStyle style) {
    const std::string_view value = toml.text(statement.value);
    if (value.starts_with('{')) {
        edit_short_list(toml, statement, {&statement, 1}, {tables, 1}, false);
    } else if (const Fates fates{tables, statement.inner.size()};
               value.find('\n') == std::string_view::npos) {
        edit_short_list(toml, statement, statement.inner, fates, style == TableStyle::headings);
    } else {
        edit_long_list(toml, statement, fates);
    }
}

void edit_lines(TomlSplices& toml, const Entries& entries, const TableEdit& table, std::size_t end,
                std::string_view prefix = {}) {
    for (const KeyEdit& edit : table.keys) {
        edit_line(toml, entries, edit, end, prefix);
    }
}

void remove_entries(TomlSplices& toml, const Entries& entries) {
    for (const TomlEntry* entry : entries) {
        toml.remove_lines(toml.lines_of(*entry));
    }
}

void remove_section(TomlSplices& toml, const TomlSection& section) {
    Span lines = toml.lines_of(section.heading);
    lines.from -= toml.text({0, lines.from}).ends_with("\n\n") ? 1U : 0U;
    toml.remove_lines(lines);
    remove_entries(toml, entries_under(section.entries, {}));
}

void edit_sections(TomlSplices& toml, const std::vector<const TomlSection*>& sections, const Fates& fates) {
    std::size_t end = 0;
    for (std::size_t i = 0; i < sections.size(); ++i) {
        const TomlSection& section = *sections[i];
        end =
            (section.entries.empty() ? toml.lines_of(section.heading) : toml.lines_of(section.entries.back()))
                .to;
        if (fates.kept[i] == nullptr) {
            remove_section(toml, section);
        } else if (!fates.kept[i]->keys.empty()) {
            edit_lines(toml, entries_under(section.entries, {}), *fates.kept[i], end);
        }
    }
    std::string heading{toml.text(sections.back()->heading)};
    if (!heading.starts_with("[[") && !fates.added.empty()) {
        heading = fmt::format("[{}]", heading);
        if (fates.kept.back() != nullptr) {
            toml.replace(sections.back()->heading, heading);
        }
    }
    for (const TableEdit* table : fates.added) {
        toml.insert(end, new_section(heading, *table), Rank::section);
    }
}

void add_first_tables(TomlSplices& toml, std::string_view key, std::span<const TableEdit> tables,
                      TableStyle style) {
    if (style == TableStyle::headings) {
        for (const TableEdit& table : tables) {
            toml.insert(toml.text().size(), new_section(fmt::format("[[{}]]", key), table), Rank::section);
        }
    } else if (!tables.empty()) {
        std::vector<std::string> texts;
        std::ranges::transform(tables, std::back_inserter(texts), new_inline_table);
        const auto is_short = [&](const std::string& other) {
            const TomlEntry& entry = *entries_under(toml.outline().top, other).back();
            return toml.text(entry.value).find('\n') == std::string_view::npos;
        };
        toml.insert(place_at_top(toml, is_short), fmt::format("{} = {}\n", key, list_text(texts, false)));
    }
}

} // namespace

void edit_tables(TomlSplices& toml, std::string_view key, std::span<const TableEdit> tables,
                 TableStyle style) {
    std::vector<const TomlSection*> sections;
    for (const TomlSection& section : toml.outline().sections) {
        if (section.key.size() == 1 && section.key.front() == key) {
            sections.push_back(&section);
        }
    }
    const Entries entries = entries_under(toml.outline().top, key);
    const bool is_dotted = !entries.empty() && entries.front()->key.size() > 1;
    if (!sections.empty()) {
        edit_sections(toml, sections, {tables, sections.size()});
    } else if (!entries.empty() && !tables.empty() && !is_dotted) {
        edit_inline_tables(toml, *entries.front(), tables, style);
    } else if (is_dotted && tables.size() == 1 && tables.front().origin) {
        const std::string_view first = toml.text({entries.front()->from, entries.front()->value.from});
        edit_lines(toml, entries, tables.front(), toml.lines_of(*entries.back()).to,
                   first.substr(0, first.find('.') + 1));
    } else {
        remove_entries(toml, entries);
        add_first_tables(toml, key, tables, style);
    }
}

void edit_top_key(TomlSplices& toml, const KeyEdit& edit, std::span<const std::string_view> follows) {
    edit_line(toml, entries_under(toml.outline().top, edit.key), edit,
              place_at_top(toml, [&](std::string_view key) { return std::ranges::count(follows, key) > 0; }));
}

void edit_last_key(TomlSplices& toml, const KeyEdit& edit) {
    edit_line(toml, entries_under(toml.outline().top, edit.key), edit,
              place_at_top(toml, [](std::string_view /*key*/) { return true; }), {}, Rank::last_line);
}

bool has_key(const TomlOutline& outline, std::string_view key) {
    const auto has = [&](const auto& part) { return part.key.front() == key; };
    return std::ranges::any_of(outline.top, has) || std::ranges::any_of(outline.sections, has);
}

} // namespace kw::editor
