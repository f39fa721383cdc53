#include "game/editor/model/properties.hpp"

#include "engine/core/find.hpp"
#include "engine/core/text.hpp"
#include "game/editor/model/labels.hpp"
#include "game/editor/model/links.hpp"
#include "game/editor/model/meanings.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace kw::editor {
namespace {

using Words = std::vector<std::string>;
using Change = std::function<void(FieldValue& value)>;

/// A field of the stage, of a brush, or of all that is selected.
struct Access {
    FieldValue value;
    bool is_plain = false;
    bool is_mixed = false; ///< The selected things differ in it, and `value` is the first's.
    std::function<void(const Change&)> change{};
    std::optional<Thing> sample{}; ///< The first of the things, if any, for pictures.
};

template <class Owner>
void apply_change(const StageField<Owner>& field, Owner& owner, const Change& change) {
    FieldValue value = field.get(owner);
    change(value);
    field.set(owner, in_range(std::move(value), field.least, field.most));
}

/// The next multiple of a step that suits the number.
float stepped(float value, int by, FieldType type, std::string_view unit, float range) {
    float step = range > 5000 ? 50.0f : (range > 500 ? 10.0f : 5.0f);
    if (type == FieldType::whole) {
        step = 1;
    } else if (unit == "s") {
        step = value + static_cast<float>(by) > 10 ? 1 : 0.5f;
    } else if (unit == "degrees") {
        step = angle_step;
    }
    return step * (by > 0 ? std::floor(value / step) + 1 : std::ceil(value / step) - 1);
}

float& number_in(FieldValue& value, int axis) {
    auto* const point = std::get_if<Vec2>(&value);
    return point != nullptr ? (*point)[axis] : std::get<float>(value);
}

template <class Owner>
void offer_number(Property& row, const StageField<Owner>& field, Access access, int axis) {
    const float now = number_in(access.value, axis) + 0.0f;
    const std::string figure = fmt::format("{}", now);
    const std::size_t point = figure.find('.');
    const Decimal shown{now, point == std::string::npos ? 0 : static_cast<int>(figure.size() - point - 1)};
    row.value = field.unit == "s" ? tr("{time} s", shown) : fmt::to_string(shown);
    if (figure == "0" && (field.key == "time" || field.key == "throws" || field.key == "stays")) {
        // Translators: "For good" means that a switch stays on for ever.
        row.value = field.key == "stays" ? tr("For good") : tr("No limit");
    }
    row.step = [&field, axis, change = access.change](int by) {
        change([&](FieldValue& value) {
            float& number = number_in(value, axis);
            number = stepped(number, by, field.type, field.unit, field.most - field.least);
        });
    };
    row.typable = {figure, 9, true, [&field, axis, change = access.change](const std::string& text) {
                       const auto typed = static_cast<float>(parse_real(text).value_or(0));
                       change([&](FieldValue& value) {
                           number_in(value, axis) =
                               field.type == FieldType::whole ? std::round(typed) : typed;
                       });
                   }};
}

std::function<void(const std::string&)> setter_of(const Access& access) {
    return [change = access.change](const std::string& text) {
        change([&](FieldValue& value) { value = text; });
    };
}

std::string as_trigger_name(std::string_view typed) {
    std::string name = lowered(typed);
    std::ranges::replace_if(
        name, [](char c) { return (c < 'a' || c > 'z') && (c < '0' || c > '9'); }, '_');
    return name;
}

/// Stepping goes round the options.
void offer_options(Property& row, std::function<std::vector<Option>()> options) {
    row.step = [options](int by) {
        const std::vector<Option> all = options();
        const auto now = static_cast<std::size_t>(std::ranges::find(all, true, &Option::is_on) - all.begin());
        all[(now + (by < 0 ? all.size() - 1 : 1)) % all.size()].choose();
    };
    row.options = std::move(options);
}

std::optional<Thing> picture_with(const Access& access, std::string_view key, const std::string& name) {
    constexpr std::array<std::string_view, 3> seen{"kind", "ship", "size"};
    if (!access.sample || std::ranges::count(seen, key) == 0) {
        return std::nullopt;
    }
    Thing thing = *access.sample;
    field_named(thing.sort, key)->set(thing, name);
    return thing;
}

/// One of a field's choices, as it stands within a list. A trigger's name is the author's own.
template <class Owner>
std::string word_for(const StageField<Owner>& field, const std::string& name) {
    if (name.empty()) {
        return "-";
    }
    if (field.type == FieldType::trigger) {
        return name == "clear" ? tr_in("a thing arrives after the field is", "clear") : name;
    }
    return std::ranges::count(field.names, name) > 0 ? choice_word(name) : record_word(field.records, name);
}

/// The same, as it stands alone.
template <class Owner>
std::string choice_label(const StageField<Owner>& field, const std::string& name) {
    return field.type == FieldType::trigger && name != "clear" ? word_for(field, name)
                                                               : label_for(word_for(field, name));
}

template <class Owner>
std::string list_label(const StageField<Owner>& field, Words names) {
    for (std::string& name : names) {
        name = word_for(field, name);
    }
    return names.empty() ? "-" : label_for(fmt::format("{}", fmt::join(names, ", ")));
}

template <class Owner>
std::vector<Option> one_of(const Words& names, const StageField<Owner>& field, const Access& access) {
    std::vector<Option> options;
    options.reserve(names.size());
    for (const std::string& name : names) {
        options.push_back({choice_label(field, name), access.value == FieldValue{name},
                           [name, set = setter_of(access)] { set(name); },
                           picture_with(access, field.key, name), meaning_of(field.key, name)});
    }
    return options;
}

template <class Owner>
std::vector<Option> any_of(const Words& names, const StageField<Owner>& field, const Access& access) {
    const auto most = static_cast<std::size_t>(field.most);
    std::vector<Option> options;
    options.reserve(names.size());
    for (const std::string& name : names) {
        const bool is_on = std::ranges::count(std::get<Words>(access.value), name) > 0;
        const auto toggle = [=](FieldValue& value) {
            auto& list = std::get<Words>(value);
            std::erase(list, name);
            if (!is_on && list.size() < most) {
                list.push_back(name);
            }
        };
        options.push_back(
            {label_for(word_for(field, name)), is_on, [toggle, change = access.change] { change(toggle); }});
    }
    return options;
}

template <class Owner>
Words names_for(const StageField<Owner>& field, const Stage& stage) {
    if (field.type != FieldType::trigger) {
        const std::vector<std::string_view> names = choices_of(field, stage);
        Words words{names.begin(), names.end()};
        if (field.key == "music") {
            words.insert(words.begin(), "");
        }
        return words;
    }
    Words names = trigger_names(stage);
    if (field.key == "after") {
        names.insert(names.begin(), "clear");
    }
    names.insert(names.begin(), "");
    return names;
}

template <class Owner>
void offer_text(Property& row, const StageField<Owner>& field, const Access& access) {
    // A title that nobody has given is the game's own word. The first key takes its place.
    const std::string text{field.key == "title" && access.is_plain
                               ? translated(default_stage_title)
                               : std::string_view{std::get<std::string>(access.value)}};
    row.value = text.empty() ? "-" : text;
    row.typable = {text, static_cast<std::size_t>(field.most), false,
                   [&field, set = setter_of(access)](const std::string& typed) {
                       set(field.type == FieldType::text ? typed : as_trigger_name(typed));
                   }};
}

template <class Owner>
Property property_of(const StageField<Owner>& field, const Access& access, const Stage& stage, int axis) {
    Property row{.key = field.key,
                 .label = field_label(field.key),
                 .help = label_for(translated_in("field's help", field.meaning)) + '.',
                 .is_plain = access.is_plain};
    if (const auto* const flag = std::get_if<bool>(&access.value)) {
        row.value = *flag ? tr("Yes") : tr("No");
        row.step = [on = !*flag, change = access.change](int) {
            change([on](FieldValue& value) { value = on; });
        };
    } else if (const auto* const list = std::get_if<Words>(&access.value)) {
        row.value = list_label(field, *list);
        row.options = [&field, &stage, access] { return any_of(names_for(field, stage), field, access); };
        row.takes_several = true;
    } else if (const auto* const text = std::get_if<std::string>(&access.value); text == nullptr) {
        offer_number(row, field, access, axis);
    } else if (field.type == FieldType::text || field.key == "name") {
        offer_text(row, field, access);
    } else {
        row.value = choice_label(field, *text);
        if (const std::string_view meaning = meaning_of(field.key, *text); !meaning.empty()) {
            row.help = fmt::format("{} {}", row.help, meaning);
        }
        offer_options(row,
                      [&field, &stage, access] { return one_of(names_for(field, stage), field, access); });
    }
    row.label += field.type == FieldType::point ? std::array{" x", " y"}[static_cast<std::size_t>(axis)] : "";
    // Translators: the selected things differ in this field.
    row.value = access.is_mixed ? tr("Mixed") : row.value;
    return row;
}

template <class Owner>
void add_rows(std::vector<Property>& rows, const StageField<Owner>& field, const Access& access,
              const Stage& stage) {
    for (int axis = 0; axis < (field.type == FieldType::point ? 2 : 1); ++axis) {
        rows.push_back(property_of(field, access, stage, axis));
    }
}

bool is_place(const StageField<Thing>& field) {
    return field.key == "x" || field.key == "y" || field.key == "from" || field.key == "to";
}

/// Such a field shows only while it is set, so that it can be put back.
bool means_nothing_in_arena(const StageField<Thing>& field, const Thing& thing, const Stage& stage) {
    const bool is_goal = thing.sort == Sort::zone && stage.goal == Goal::goals;
    const bool is_idle = field.key == "ship" || field.key == "upgrades" || field.key == "role" ||
                         (is_goal && (field.key == "count" || field.key == "takes" || field.key == "name"));
    return stage.is_arena() && is_idle && field.get(thing) == field.get(default_thing(thing.sort));
}

/// Some fields say nothing until another is set.
bool has_a_say(const StageField<Thing>& field, const Thing& thing, const Stage& stage) {
    return !means_nothing_in_arena(field, thing, stage) && !(field.key == "formation" && thing.count == 1) &&
           !(field.key == "radius" && !has_radius(thing)) &&
           !(field.key == "period" && thing.slide == Vec2{});
}

/// Choices come first, since a knob can set most of the rest. The place comes last.
std::vector<const StageField<Thing>*> in_panel_order(Sort sort) {
    std::vector<const StageField<Thing>*> fields;
    for (const StageField<Thing>& field : fields_of(sort)) {
        fields.push_back(&field);
    }
    std::ranges::stable_sort(fields, {}, [](const StageField<Thing>* field) {
        const bool is_choice = field->type == FieldType::choice || field->key == "count";
        return std::tuple{field->key != "kind", !is_choice, is_place(*field),
                          field->type == FieldType::point};
    });
    return fields;
}

/// Nothing unless every selected thing has the field, with the same choices.
std::optional<Access> selection_access(Workbench& bench, const StageField<Thing>& field) {
    const Thing& first = bench.draft.thing(bench.selection.front());
    Access access{.value = field.get(first), .sample = first};
    for (const std::size_t index : bench.selection) {
        const Thing& thing = bench.draft.thing(index);
        const StageField<Thing>* const own = field_named(thing.sort, field.key);
        if (own == nullptr || own->records != field.records || !std::ranges::equal(own->names, field.names)) {
            return std::nullopt;
        }
        access.is_mixed |= own->get(thing) != access.value;
    }
    access.is_plain = !access.is_mixed && access.value == field.get(default_thing(first.sort));
    access.change = [&bench, key = field.key](const Change& change) {
        for (const std::size_t index : bench.selection) {
            if (const StageField<Thing>* const own = field_named(bench.draft.thing(index).sort, key)) {
                apply_change(*own, bench.draft.change(index), change);
            }
        }
    };
    return access;
}

/// The row that moves the one selected thing among those of its sort, if their order means anything.
std::optional<Property> order_property(Workbench& bench) {
    const Stage& stage = bench.draft.stage();
    const std::size_t index = bench.selection.front();
    const Sort sort = stage.things[index].sort;
    const std::size_t number = index + 1 - index_in(stage.things, sort, &Thing::sort);
    Property row{.label = tr_in("editor's field", "Order"),
                 .value = std::to_string(number),
                 .help = tr("Its place in the order in which the gates are passed."),
                 .step = [&bench](int by) { bench.reorder(by); }};
    if (sort == Sort::start && stage.is_arena()) {
        row.label = tr_in("editor's field", "Seat");
        row.help =
            tr("The player who starts here. Two players have seats 1 and 2, and teams are odd against even.");
    } else if (sort == Sort::zone && stage.goal == Goal::goals) {
        // Translators: its value is a pair of seats, such as "1 and 3".
        row.label = tr_in("editor's field", "Defended by");
        row.value = number == 1 ? tr("1 and 3") : tr("2 and 4");
        row.help = tr("The seats that must keep the ball out of this goal.");
    } else if (sort != Sort::gate) {
        return std::nullopt;
    }
    return row;
}

} // namespace

std::vector<Property> selection_properties(Workbench& bench) {
    const Thing& first = bench.draft.thing(bench.selection.front());
    std::vector<Property> rows;
    if (std::optional<Property> order = bench.selection.size() == 1 ? order_property(bench) : std::nullopt) {
        rows.push_back(std::move(*order));
    }
    for (const StageField<Thing>* field : in_panel_order(first.sort)) {
        const bool shows = has_a_say(*field, first, bench.draft.stage()) &&
                           (bench.selection.size() == 1 || !is_place(*field));
        if (const std::optional<Access> access = shows ? selection_access(bench, *field) : std::nullopt) {
            add_rows(rows, *field, *access, bench.draft.stage());
        }
    }
    return rows;
}

std::vector<Property> brush_properties(Workbench& bench, Sort sort) {
    Thing& brush = bench.brushes[sort];
    std::vector<Property> rows;
    for (const StageField<Thing>* field : in_panel_order(sort)) {
        if (has_a_say(*field, brush, bench.draft.stage()) &&
            (field->type == FieldType::choice || field->key == "count")) {
            add_rows(rows, *field,
                     {field->get(brush), field->get(brush) == field->get(default_thing(sort)), false,
                      [field, &brush](const Change& change) { apply_change(*field, brush, change); }, brush},
                     bench.draft.stage());
        }
    }
    return rows;
}

std::vector<Property> stage_properties(Draft& draft) {
    const Stage plain;
    std::vector<Property> rows;
    const bool is_arena = draft.stage().is_arena();
    for (const StageField<Stage>& field : stage_fields()) {
        if (is_arena && (field.key == "measure" || field.key == "throws" || field.key == "any_order")) {
            continue;
        }
        add_rows(rows, field,
                 {field.get(draft.stage()), field.get(draft.stage()) == field.get(plain), false,
                  [&field, &draft](const Change& change) { apply_change(field, draft.change(), change); }},
                 draft.stage());
        if (is_arena && field.key == "time") {
            // Translators: the time after which a ring closes in on the arena.
            rows.back().label = tr_in("editor's field", "Closes in");
            rows.back().value = draft.stage().time > 0 ? rows.back().value : tr("As usual");
            rows.back().help =
                tr("How long a round lasts before the ring closes in. At 0 it is Duel's usual time.");
        }
    }
    return rows;
}

} // namespace kw::editor
