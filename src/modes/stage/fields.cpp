#include "modes/stage/fields.hpp"

#include "engine/core/find.hpp"
#include "engine/core/language.hpp"
#include "modes/catalogue.hpp"
#include "modes/crossing/sim/rules.hpp"

namespace kw {
namespace {

static_assert(stage_size == crossing::space.field.size &&
                  stage_ticks_per_second == crossing::space.ticks_per_second,
              "A stage is played on Crossing's field, at its rate.");

using ThingField = StageField<Thing>;
using Names = std::span<const std::string_view>;
using namespace std::string_view_literals;

constexpr std::array goal_names{"clear"sv, "survive"sv, "gates"sv,     "deliver"sv,
                                "guard"sv, "destroy"sv, "last_ship"sv, "goals"sv};
constexpr std::array measure_names{"time"sv, "throws"sv, "score"sv};
constexpr std::array button_names{"turn"sv, "thrust"sv, "fire"sv, "grab"sv};
constexpr std::array other_music{"boss"sv, "none"sv};
constexpr std::array role_names{"plain"sv, "spare"sv, "target"sv, "guarded"sv};
constexpr std::array spread_names{"cluster"sv, "stream"sv, "ring"sv, "scatter"sv};
constexpr std::array wall_kinds{"solid"sv, "fence"sv, "net"sv, "live"sv};
constexpr std::array passer_names{"ship"sv, "rock"sv, "load"sv};
constexpr std::array pulled_names{"all"sv, "rocks"sv};
constexpr auto taken_names = [] {
    std::array<std::string_view, 1 + count_of<crossing::RockKind>> names{"any"};
    std::ranges::copy(crossing::rock_names.values, names.begin() + 1);
    return names;
}();

/// The struct that a member is of, and the member's type.
template <class Owner, class Value>
std::pair<Owner, Value> types_of(Value Owner::*);
template <auto Member>
using OwnerOf = typename decltype(types_of(Member))::first_type;
template <auto Member>
using ValueOf = typename decltype(types_of(Member))::second_type;

/// A field whose value is a member. A whole number is held as a float.
template <auto Member>
StageField<OwnerOf<Member>> plain(std::string_view key, FieldType type, const Quantity& quantity) {
    using Held = std::conditional_t<std::is_same_v<ValueOf<Member>, int>, float, ValueOf<Member>>;
    return {key,
            type,
            [](const OwnerOf<Member>& owner) { return FieldValue{static_cast<Held>(owner.*Member)}; },
            [](OwnerOf<Member>& owner, const FieldValue& value) {
                owner.*Member = static_cast<ValueOf<Member>>(std::get<Held>(value));
            },
            quantity.meaning,
            static_cast<float>(quantity.least),
            static_cast<float>(quantity.most),
            quantity.unit};
}

template <auto Member>
auto number(std::string_view key, const Quantity& quantity) {
    if constexpr (std::is_same_v<ValueOf<Member>, Vec2>) {
        return plain<Member>(key, FieldType::point, quantity);
    } else {
        return plain<Member>(key, std::is_same_v<ValueOf<Member>, int> ? FieldType::whole : FieldType::number,
                             quantity);
    }
}

/// A member that holds a name, or a list of up to `most`.
template <auto Member>
auto choice(std::string_view key, std::string_view meaning, Names names, std::string_view records = {},
            double most = 0) {
    auto field =
        plain<Member>(key, most > 0 ? FieldType::choices : FieldType::choice, {0, most, {}, meaning});
    field.names = names;
    field.records = records;
    return field;
}

/// A member that holds the place of a name, counted from `First`.
template <auto Member, const auto& Choices, std::size_t First = 0>
StageField<OwnerOf<Member>> place_in(std::string_view key, std::string_view meaning) {
    return {.key = key,
            .type = FieldType::choice,
            .get =
                [](const OwnerOf<Member>& owner) {
                    return FieldValue{
                        std::string{Choices.at(static_cast<std::size_t>(owner.*Member) - First)}};
                },
            .set =
                [](OwnerOf<Member>& owner, const FieldValue& value) {
                    owner.*Member =
                        static_cast<ValueOf<Member>>(First + index_in(Choices, std::get<std::string>(value)));
                },
            .meaning = meaning,
            .names = Choices};
}

template <class Field>
Field required(Field field) {
    field.required = true;
    return field;
}

template <class Field>
Field for_show(Field field) {
    field.affects_play = false;
    return field;
}

template <int Axis>
ThingField coordinate(std::string_view key, std::string_view meaning) {
    return {.key = key,
            .type = FieldType::number,
            .get = [](const Thing& thing) { return FieldValue{thing.place[Axis]}; },
            .set = [](Thing& thing, const FieldValue& value) { thing.place[Axis] = std::get<float>(value); },
            .meaning = meaning,
            .most = stage_size[Axis],
            .unit = "u",
            .required = true};
}

std::vector<ThingField> joined(std::initializer_list<std::vector<ThingField>> lists) {
    std::vector<ThingField> all;
    for (const std::vector<ThingField>& list : lists) {
        all.insert(all.end(), list.begin(), list.end());
    }
    return all;
}

// clang-format off
EnumArray<Sort, std::vector<ThingField>> declare_thing_fields() {
    static constexpr auto width = static_cast<double>(stage_size.x);
    const auto trigger = [](std::string_view meaning) { return Quantity{0, 40, {}, meaning}; };
    // Translators: the editor shows each field's help with a capital and a full stop.
    const auto radius = [](double least, double most) { return number<&Thing::radius>("radius", {least, most, "u", marked_in("field's help", "its radius")}); };
    const auto end = [](std::string_view meaning) { return required(number<&Thing::end>("to", {0, width, "u", meaning})); };

    const std::vector place{coordinate<0>("x", marked_in("field's help", "how far it is from the left edge")), coordinate<1>("y", marked_in("field's help", "how far it is from the top edge"))};
    const std::vector line{required(number<&Thing::place>("from", {0, width, "u", marked_in("field's help", "where it begins")})), end(marked_in("field's help", "where it ends"))};
    const ThingField velocity = number<&Thing::velocity>("velocity", {-1000, 1000, "u/s", marked_in("field's help", "how it moves at first")});
    const ThingField angle =    number<&Thing::angle>("angle", {-360, 360, "degrees", marked_in("field's help", "the way that it points")});
    const ThingField spin =     number<&Thing::spin>("spin", {-720, 720, "degrees/s", marked_in("field's help", "how fast it turns")});
    const ThingField role =     place_in<&Thing::role, role_names>("role", marked_in("field's help", "what it means to the goal"));
    const ThingField name =     plain<&Thing::name>("name", FieldType::trigger, trigger(marked_in("field's help", "the trigger that it sets off when it is done with")));
    const std::vector timing{   number<&Thing::at>("at", {0, 3600, "s", marked_in("field's help", "when it arrives")}),
                                plain<&Thing::after>("after", FieldType::trigger, trigger(marked_in("field's help", "the trigger that it waits for")))};
    const std::vector group{    number<&Thing::count>("count", {1, 30, "", marked_in("field's help", "how many there are")}),
                                place_in<&Thing::formation, spread_names>("formation", marked_in("field's help", "how a group stands")),
                                number<&Thing::radius>("radius", {10, 600, "u", marked_in("field's help", "the radius of a ring or a scatter")})};
    const std::vector fixture = joined({{number<&Thing::slide>("slide", {-width, width, "u", marked_in("field's help", "how far it slides, there and back")}),
                                         number<&Thing::period>("period", {1, 120, "s", marked_in("field's help", "the time to slide there and back")})},
                                        timing,
                                        {plain<&Thing::until>("until", FieldType::trigger, trigger(marked_in("field's help", "the trigger that takes it away")))}});

    EnumArray<Sort, std::vector<ThingField>> fields;
    fields[Sort::start] = joined({place, {angle, velocity,
        choice<&Thing::kind>("ship", marked_in("field's help", "the ship"), {}, "ship"),
        choice<&Thing::upgrades>("upgrades", marked_in("field's help", "the ship's upgrades"), {}, "upgrade", crossing::most_upgrades)}});
    fields[Sort::rock] = joined({place, {
        place_in<&Thing::size, crossing::size_names, 1>("size", marked_in("field's help", "its size")),
        choice<&Thing::kind>("kind", marked_in("field's help", "what it is made of"), crossing::rock_names.values),
        role, velocity, angle, spin}, group, timing, {name}});
    fields[Sort::enemy] = joined({{required(choice<&Thing::kind>("kind", marked_in("field's help", "the enemy or boss"), {}, "enemy"))}, place,
        {role, velocity, angle}, group, timing, {name}});
    fields[Sort::ore] = joined({place, {velocity, angle}, group, timing});
    fields[Sort::wall] = joined({line, {choice<&Thing::kind>("kind", marked_in("field's help", "what it stops, or harms"), wall_kinds), spin}, fixture});
    fields[Sort::bumper] = joined({place, {radius(10, 150),
        number<&Thing::strength>("kick", {0, 1200, "u/s", marked_in("field's help", "the least speed that things leave it with")})}, fixture});
    fields[Sort::gate] = joined({line, {choice<&Thing::kind>("by", marked_in("field's help", "what must pass it"), passer_names), spin}, fixture, {name}});
    fields[Sort::zone] = joined({place, {radius(20, 300),
        number<&Thing::count>("count", {1, 99, "rocks", marked_in("field's help", "how many rocks it takes")}),
        choice<&Thing::kind>("takes", marked_in("field's help", "the kind of rock that it takes"), taken_names)}, fixture, {name}});
    fields[Sort::well] = joined({place, {radius(40, 320),
        number<&Thing::strength>("pull", {-8000, 8000, "u/s^2", marked_in("field's help", "its pull at the centre; below 0 it pushes")}),
        choice<&Thing::kind>("pulls", marked_in("field's help", "what it pulls"), pulled_names)}, fixture});
    fields[Sort::portal] = joined({place, {end(marked_in("field's help", "the centre of its other mouth")), radius(20, 120),
        number<&Thing::angle>("turn", {-360, 360, "degrees", marked_in("field's help", "how far it turns what goes through")})}, fixture});
    fields[Sort::door_switch] = joined({place, {radius(8, 60),
        number<&Thing::stays>("stays", {0, 60, "s", marked_in("field's help", "how long it stays on; 0 is for good")}), name}, fixture});
    return fields;
}

std::vector<StageField<Stage>> declare_stage_fields() {
    return {
        for_show(plain<&Stage::title>("title", FieldType::text, {0, 40, "characters", marked_in("field's help", "its title")})),
        for_show(plain<&Stage::author>("author", FieldType::text, {0, 40, "characters", marked_in("field's help", "who made it")})),
        for_show(plain<&Stage::hint>("hint", FieldType::text, {0, 160, "characters", marked_in("field's help", "a line of help")})),
        // Translators: last_ship and goals are two of the editor's choices of goal. Use their words.
        place_in<&Stage::goal, goal_names>("goal", marked_in("field's help", "what wins it; last_ship and goals make it an arena for Duel")),
        {.key = "measure", .type = FieldType::choice,
         .get = [](const Stage& stage) { return FieldValue{std::string{measure_names.at(static_cast<std::size_t>(stage.measure()))}}; },
         .set = [](Stage& stage, const FieldValue& value) { stage.given_measure = static_cast<Measure>(index_in(measure_names, std::get<std::string>(value))); },
         .meaning = marked_in("field's help", "what its medals are for"), .names = measure_names},
        number<&Stage::time>("time", {0, longest_proof_seconds, "s", marked_in("field's help", "how long to survive or guard, when an arena closes in, or else a limit; 0 is none")}),
        number<&Stage::throws>("throws", {0, 999, "throws", marked_in("field's help", "the most throws that are allowed; 0 is no limit")}),
        plain<&Stage::any_order>("any_order", FieldType::flag, {0, 1, {}, marked_in("field's help", "gates may be passed in any order")}),
        plain<&Stage::walled>("walled", FieldType::flag, {0, 1, {}, marked_in("field's help", "the field has walls for edges")}),
        choice<&Stage::forbid>("forbid", marked_in("field's help", "the buttons that do nothing"), button_names, {}, 4),
        for_show(choice<&Stage::backdrop>("backdrop", marked_in("field's help", "the region that it is set in"), {}, "region")),
        for_show(choice<&Stage::music>("music", marked_in("field's help", "the music, if not the backdrop's"), other_music, "region")),
        number<&Stage::seed>("seed", {0, 999999, "", marked_in("field's help", "decides how rocks split and enemies wander")}),
    };
}
// clang-format on

/// As much of an enemy's record as says whether it flies by itself.
struct Mover : Record {
    using Record::Record;
    crossing::Move move = choice("move", crossing::move_names, crossing::Move::still);
};

/// As much of a record as says what it is called.
struct Titled : Record {
    using Record::Record;
    std::string title{words("title", name)};
};

/// The English titles of the released records that a stage can name, by kind and name.
using RecordTitles = std::map<std::pair<std::string, std::string>, std::string>;

RecordTitles read_record_titles() {
    const Tuning tuning = released_tuning().under_rules(find_mode("crossing").latest_rules());
    RecordTitles titles;
    for (const char* const kind : {"ship", "upgrade", "enemy", "region"}) {
        for (const Titled& record : RecordReader{tuning, "crossing"}.looks<Titled>(kind)) {
            titles[{kind, std::string{record.name}}] = record.title;
        }
    }
    return titles;
}

} // namespace

std::span<const StageField<Stage>> stage_fields() {
    static const std::vector<StageField<Stage>> fields = declare_stage_fields();
    return fields;
}

std::span<const StageField<Thing>> fields_of(Sort sort) {
    static const EnumArray<Sort, std::vector<ThingField>> fields = declare_thing_fields();
    return fields[sort];
}

Thing default_thing(Sort sort) {
    // clang-format off
    static const EnumArray<Sort, Thing> things{{{
        {.sort = Sort::start, .place = stage_size / 2.0f, .kind = "skiff"},
        {.sort = Sort::rock, .radius = 120, .kind = "stone"},
        {.sort = Sort::enemy, .radius = 120, .kind = "saucer"},
        {.sort = Sort::ore, .radius = 120},
        {.sort = Sort::wall, .kind = "solid"},
        {.sort = Sort::bumper, .radius = 30, .strength = 450},
        {.sort = Sort::gate, .kind = "ship"},
        {.sort = Sort::zone, .radius = 50, .kind = "any"},
        {.sort = Sort::well, .radius = 200, .strength = 300, .kind = "all"},
        {.sort = Sort::portal, .radius = 36},
        {.sort = Sort::door_switch, .radius = 16}}}};
    // clang-format on
    return things[sort];
}

std::vector<std::string_view> record_names(const Stage& stage, std::string_view kind) {
    std::vector<std::string_view> names;
    if (kind.empty()) {
        return names;
    }
    const Tuning tuning =
        (stage.own_records ? *stage.own_records : released_tuning()).under_rules(stage.rules);
    for (const Mover& record : RecordReader{tuning, "crossing"}.looks<Mover>(kind)) {
        if (record.move != crossing::Move::ride) {
            names.push_back(record.name);
        }
    }
    return names;
}

std::string record_word(std::string_view kind, std::string_view name) {
    static const RecordTitles titles = read_record_titles();
    const auto found = titles.find({std::string{kind}, std::string{name}});
    const bool is_translated = found != titles.end() && language_in_use().find(found->second) != nullptr;
    std::string word{is_translated ? translated(found->second) : name};
    std::ranges::replace(word, '_', ' ');
    return word;
}

} // namespace kw
