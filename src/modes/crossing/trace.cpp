// All that a player can see, for scripts and bots. docs/trace.md lists the fields.
#include "modes/crossing/reports.hpp"
#include "modes/crossing/sim/attack.hpp"
#include "modes/crossing/sim/campaign/campaign.hpp"

namespace kw::crossing {
namespace {

constexpr std::array<std::string_view, 6> phase_names{"fighting", "cleared", "choosing",
                                                      "landing",  "map",     "ending"};
constexpr std::array<std::string_view, 3> landing_names{"land", "carry_on", "beyond"};
constexpr EnumArray<HandButton, std::string_view> button_names{{"", "banish", "refuse"}};

TraceValue::List card_names(const World& world, const Ship& ship) {
    TraceValue::List cards;
    for (const Upgrade card : ship.hand.cards) {
        cards.push_back(Trace::text(world.content().upgrades[card].name));
    }
    return cards;
}

TraceValue::Object ship_fields(const World& world, const Ship& ship) {
    const std::optional<Catchable> target = catchable(world, ship);
    const Rock* const held = held_rock(world, ship.id());
    TraceValue::Object upgrades;
    for (const UpgradeType& type : world.content().upgrades) {
        if (const int copies = ship.build[world.content().upgrades.index_of(type)]; copies > 0) {
            upgrades.push_back({type.name, Trace::whole(copies)});
        }
    }
    const bool chooses = world.wave.shows_cards() && world.wave.phase != Phase::ending && !ship.hand.taken;
    return {{"shields", Trace::whole(ship.shields)},
            {"shield_charge", {ship.charge / static_cast<float>(world.rules.ticks<"shield_recharge">())}},
            {"tractor_target", target ? Trace::whole(target->id) : TraceValue{}},
            {"tractor_wait", Trace::whole(ship.cooldowns.tractor)},
            {"tractor_reach", {tractor_reach(world, ship)}},
            {"holds", held != nullptr ? Trace::whole(held->id) : TraceValue{}},
            {"upgrades", {std::move(upgrades)}},
            {"cards", {card_names(world, ship)}},
            {"chosen_card", chooses ? Trace::whole(ship.hand.cursor) : TraceValue{}},
            {"rerolls", Trace::whole(ship.hand.rerolls)}};
}

/// What shows of the ship's rig, besides the rock that it holds.
TraceValue::Object rig_fields(const World& world, const Ship& ship) {
    const RigState& rig = ship.rig;
    TraceValue::Object fields{{"kind", Trace::text(rig_names[world.type(ship).rig])}};
    switch (world.type(ship).rig) {
    case Rig::claws: {
        const Rock* const second = std::ranges::find_if(
            world.rocks, [&](const Rock& rock) { return rock.holder == ship.id() && rock.claw == 1; });
        fields.push_back(
            {"claw_holds", second != world.rocks.end() ? Trace::whole(second->id) : TraceValue{}});
        fields.push_back({"claw_wait", Trace::whole(ship.cooldowns.claw)});
        break;
    }
    case Rig::tether:
        fields.push_back({"whirl", {rig.whirl}});
        break;
    case Rig::bat:
        fields.push_back({"swing", Trace::whole(rig.swing)});
        break;
    case Rig::turret:
        fields.push_back({"course", {rig.course}});
        break;
    case Rig::ram:
        fields.push_back({"wind", Trace::whole(rig.wind)});
        fields.push_back({"rush", Trace::whole(rig.rush)});
        break;
    case Rig::tractor:
        break;
    }
    return fields;
}

/// The fields of a ship that rules 1 lack.
void add_newer_ship_fields(const World& world, const Ship& ship, TraceValue::Object& fields) {
    TraceValue::List banished;
    for (std::size_t i = 0; i < world.content().upgrades.size(); ++i) {
        if (ship.hand.banished[i]) {
            banished.push_back(Trace::text(world.content().upgrades.at(i).name));
        }
    }
    const HandButton button = button_of(world, ship.hand);
    const std::optional<Style> style = leading_style(world, ship.build);
    fields.insert(fields.end(),
                  {{"ship", Trace::text(world.type(ship).name)},
                   {"rig", {rig_fields(world, ship)}},
                   {"style", style ? Trace::text(world.content().styles[*style].name) : TraceValue{}},
                   {"button", button != HandButton::none ? Trace::text(button_names[button]) : TraceValue{}},
                   {"banishing", {ship.hand.banishing}},
                   {"banishes", Trace::whole(ship.hand.banishes)},
                   {"banished", {std::move(banished)}}});
}

/// What the players choose between, on the map or at Jupiter.
TraceValue::List choice_names(const World& world) {
    TraceValue::List names;
    if (world.wave.phase == Phase::map) {
        for (const std::size_t region : regions_offered(world, steps_behind(world) + 1)) {
            names.push_back(Trace::text(world.content().regions[region].name));
        }
    }
    for (int i = 0; world.wave.phase == Phase::landing && i < shared_choices(world); ++i) {
        names.push_back(Trace::text(landing_names[static_cast<std::size_t>(i)]));
    }
    return names;
}

/// The fields of a run that rules 1 lack.
void add_campaign_fields(const World& world, Trace& trace) {
    const std::string_view wave =
        world.wave.has_boss ? world.type(current_region(world).boss).name : wave_type(world).name;
    const auto name_of = [&](std::size_t region) {
        return Trace::text(world.content().regions[region].name);
    };
    trace.own.insert(trace.own.end(), {{"wave_name", Trace::text(wave)},
                                       {"danger", Trace::whole(world.rules.whole<"danger">())},
                                       {"route", Trace::list(world.wave.route, name_of)},
                                       {"choices", {choice_names(world)}}});
}

TraceValue enemy_value(const World& world, const Enemy& enemy) {
    TraceValue::Object fields{{"id", Trace::whole(enemy.id)},   {"role", Trace::text(world.type(enemy).name)},
                              {"hull", {enemy.hull}},           {"arrived", {enemy.present()}},
                              {"full_hull", {enemy.full_hull}}, {"angle", {enemy.body.angle}},
                              {"stunned", {enemy.stunned > 0}}, {"warning", {}}};
    if (enemy.warning > 0) {
        fields.back().value = {
            TraceValue::Object{{"kind", Trace::text(warning_names[warning_of(world, enemy)])},
                               {"ticks", Trace::whole(enemy.warning)},
                               {"angle", {wrap_angle(angle_of(enemy.aim))}}}};
    }
    if (enemy.rank != Rank::plain) {
        fields.push_back({"rank", Trace::text(enemy.rank == Rank::veteran ? "veteran" : "enraged")});
    }
    return Trace::describe(std::move(fields), world.solid(enemy));
}

/// A rock that has not appeared yet is left out of `rocks`, since nothing can touch it.
void add_rocks(const World& world, Trace& trace) {
    TraceValue::List held;
    TraceValue::List hot;
    TraceValue::List coming;
    for (const Rock& rock : world.rocks) {
        if (rock.present()) {
            trace.rocks.push_back({{rock.body.position, rock.body.velocity},
                                   rock.id,
                                   rock.size,
                                   placed(rock.shape.outline, {}, rock.body.angle),
                                   rock_names[rock.kind]});
            for (const auto& [name, value] : {std::pair<std::string_view, std::int64_t>{"fuse", rock.fuse},
                                              {"wear", rock.wear},
                                              {"hostile", rock.thrown_by_enemy() ? rock.heat.left : 0},
                                              {"holder", world.is_ship(rock.holder) ? 0 : rock.holder}}) {
                if (value > 0) {
                    trace.rocks.back().own.push_back({name, {value}});
                }
            }
        } else {
            coming.push_back(Trace::describe({{"id", Trace::whole(rock.id)},
                                              {"size", Trace::whole(rock.size)},
                                              {"kind", Trace::text(rock_names[rock.kind])},
                                              {"ticks", Trace::whole(rock.spawn_warning)}},
                                             rock.body));
        }
        if (world.is_ship(rock.holder) || rock.hot()) {
            (rock.hot() ? hot : held).push_back(Trace::whole(rock.id));
        }
    }
    trace.own.insert(
        trace.own.end(),
        {{"held", {std::move(held)}}, {"hot", {std::move(hot)}}, {"coming", {std::move(coming)}}});
}

} // namespace

Trace field_trace(const World& world) {
    Trace trace;
    for (const Ship& ship : world.ships) {
        trace.add_ship(world.solid(ship), ship.alive, ship.safety > 0);
        trace.ships.back().own = ship_fields(world, ship);
        if (world.rules.styled_deals) {
            add_newer_ship_fields(world, ship, trace.ships.back().own);
        }
    }
    for (const Shot& shot : world.shots) {
        trace.shots.push_back({{shot.body.position, shot.body.velocity}, shot.id, false});
    }
    for (const Shot& shot : world.hostile_shots) {
        trace.shots.push_back({{shot.body.position, shot.body.velocity}, shot.id, true});
    }
    trace.own.push_back({"multiplier", Trace::whole(world.multiplier)});
    trace.own.push_back({"enemies", Trace::list(world.enemies, [&](const Enemy& enemy) {
                             return enemy_value(world, enemy);
                         })});
    trace.own.push_back(
        {"ore", Trace::list(world.ore, [](const Ore& ore) { return Trace::describe({}, ore.body); })});
    add_rocks(world, trace);
    trace.own.push_back({"cards", {card_names(world, world.ships[0])}});
    trace.own.push_back({"lasers", Trace::list(world.lasers, [](const Laser& laser) {
                             return TraceValue{TraceValue::Object{{"x", {laser.from.x}},
                                                                  {"y", {laser.from.y}},
                                                                  {"dx", {laser.span.x}},
                                                                  {"dy", {laser.span.y}},
                                                                  {"warning", Trace::whole(laser.warning)}}};
                         })});
    return trace;
}

Trace trace_of(const World& world) {
    Trace trace = field_trace(world);
    const bool fighting = world.wave.phase == Phase::fighting;
    trace.own.push_back({"phase", Trace::text(phase_names[static_cast<std::size_t>(world.wave.phase)])});
    trace.own.push_back({"region", Trace::text(world.content().regions[world.wave.region].name)});
    trace.own.push_back({"hunters_in", fighting ? Trace::whole(std::max(0, par_time(world) - world.wave.age))
                                                : TraceValue{}});
    trace.own.push_back({"ore_needed", Trace::whole(world.ore_needed() - world.ore_held)});
    if (world.rules.routes) {
        add_campaign_fields(world, trace);
    }
    return trace;
}

} // namespace kw::crossing
