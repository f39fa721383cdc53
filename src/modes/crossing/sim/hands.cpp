// Choosing a card. The cards are worked by the commands that fly the ship, so a replay needs no others.
#include "modes/crossing/sim/steps.hpp"

namespace kw::crossing {

/// The cards are in a row about the middle of the page. A button, if there is one, is to the right of them.
void move_cursor(Ship& ship, const Command& command, int cards, bool has_button, Events& events) {
    Hand& hand = ship.hand;
    const int lean =
        std::abs(command.stick_x) > Command::stick_full / 2 ? glm::sign(int{command.stick_x}) : 0;
    const int keys =
        (command.pressed.has(Action::right) ? 1 : 0) - (command.pressed.has(Action::left) ? 1 : 0);
    const int by = std::exchange(hand.lean, lean) == lean ? keys : keys + lean;
    int wanted = hand.cursor + by;
    if (command.aim >= 0) {
        const float across =
            direction(tau * static_cast<float>(command.aim) / Command::aim_steps).x * Hand::pointer_distance;
        wanted = static_cast<int>(std::floor(across + static_cast<float>(cards) / 2));
    }
    if (const int cursor = std::clamp(wanted, 0, has_button ? cards : cards - 1); cursor != hand.cursor) {
        hand.cursor = cursor;
        hand.moved = true;
        hand.age = 0;
        events.add({.kind = event_kind::card_moved, .position = ship.body.position, .player = ship.player});
    }
}

/// A thumb that is still hammering on fire takes nothing until it rests, or has gone on for so long that it
/// must be meant.
bool confirms(const World& world, Hand& hand, const Command& command) {
    constexpr int rested = 40;
    const bool down = command.active(Action::fire);
    const bool meant = hand.fire_rest >= rested || world.wave.age > cards_patience;
    hand.fire_rest = down ? 0 : hand.fire_rest + 1;
    hand.fire_held = down ? hand.fire_held + 1 : 0;
    return hand.fire_held >= cards_patience || (command.pressed.has(Action::fire) && meant);
}

void announce_card(const World& world, const Ship& ship, EventKind kind, Events& events) {
    const Upgrade upgrade = ship.hand.cards[static_cast<std::size_t>(ship.hand.cursor)];
    events.add({.kind = kind,
                .position = ship.body.position,
                .player = ship.player,
                .variant = static_cast<int>(upgrade),
                .name = world.content().upgrades[upgrade].name});
}

void take_card(World& world, Ship& ship, Events& events) {
    install(world, ship, ship.hand.cards[static_cast<std::size_t>(ship.hand.cursor)]);
    ship.hand.taken = true;
    announce_card(world, ship, event_kind::upgrade, events);
}

} // namespace kw::crossing
