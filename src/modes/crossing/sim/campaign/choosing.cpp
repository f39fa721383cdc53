// What the campaign's cards and buttons do.
#include "modes/crossing/sim/campaign/campaign.hpp"

namespace kw::crossing {
namespace {

/// Fire takes the chosen card, banishes it, or works the button.
void act_on_cursor(World& world, Ship& ship, Events& events) {
    Hand& hand = ship.hand;
    if (!hand.is_on_button() && !hand.banishing) {
        take_card(world, ship, events);
        return;
    }
    if (!hand.is_on_button()) {
        announce_card(world, ship, event_kind::banish, events);
        banish_card(world, ship);
    } else if (button_of(world, hand) == HandButton::refuse) {
        hand.cursor = 1;
        deal(world, ship);
        events.add({.kind = event_kind::refuse, .position = ship.body.position, .player = ship.player});
    } else {
        hand.banishing = !hand.banishing;
        hand.age = 0;
        events.add({.kind = event_kind::card_moved, .position = ship.body.position, .player = ship.player});
    }
    hand.fire_held = 0;
    hand.pause = cards_settle / 2;
}

void choose_upgrade(World& world, Ship& ship, const Command& command, Events& events) {
    Hand& hand = ship.hand;
    move_cursor(ship, command, static_cast<int>(hand.cards.size()),
                button_of(world, hand) != HandButton::none, events);
    const bool holds =
        command.active(Action::grab) && (hand.grab_held > 0 || command.pressed.has(Action::grab));
    hand.grab_held = holds ? hand.grab_held + 1 : 0;
    count_down(hand.pause);
    if (confirms(world, hand, command) && hand.pause == 0) {
        act_on_cursor(world, ship, events);
    } else if (hand.grab_held == reroll_hold && hand.rerolls > 0 && !holds_keystones(world, hand)) {
        --hand.rerolls;
        deal(world, ship);
        events.add({.kind = event_kind::reroll, .position = ship.body.position, .player = ship.player});
    }
}

} // namespace

// The first boss's keystones make a run what it is, so only later ones can be refused.
HandButton button_of(const World& world, const Hand& hand) {
    if (world.wave.phase != Phase::choosing || hand.taken) {
        return HandButton::none;
    }
    if (holds_keystones(world, hand)) {
        return world.wave.number > waves_in_a_region ? HandButton::refuse : HandButton::none;
    }
    return hand.banishes > 0 ? HandButton::banish : HandButton::none;
}

void choose(World& world, const Commands& commands, Events& events) {
    if (world.over()) {
        return;
    }
    const Phase phase = world.wave.phase;
    bool skipped = false;
    for (Ship& ship : world.ships) {
        Hand& hand = ship.hand;
        const Command& command = commands[ship.player];
        ++hand.age;
        if (world.wave.age < cards_settle) {
            hand.fire_rest = command.active(Action::fire) ? 0 : hand.fire_rest + 1;
        } else if (phase == Phase::ending) {
            skipped |= command.pressed.has(Action::fire);
        } else if (phase != Phase::choosing) {
            move_cursor(ship, command, shared_choices(world), false, events);
            if (confirms(world, hand, command)) {
                take_shared_choice(world, ship, events);
                return;
            }
        } else if (!hand.taken) {
            choose_upgrade(world, ship, command, events);
        }
    }
    if (phase == Phase::ending) {
        run_ending(world, skipped, events);
    } else if (std::ranges::all_of(world.ships, [](const Ship& ship) { return ship.hand.taken; })) {
        move_on(world, events);
    }
}

} // namespace kw::crossing
