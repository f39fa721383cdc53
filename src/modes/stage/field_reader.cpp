// All text here stays English: it quotes a file's keys and syntax, for whoever is typing the file.
#include "modes/stage/field_reader.hpp"

#include "engine/core/find.hpp"
#include "engine/core/text.hpp"
#include "engine/core/unicode.hpp"

#include <fmt/format.h>

namespace kw {
namespace {

template <class Field>
float read_figure(const toml::node& node, const Field& field, float most) {
    const std::optional<double> value = node.is_number() ? node.value<double>() : std::nullopt;
    const bool is_whole = field.type == FieldType::whole;
    if (!value || !(*value >= static_cast<double>(field.least) && *value <= static_cast<double>(most)) ||
        (is_whole && *value != std::floor(*value))) {
        refuse(node,
               fmt::format("{} needs a {}number from {} to {}{}: {}", field.key, is_whole ? "whole " : "",
                           field.least, most, node.is_string() ? ", without quotes" : "", field.meaning));
    }
    // Nothing is so fine, and a denormal number would not be the same on every machine.
    return std::abs(*value) < 1e-4 ? 0 : static_cast<float>(*value);
}

template <class Field>
Vec2 read_point(const toml::node& node, const Field& field) {
    const toml::array* const pair = node.as_array();
    if (pair == nullptr || pair->size() != 2) {
        refuse(node, fmt::format("{} needs an x and a y, such as {} = [100, 50]", field.key, field.key));
    }
    const bool is_place = field.least == 0;
    return {read_figure((*pair)[0], field, field.most),
            read_figure((*pair)[1], field, is_place ? stage_size.y : field.most)};
}

template <class Field>
std::string read_words(const toml::node& node, const Field& field) {
    const std::string_view text = read_text(node);
    int length = 0;
    for (std::string_view rest = text; !rest.empty(); take_character(rest)) {
        ++length;
    }
    if (static_cast<float>(length) > field.most) {
        refuse(node,
               fmt::format("{} may have at most {} characters, and has {}", field.key, field.most, length));
    }
    return printable(text, largest_stage_bytes);
}

/// Where a key belongs that people try at the top of the file, or in a thing.
std::string_view advice_on(std::string_view key) {
    if (key == "upgrades") {
        return "; a ship's upgrades go in its start";
    }
    return key == "vx" || key == "vy" || key == "speed" ? "; write velocity = [x, y]" : "";
}

} // namespace

template <class Owner>
std::string FieldReader::read_chosen(const toml::node& node, const StageField<Owner>& field) {
    auto [known, is_new] = choices_.try_emplace(&field);
    if (is_new) {
        known->second = choices_of(field, stage_);
    }
    const std::string_view what = field.records.empty() ? field.key : field.records;
    return std::string{known->second[read_choice(node, what, known->second)]};
}

template <class Owner>
FieldValue FieldReader::read_value(const toml::node& node, const StageField<Owner>& field) {
    switch (field.type) {
    case FieldType::number:
    case FieldType::whole:
        return read_figure(node, field, field.most);
    case FieldType::flag:
        return read_flag(node);
    case FieldType::point:
        return read_point(node, field);
    case FieldType::text:
        return read_words(node, field);
    case FieldType::trigger:
        return read_text(node).empty() ? std::string{} : read_name(node, read_text(node));
    case FieldType::choice:
        return read_chosen(node, field);
    case FieldType::choices:
        break;
    }
    if (!node.is_array()) {
        return std::vector{read_chosen(node, field)};
    }
    if (static_cast<float>(node.as_array()->size()) > field.most) {
        refuse(node, fmt::format("{} may list at most {}", field.key, field.most));
    }
    std::vector<std::string> names;
    for (const toml::node& item : *node.as_array()) {
        names.push_back(read_chosen(item, field));
    }
    return names;
}

template <class Owner>
void FieldReader::read_table_into(Owner& owner, const toml::node& node,
                                  std::span<const StageField<Owner>> fields,
                                  std::span<const std::string_view> others, std::string_view table_name) {
    std::vector<bool> given(fields.size());
    for (const auto& [typed, value] : read_table(node)) {
        const std::string key = lowered(typed.str());
        if (const std::size_t place = index_in(fields, key, &StageField<Owner>::key); place < fields.size()) {
            fields[place].set(owner, read_value(value, fields[place]));
            given[place] = true;
        } else if (std::ranges::count(others, key) == 0) {
            std::vector<std::string_view> known{others.begin(), others.end()};
            std::ranges::transform(fields, std::back_inserter(known), &StageField<Owner>::key);
            const bool is_misplaced =
                others.empty() && (std::ranges::count(stage_fields(), key, &StageField<Stage>::key) > 0 ||
                                   key == "medals" || key == "proof" || key == "start");
            refuse(value, is_misplaced
                              ? fmt::format(
                                    "{} belongs at the top of the file, above every heading in brackets", key)
                              : fmt::format("in {}, {}{}", table_name, no_such("field", typed.str(), known),
                                            advice_on(key)));
        }
    }
    for (std::size_t i = 0; i < fields.size(); ++i) {
        if (fields[i].required && !given[i]) {
            refuse(node, fmt::format("this table of {} needs {}: {}", table_name, fields[i].key,
                                     fields[i].meaning));
        }
    }
}

Thing FieldReader::read_thing(const toml::node& node, Sort sort) {
    Thing thing = default_thing(sort);
    thing.line = static_cast<int>(node.source().begin.line);
    read_table_into(thing, node, fields_of(sort), {}, sort_keys[sort]);
    return thing;
}

void FieldReader::read_top(const toml::table& file, Stage& stage, std::span<const std::string_view> others) {
    read_table_into(stage, file, stage_fields(), others, "a stage");
}

} // namespace kw
