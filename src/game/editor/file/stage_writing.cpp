#include "game/editor/file/stage_writing.hpp"

#include "engine/core/find.hpp"
#include "engine/core/unicode.hpp"
#include "game/editor/file/toml_tables.hpp"
#include "modes/stage/fields.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace kw::editor {
namespace {

/// The reader takes curly quotes and odd spaces for a chat program's doing, so these are written by number.
bool needs_escape(char32_t character) {
    return character < U' ' || (character >= 0x7f && character <= 0xa0) ||
           (character >= 0x2000 && character <= 0x202f) || character == 0xfeff;
}

std::string as_toml(const std::string& words) {
    std::string text = "\"";
    for (std::string_view rest = words; !rest.empty();) {
        const char32_t character = take_character(rest);
        if (needs_escape(character)) {
            text += fmt::format("\\u{:04X}", static_cast<std::uint32_t>(character));
        } else {
            text += character == U'"' || character == U'\\' ? "\\" : "";
            append_character(text, character);
        }
    }
    return text + '"';
}

std::string as_toml(float number) {
    return fmt::format("{}", number + 0.0f); // The sum turns -0 into 0.
}

std::string as_toml(bool flag) {
    return flag ? "true" : "false";
}

std::string as_toml(Vec2 point) {
    return fmt::format("[{}, {}]", as_toml(point.x), as_toml(point.y));
}

std::string as_toml(const std::vector<std::string>& names) {
    std::vector<std::string> texts;
    texts.reserve(names.size());
    for (const std::string& name : names) {
        texts.push_back(as_toml(name));
    }
    return fmt::format("[{}]", fmt::join(texts, ", "));
}

/// `before` is what the text has, and `plain` has the defaults.
template <class Owner>
KeyEdit edit_of(const StageField<Owner>& field, const Owner& before, const Owner& after, const Owner& plain) {
    const FieldValue value = field.get(after);
    return {field.key, std::visit([](const auto& held) { return as_toml(held); }, value),
            value != field.get(before), !field.required && value == field.get(plain)};
}

template <class Owner>
bool have_same_fields(std::span<const StageField<Owner>> fields, const Owner& a, const Owner& b) {
    return std::ranges::all_of(fields, [&](const auto& field) { return field.get(a) == field.get(b); });
}

std::string proof_text(const Stage& stage) {
    return stage.proof ? fmt::format("\"\"\"\n{}\"\"\"", stage.proof->text()) : "";
}

void write_things(TomlSplices& toml, Sort sort, const Stage& before, const Stage& after,
                  const Origins& origins) {
    const std::size_t first_old = index_in(before.things, sort, &Thing::sort);
    const auto old_count = static_cast<std::size_t>(std::ranges::count(before.things, sort, &Thing::sort));
    const bool is_written = has_key(toml.outline(), sort_keys[sort]); // A start may be left out.
    const Thing plain = default_thing(sort);
    std::vector<TableEdit> tables;
    bool has_changed = false;
    for (std::size_t i = 0; i < after.things.size(); ++i) {
        const Thing& thing = after.things[i];
        if (thing.sort != sort) {
            continue;
        }
        const std::optional<std::size_t>& origin = origins[i];
        const Thing& was = origin ? before.things[*origin] : plain;
        const bool differs = !origin || thing != was;
        has_changed |= differs;
        TableEdit& table = tables.emplace_back();
        if (origin && is_written) {
            table.origin = *origin - first_old;
        }
        if (differs || old_count == 1) {
            for (const StageField<Thing>& field : fields_of(sort)) {
                table.keys.push_back(edit_of(field, was, thing, plain));
            }
        }
    }
    if (has_changed || tables.size() != old_count) {
        edit_tables(toml, sort_keys[sort], tables,
                    sort == Sort::start ? TableStyle::inline_tables : TableStyle::headings);
    }
}

void write_medals(TomlSplices& toml, const Stage& before, const Stage& after) {
    constexpr std::array<std::string_view, 3> names{"bronze", "silver", "gold"};
    std::vector<TableEdit> tables;
    if (after.medals) {
        TableEdit& table = tables.emplace_back();
        table.origin = before.medals ? std::optional<std::size_t>{0} : std::nullopt;
        for (std::size_t i = 0; i < names.size(); ++i) {
            const double result = (*after.medals)[i];
            table.keys.push_back(
                {names[i], fmt::format("{}", result), !before.medals || (*before.medals)[i] != result});
        }
    }
    edit_tables(toml, "medals", tables, TableStyle::inline_tables);
}

} // namespace

std::string rewritten(const Stage& before, const Stage& after, const Origins& origins) {
    TomlSplices toml{before.text};
    const Stage plain;
    std::vector<std::string_view> earlier{"format"};
    for (const StageField<Stage>& field : stage_fields()) {
        KeyEdit edit = edit_of(field, before, after, plain);
        if (field.key == "measure") { // Its default follows the goal.
            edit.changed = after.given_measure != before.given_measure;
            edit.is_default = after.measure() == Stage{.goal = after.goal, .time = after.time}.measure();
        }
        edit_top_key(toml, edit, earlier);
        earlier.push_back(field.key);
    }
    if (before.medals != after.medals) {
        write_medals(toml, before, after);
    }
    for (const Sort sort : every<Sort>()) {
        write_things(toml, sort, before, after, origins);
    }
    const std::string proof = proof_text(after);
    edit_last_key(toml, {"proof", proof, proof != proof_text(before), proof.empty()});
    return std::move(toml).result();
}

bool means_the_same(const Stage& a, const Stage& b) {
    const auto is_same_thing = [](const Thing& one, const Thing& other) {
        return one.sort == other.sort && have_same_fields(fields_of(one.sort), one, other);
    };
    return have_same_fields(stage_fields(), a, b) && a.medals == b.medals && proof_text(a) == proof_text(b) &&
           std::ranges::equal(a.things, b.things, is_same_thing);
}

} // namespace kw::editor
