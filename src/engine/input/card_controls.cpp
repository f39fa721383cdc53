// Cards work as menus do. A simulation knows only turning, aim and fire, so the menus' controls become those.
#include "engine/input/controls.hpp"
#include "engine/input/navigator.hpp"

#include <algorithm>
#include <utility>

namespace kw {
namespace {

/// A press of up to this many ticks is a tap, and a longer one is a hold.
constexpr int longest_tap = 36;

const CardPlace* card_at(std::optional<Vec2> place, const PlayView& view) {
    const CardPlace* const found = std::ranges::find_if(
        view.cards, [&](const CardPlace& card) { return place && card.area.contains(*place); });
    return found == view.cards.end() ? nullptr : found;
}

void highlight(const CardPlace& card, const PlayView& view, Commands& commands) {
    commands[card.player].aim = quantise_aim(angle_of(card.area.centre() - view.ship_on_page));
}

/// Whether it is the control that the cards name for dealing new ones.
bool is_named_for_reroll(Control control, const Slots& tractor) {
    for (const std::optional<Control>& each : tractor) {
        if (each && each->device == control.device) {
            return *each == control;
        }
    }
    return false;
}

} // namespace

/// The player whose binding or pad it is. A key that is bound to nothing serves the first who is on keys and
/// is still choosing. It is `max_players` if there is none.
std::size_t Controls::chooser_of(const ButtonEvent& press, const Bindings& bindings,
                                 const PlayView& view) const {
    for (std::size_t player = 0; player < seating_.players; ++player) {
        if (press.control.device == Device::pad ? drives(press.pad, player)
                                                : role_of(press, player, bindings).has_value()) {
            return player;
        }
    }
    for (const CardPlace& card : view.cards) {
        if (owns(press, card.player)) {
            return card.player;
        }
    }
    return view.cards.empty() && owns(press, 0) ? 0 : max_players;
}

/// True if the press is used up, and must not also do what it is bound to.
bool Controls::choose_by_button(const ButtonEvent& press, const Bindings& bindings, const PlayView& view,
                                Commands& commands) {
    const std::optional<Move> move = move_of(press.control);
    const std::size_t player = chooser_of(press, bindings, view);
    if (!move || player >= seating_.players || is_reserved(press.control)) {
        return false;
    }
    const std::optional<Role> role = role_of(press, player, bindings);
    if (!role && (move == Move::left || move == Move::right)) {
        commands[player].pressed.add(move == Move::left ? Action::left : Action::right);
    }
    if (move != Move::confirm || (role && role != Role::thrust && role != Role::grab)) {
        return false;
    }
    if (is_named_for_reroll(press.control, bindings.table[scheme_of(player)][Role::grab])) {
        cards_.taps_or_holds[player] =
            toggles_[player][Role::grab] ? std::nullopt : std::optional{TapOrHold{press}};
        return false;
    }
    commands[player].pressed.add(Action::fire);
    handle(ButtonEvent{press.control, false, press.pad}); // Or it would fly the ship in the next wave.
    return true;
}

/// A click takes the card that is lit under it. True if the click is used up.
bool Controls::choose_by_click(const ButtonEvent& click, const Bindings& bindings, const PlayView& view,
                               Commands& commands) const {
    const CardPlace* const card = card_at(cards_.pointer, view);
    const std::size_t player = mouse_player().value_or(0);
    const bool is_fire = role_of(click, player, bindings) == Role::fire;
    if (card != nullptr) {
        highlight(*card, view, commands);
    }
    if (card != nullptr && (card->lit || cards_.pointer_moved)) {
        commands[card->player].pressed.add(Action::fire);
    } else if (is_fire) {
        commands[player].held.add(
            Action::fire); // This takes nothing, but shows that the finger is still firing.
    }
    return card != nullptr || is_fire;
}

/// A finger cannot hover, so its first tap lights a card and its second takes it.
void Controls::choose_by_finger(const PlayView& view, Commands& commands) {
    const CardPlace* const card = card_at(cards_.tap, view);
    if (card == nullptr) {
        return;
    }
    highlight(*card, view, commands);
    if (card == card_at(std::exchange(cards_.last_tap, cards_.tap), view) && card->lit) {
        commands[card->player].pressed.add(Action::fire);
    }
}

Commands Controls::choose_cards(const Bindings& bindings, const PlayView& view) {
    Commands commands{};
    if (const CardPlace* const card = card_at(cards_.pointer, view);
        card != nullptr && cards_.pointer_moved) {
        highlight(*card, view, commands);
    }
    choose_by_finger(view, commands);
    for (const ButtonEvent& press : std::exchange(pressed_, {})) {
        if (!(press.control == MouseButton::left ? choose_by_click(press, bindings, view, commands)
                                                 : choose_by_button(press, bindings, view, commands))) {
            pressed_.add(press);
        }
    }
    for (std::size_t player = 0; player < seating_.players; ++player) {
        std::optional<TapOrHold>& waiting = cards_.taps_or_holds[player];
        if (waiting && ++waiting->ticks > longest_tap) {
            waiting.reset();
        } else if (waiting && !is_held(waiting->press)) {
            commands[player].pressed.add(Action::fire);
            waiting.reset();
        }
    }
    return commands;
}

void Controls::silence_card_press(std::size_t player, bool fire_toggles, bool choosing, Command& command) {
    constexpr int longest_tap_ticks = 60; // Whoever holds fire for longer means to shoot.
    int& silent_ticks = card_press_ticks_[player];
    if (!command.held.has(Action::fire) || fire_toggles) {
        silent_ticks = 0;
    } else if (command.pressed.has(Action::fire)) {
        silent_ticks = choosing ? longest_tap_ticks : 0;
    }
    if (silent_ticks > 0 && !choosing) {
        --silent_ticks;
        Actions fire;
        fire.add(Action::fire);
        command.held = command.held.without(fire);
    }
}

} // namespace kw
