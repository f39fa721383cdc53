// What follows from a stage: its digest, its tuning, its medals and its words.
#include "engine/core/find.hpp"
#include "engine/core/hash.hpp"
#include "engine/core/number_text.hpp"
#include "engine/core/translation.hpp"
#include "engine/sim/record.hpp"
#include "modes/stage/fields.hpp"

#include <fmt/format.h>

namespace kw {
namespace {

/// A field that has its default is left out, so that a later format's new fields change no digest.
template <class Owner>
void add_fields(Hasher& hasher, const Owner& owner, const Owner& plain,
                std::span<const StageField<Owner>> fields) {
    const auto add_value = [&]<class Value>(const Value& value) {
        if constexpr (std::is_same_v<Value, std::vector<std::string>>) {
            std::ranges::for_each(value, [&](std::string_view name) { hasher.add(name); });
        } else {
            hasher.add(
                std::conditional_t<std::is_same_v<Value, std::string>, std::string_view, Value>{value});
        }
    };
    for (const StageField<Owner>& field : fields) {
        if (const FieldValue value = field.get(owner); field.affects_play && value != field.get(plain)) {
            hasher.add(field.key);
            std::visit(add_value, value);
        }
    }
}

std::string ship_key_of(std::size_t player) {
    return player == 0 ? "crossing.ship" : fmt::format("crossing.ship_{}", player + 1);
}

/// Whether the goal is about several gates, zones or targets.
bool has_several_aims(const Stage& stage) {
    if (stage.goal == Goal::gates || stage.goal == Goal::deliver) {
        const Sort sort = stage.goal == Goal::gates ? Sort::gate : Sort::zone;
        return std::ranges::count(stage.things, sort, &Thing::sort) > 1;
    }
    int targets = 0;
    for (const Thing& thing : stage.things) {
        targets += thing.role == ThingRole::target ? thing.count : 0;
    }
    return targets > 1;
}

std::string untimed_goal_words(const Stage& stage) {
    const bool several = has_several_aims(stage);
    switch (stage.goal) {
    case Goal::clear:
        return tr("Clear the field");
    case Goal::survive:
        return tr("Survive for {time} s", 0);
    case Goal::gates:
        return several ? tr("Pass the gates") : tr("Pass the gate");
    case Goal::deliver:
        return several ? tr("Fill the zones") : tr("Fill the zone");
    case Goal::guard:
        return tr("Stand guard, and clear the field");
    case Goal::last_ship:
        return tr("Be the last ship flying");
    case Goal::goals:
        return tr("Put the iron rock in their goal");
    case Goal::destroy:
        break;
    }
    return several ? tr("Destroy the targets") : tr("Destroy the target");
}

std::string timed_goal_words(const Stage& stage) {
    const bool several = has_several_aims(stage);
    const Decimal time{stage.time};
    switch (stage.goal) {
    case Goal::survive:
        return tr("Survive for {time} s", time);
    case Goal::gates:
        return several ? tr("Pass the gates in {time} s", time) : tr("Pass the gate in {time} s", time);
    case Goal::deliver:
        return several ? tr("Fill the zones in {time} s", time) : tr("Fill the zone in {time} s", time);
    case Goal::guard:
        return tr("Stand guard for {time} s", time);
    case Goal::destroy:
        return several ? tr("Destroy the targets in {time} s", time)
                       : tr("Destroy the target in {time} s", time);
    default:
        return tr("Clear the field in {time} s", time);
    }
}

/// `value`, to the next multiple of a step that leaves it about two figures.
double rounded(double value, double least_step, bool upward) {
    double step = least_step;
    while (step * 100 <= value) {
        step *= 10;
    }
    return (upward ? std::ceil(value / step) : std::floor(value / step)) * step;
}

} // namespace

Medal Stage::medal_for(double result) const {
    const auto is_met = [&](double needed) { return result == needed || beats(result, needed); };
    return static_cast<Medal>(medals ? std::ranges::count_if(*medals, is_met) : 0);
}

std::uint64_t digest_of(const Stage& stage) {
    Hasher hasher;
    hasher.add(stage.rules, stage.records_digest);
    add_fields(hasher, stage, Stage{}, stage_fields());
    for (const Thing& thing : stage.things) {
        add_fields(hasher.add(sort_keys[thing.sort]), thing, default_thing(thing.sort),
                   fields_of(thing.sort));
    }
    for (const auto& [name, value] : stage.constants) {
        hasher.add(std::string_view{name}, value);
    }
    return hasher.value();
}

bool is_campaign_choice(std::string_view key) {
    for (std::size_t player = 0; player < max_players; ++player) {
        if (key == ship_key_of(player)) {
            return true;
        }
    }
    return key == "crossing.difficulty" || key == "crossing.danger" || key == "crossing.twist" ||
           key == "crossing.route";
}

Tuning tuning_for(const Stage& stage, const Tuning& base) {
    Tuning tuning = stage.own_records.value_or(base);
    for (const Constant& constant : stage.own_records ? base.group("crossing") : std::vector<Constant>{}) {
        if (const std::optional<Constant> own = tuning.find(constant.key);
            own && own->value != constant.value) {
            tuning.set(constant.key, constant.value);
        }
    }
    for (const Constant& constant : stage.own_records ? base.overrides() : std::vector<Constant>{}) {
        if (constant.group() != "crossing" && tuning.find(constant.key)) {
            tuning.set(constant.key, constant.value);
        }
    }
    for (const auto& [name, value] : stage.constants) {
        tuning.set("crossing." + name, value);
    }
    const std::vector<Record> ships = RecordReader{tuning, "crossing"}.looks<Record>("ship");
    for (std::size_t player = 0; player < stage.players(); ++player) {
        const std::size_t ship = index_in(ships, stage.things[player].kind, &Record::name);
        tuning.set(ship_key_of(player), static_cast<double>(ship + 1));
    }
    return tuning;
}

std::string goal_words(const Stage& stage) {
    if (stage.is_arena()) {
        return untimed_goal_words(stage);
    }
    const std::string goal = stage.time > 0 ? timed_goal_words(stage) : untimed_goal_words(stage);
    // Translators: {goal} is such as "Pass the gates in 20 s", and {n} is the most throws that are allowed.
    return stage.throws > 0 ? tr_n("{goal}, with {n} throw", "{goal}, with {n} throws", stage.throws, goal)
                            : goal;
}

std::string result_words(const Stage& stage, double result) {
    switch (stage.measure()) {
    case Measure::time:
        return tr("{time} s", Decimal{result, 2});
    case Measure::throws:
        return tr_n("{n} throw", "{n} throws", static_cast<int>(std::min(result, 1e9)));
    case Measure::score:
        break;
    }
    return tr_n("{n} point", "{n} points", static_cast<std::int64_t>(result));
}

MedalResults suggested_medals(const Stage& stage, double result) {
    switch (stage.measure()) {
    case Measure::time:
        return {rounded(2.5 * result + 2, 1, true), rounded(1.5 * result + 1, 1, true),
                rounded(1.1 * result + 0.1, 0.5, true)};
    case Measure::throws:
        return {2 * result + 3, std::ceil(1.3 * result) + 1, result};
    case Measure::score:
        break;
    }
    return {rounded(0.3 * result, 10, false), rounded(0.6 * result, 10, false),
            rounded(0.9 * result, 10, false)};
}

} // namespace kw
