#include "pilots.hpp"

#include "engine/core/find.hpp"
#include "modes/arcade/sim/events.hpp"
#include "modes/crossing/pilot/pilot.hpp"
#include "modes/crossing/sim/steps.hpp"
#include "modes/expedition/pilot/pilot.hpp"
#include "modes/world_simulation.hpp"

#include <initializer_list>
#include <memory>
#include <vector>

namespace kw::prove {
namespace {

/// A pilot flies only its feat's mode. For a dynamic_cast, clang would make the class's virtual functions
/// here, without that mode's overloads.
template <class World>
const World& world_of(const Simulation& simulation) {
    return static_cast<const WorldSimulation<World>&>(simulation).world();
}

Actions buttons(std::initializer_list<Action> list) {
    Actions actions;
    for (const Action action : list) {
        actions.add(action);
    }
    return actions;
}

Command without(Action action, Command command) {
    command.held = command.held.without(buttons({action}));
    command.pressed = command.pressed.without(buttons({action}));
    return command;
}

template <Action Forbidden>
Command never(const Simulation& simulation, std::size_t player) {
    return without(Forbidden, simulation.autopilot(player, Difficulty::hard));
}

Command idle(const Simulation& /*simulation*/, std::size_t /*player*/) {
    return {};
}

/// Crossing's pilot with the tractor alone. Fire still takes a card.
Command only_throws(const Simulation& simulation, std::size_t player) {
    const auto& world = world_of<crossing::World>(simulation);
    Command command = simulation.autopilot(player, Difficulty::hard);
    if (world.wave.shows_cards()) {
        return command;
    }
    if (crossing::held_rock(world, world.ships[player].id()) == nullptr) {
        command.held.add(Action::grab);
    }
    return without(Action::fire, command);
}

Command only_shoots(const Simulation& simulation, std::size_t player) {
    return crossing::fly(world_of<crossing::World>(simulation), player, {.grabs = false});
}

/// Crossing's pilot, which on the map always takes the second region.
Command takes_back_roads(const Simulation& simulation, std::size_t player) {
    const auto& world = world_of<crossing::World>(simulation);
    if (world.wave.phase != crossing::Phase::map) {
        return simulation.autopilot(player, Difficulty::hard);
    }
    Command command;
    if (world.wave.age > crossing::space.ticks_per_second) {
        command.tap(world.ships[player].hand.cursor == 1 ? Action::fire : Action::right);
    }
    return command;
}

/// Expedition's pilot, which between fights is shown a copy of the world that `Edit` has changed.
template <void (*Edit)(expedition::World&)>
Command misled(const Simulation& simulation, std::size_t player) {
    const auto& world = world_of<expedition::World>(simulation);
    if (world.fight.on) {
        return simulation.autopilot(player, Difficulty::hard);
    }
    const auto seen = std::make_unique<expedition::World>(world);
    Edit(*seen);
    return expedition::autopilot(*seen, player);
}

void hide_all_but_the_exit(expedition::World& world) {
    world.offers.remove_if([&](const expedition::Offer& offer) {
        return world.sector.chambers[offer.chamber].type != expedition::ChamberType::exit;
    });
}

void hide_guns(expedition::World& world) {
    world.offers.remove_if(
        [](const expedition::Offer& offer) { return offer.ware == expedition::Ware::gun; });
}

/// The pilot wants a gun only while it holds the pulse.
void want_a_gun(expedition::World& world) {
    world.ship.guns[0] = expedition::basic_gun;
}

// clang-format off
std::vector<Style> styles() {
    using enum Action;
    return {
        {.feat = "cold_guns", .pilot = only_throws, .extra = buttons({grab}), .tries = 6},
        {.feat = "empty_hands", .pilot = only_shoots},
        {.feat = "catch_and_return", .extra = buttons({grab}), .tries = 4},
        {.feat = "geologist", .extra = buttons({grab}), .tries = 3},
        {.feat = "back_roads", .pilot = takes_back_roads},
        {.feat = "return_to_sender", .pilot = never<fire>, .extra = buttons({parry}), .tries = 16},
        {.feat = "stand_fast", .pilot = never<dash>},
        {.feat = "hands_off", .pilot = never<fire>, .extra = buttons({parry}), .tries = 16},
        {.feat = "travel_light", .pilot = misled<hide_all_but_the_exit>},
        {.feat = "old_faithful", .pilot = misled<hide_guns>},
        {.feat = "armoury", .pilot = misled<want_a_gun>},
        {.feat = "jeweller", .extra = buttons({fire}), .keeps_count = true},
        {.feat = "mother_lode", .extra = buttons({fire}), .tries = 4},
        {.feat = "prospector", .extra = buttons({fire}), .tries = 4},
        {.feat = "by_hand", .pilot = never<special>},
        {.feat = "demolition", .extra = buttons({special}), .tries = 4},
        {.feat = "live_and_let_live", .pilot = idle, .avoids = {{arcade::event_kind::saucer_hit}}},
        {.feat = "head_on", .pilot = never<fire>, .tries = 60},
        {.feat = "big_ones_first", .extra = buttons({fire}), .tries = 20, .keeps_count = true},
        {.feat = "leap_of_faith", .extra = buttons({special}), .tries = 8},
        {.feat = "safe_hands", .tries = 3, .foe = Difficulty::hard},
        {.feat = "rally", .extra = buttons({grab}), .tries = 12, .foe = Difficulty::hard},
        {.feat = "off_the_cushion", .extra = buttons({grab}), .tries = 12},
        {.feat = "butterfingers", .extra = buttons({fire}), .tries = 12},
        {.feat = "matador", .extra = buttons({grab}), .tries = 6, .foe = Difficulty::normal, .foe_ship = "ram"},
        {.feat = "comeback", .foe = Difficulty::normal, .rounds_given = 3},
        {.feat = "whitewash", .foe = Difficulty::normal},
        {.feat = "full_time", .arena = "pitch"},
        {.feat = "giant_killer", .foe = Difficulty::hard},
    };
}
// clang-format on

} // namespace

Style style_for(const Feat& feat) {
    const std::vector<Style> all = styles();
    const Style* const found = find_row(all, feat.name, &Style::feat);
    return found != nullptr ? *found : Style{};
}

} // namespace kw::prove
