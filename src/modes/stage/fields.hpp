// The fields of a stage's file, each declared once. The reader, the digest and the editor all work from
// these.
#pragma once

#include "modes/stage/stage.hpp"

#include <variant>

namespace kw {

using FieldValue = std::variant<float, bool, Vec2, std::string, std::vector<std::string>>;

enum class FieldType : std::uint8_t {
    number,
    whole, ///< Its value is a float too.
    flag,
    point,   ///< Written as [x, y].
    text,    ///< Up to `most` characters on one line.
    trigger, ///< A name that the author makes up. It may be empty.
    choice,  ///< One of `choices_of`.
    choices, ///< A list of up to `most` of those.
};

/// `Owner` is Thing or Stage.
template <class Owner>
struct StageField {
    std::string_view key;
    FieldType type;
    FieldValue (*get)(const Owner& owner);
    void (*set)(Owner& owner, const FieldValue& value);
    std::string_view meaning; ///< In English. Its translation has the context "field's help".

    float least = 0;
    float most = 0;
    std::string_view unit{};
    std::span<const std::string_view> names{}; ///< The choices that every stage has.
    std::string_view records{};                ///< The kind of record whose names are choices too.
    bool required = false;                     ///< The file must give it.
    bool affects_play = true;
};

/// The key under which the file has the things of each sort.
inline constexpr EnumArray<Sort, std::string_view> sort_keys{{"start", "rocks", "enemies", "ore", "walls",
                                                              "bumpers", "gates", "zones", "wells", "portals",
                                                              "switches"}};

/// The plain fields at the top of the file. It also has `format`, `medals`, `set`, `proof` and its records.
std::span<const StageField<Stage>> stage_fields();

std::span<const StageField<Thing>> fields_of(Sort sort);

/// A thing with the values that the file may leave out.
Thing default_thing(Sort sort);

/// The names of the records of one kind that a stage can use, its own too. A boss's parts are not enemies.
std::vector<std::string_view> record_names(const Stage& stage, std::string_view kind);

/// What the screens call such a record: the translation of its title, or else its name, with spaces for
/// underscores. English has the name, which is what a stage's file has, and so does a stage's own record.
std::string record_word(std::string_view kind, std::string_view name);

template <class Owner>
std::vector<std::string_view> choices_of(const StageField<Owner>& field, const Stage& stage) {
    std::vector<std::string_view> choices = record_names(stage, field.records);
    choices.insert(choices.end(), field.names.begin(), field.names.end());
    return choices;
}

} // namespace kw
