#include "game/screens/local_players.hpp"

#include "game/screens/screens.hpp"
#include "game/screens/seating_lineup.hpp"
#include "game/session/styling.hpp"

namespace kw {
namespace {

/// Someone who only watches still has the controls that pause and restart. Two who have not been through the
/// seating page share the devices.
Seating seating_of(const PlaySession& session, const SeatDevices& devices) {
    const Mode& mode = *session.run().setup().mode;
    const auto players = local_players(session.seats());
    Seating seating{std::max<std::size_t>(1, players.size()), mode.twin_stick, mode.has(Action::grab)};
    seating.by_device =
        players.size() > 2 || (players.size() == 2 && devices.size() == 2 && has_seating(mode));
    for (std::size_t local = 0; local < players.size(); ++local) {
        seating.numbers[local] = players[local] + 1;
    }
    return seating;
}

void seat_players(const Services& services, const PlaySession& session) {
    SeatDevices& devices = services.controls.devices();
    const Seating seating = seating_of(session, devices);
    if (seating.by_device && devices.size() != seating.players) {
        devices.hand_out(seating.players, services.screen.for_fingers);
    }
    services.controls.seat(seating);
    if (const auto waiting = devices.seat_waiting_for(); waiting && seating.by_device) {
        services.notices.add_for_flight(
            tr("Player {number} has no pad. Press a button on one, to fly.", seating.numbers.at(*waiting)));
    }
}

/// The run's index of a local player. With none, it is that of the first.
std::size_t run_index_of(std::optional<std::size_t> local, const Seats& seats) {
    const auto players = local_players(seats);
    return local && *local < players.size() ? players[*local] : first_local_player(seats);
}

/// The players must be seated before it is known whose ship the fingers fly.
TouchControls seat_players_and_fingers(const Services& services, const PlaySession& session) {
    seat_players(services, session);
    return {session.controls(run_index_of(services.controls.touch_player(), session.seats())),
            services.screen, services.prompts, services.controls};
}

} // namespace

LocalPlayers::LocalPlayers(const Services& services, const PlaySession& session)
    : touch(seat_players_and_fingers(services, session)), services_(services), session_(session),
      players_(local_players(session.seats())) {
    // After a launch, nobody has been seated, and a run that is continued does not know who held what.
    if (players_.size() > 1 && has_seating(mode()) && session.run().status().tick > 0 &&
        !services.party.has_played) {
        for (std::size_t local = 0; local < players_.size(); ++local) {
            services.notices.add_for_flight(
                tr("Player {number} fires with {key}.", players_[local] + 1, control_of(local, Role::fire)));
        }
    }
}

void LocalPlayers::take_seats_back() const {
    if (services_.controls.seating() != seating_of(session_, services_.controls.devices())) {
        seat_players(services_, session_);
    }
}

Commands LocalPlayers::take_commands(const Feedback& feedback) {
    const Run& run = session_.run();
    const std::size_t by_mouse = run_index_of(services_.controls.mouse_player(), session_.seats());
    const Vec2 steered = run.simulation().ship(by_mouse).body.position;
    PlayView view{.ship_on_page = feedback.choosing_from.value_or(run.presentation().on_page(steered)),
                  .choosing = feedback.choosing_from.has_value(),
                  .targets = feedback.targets};
    for (std::size_t local = 0; local < players_.size(); ++local) {
        const ShipPose ship = run.simulation().ship(players_[local]);
        // Steering that points must allow for the turning that is on its way, or it would overshoot.
        const float to_come = session_.online ? session_.online->steering_to_come(players_[local]) : 0;
        view.ships[local] = {ship.body.angle + to_come * ship.turn, ship.turn, ship.ready_to_catch};
    }
    for (const CardPlace& card : feedback.cards) {
        if (const std::size_t local = index_in(players_, card.player); local < players_.size()) {
            view.cards.add({card.area, local, card.lit});
        }
    }
    const Settings& settings = services_.settings();
    const Commands taken = services_.controls.take(settings.bindings, handling(view.choosing), view);
    Commands commands{};
    for (std::size_t local = 0; local < players_.size(); ++local) {
        commands[players_[local]] = taken[local];
    }
    return commands;
}

void LocalPlayers::rumble() const {
    for (const Event& event : session_.run().events()) {
        const EventTraits& kind = event.kind.traits;
        const float strength = (kind.rumble + kind.rumble_per_size * static_cast<float>(event.size)) *
                               services_.settings().rumble;
        const std::size_t local = index_in(players_, std::size_t{event.player.value_or(max_players)});
        const auto pad = local < players_.size() ? services_.controls.pad_of(local) : std::nullopt;
        if (strength == 0 || !pad) {
            continue;
        }
        if (Rumble* known = find_row(services_.rumbles, *pad, &Rumble::pad)) {
            known->strength = std::max(known->strength, strength);
        } else {
            services_.rumbles.add({*pad, strength});
        }
    }
}

/// In flight each ship says which toggle a button follows. The cards work alike for every ship.
Handling LocalPlayers::handling(bool choosing) const {
    Handling fitted = handling_of(services_.settings());
    // Both thumbs are needed to fly, so neither can hold the map open.
    fitted.toggles[0][Role::map] |= services_.prompts.device() == Device::touch;
    for (std::size_t local = 0; local < players_.size() && !choosing; ++local) {
        const Toggles chosen = fitted.toggles[local];
        for (const ActionLabel& label : ship_controls(local).actions) {
            fitted.toggles[local][role_for(label.action)] =
                label.toggles_like && chosen[role_for(*label.toggles_like)];
        }
    }
    return fitted;
}

Actions LocalPlayers::toggled(std::size_t local, bool choosing) const {
    const Toggles toggles = handling(choosing).toggles[local];
    Actions actions;
    for (const ActionLabel& label : mode().actions) {
        if (toggles[role_for(label.action)]) {
            actions.add(label.action);
        }
    }
    return actions;
}

bool LocalPlayers::steers_by_pointing() const {
    return services_.settings().point_to_steer && !mode().twin_stick && !players_.empty() &&
           services_.controls.mouse_player();
}

bool LocalPlayers::needs_pointer() const {
    const Device device = services_.prompts.device();
    return services_.controls.mouse_player() &&
           (device == Device::mouse ||
            (device == Device::keyboard && (mode().twin_stick || steers_by_pointing())));
}

/// Using a key or a pad hides the touch controls, unless the key or pad may be another player's.
bool LocalPlayers::shows_touch_controls() const {
    return (services_.touched || session_.online) &&
           (services_.by_touch() || (players_.size() > 1 && services_.controls.touch_player()));
}

void LocalPlayers::draw(const Feedback& feedback, const Palette& palette, Frame& frame) const {
    if (const auto pointer = services_.controls.pointer(); pointer && steers_by_pointing()) {
        draw_pointer(frame.menu, *pointer, palette[Ink::text]);
    }
    if (!shows_touch_controls() || session_.has_ended()) {
        return;
    }
    if (players_.empty() || !services_.controls.touch_player()) {
        touch.draw_pause_only(frame.touch, palette);
    } else {
        touch.draw(frame.touch, palette, feedback.choosing_from.has_value());
    }
}

/// A lone player is told of the device last used. Each of several is told of their pad, or else their keys.
std::string_view LocalPlayers::control_of(std::size_t local, Role role) const {
    const bool alone = players_.size() == 1;
    const Controls& controls = services_.controls;
    if (local == controls.touch_player() && (alone ? services_.by_touch() : shows_touch_controls())) {
        return touch_control_for(ship_controls(local), role, services_.prompts.handedness());
    }
    const std::optional<PadId> pad = controls.pad_of(local);
    const Device own = controls.own_device(local).value_or(pad ? Device::pad : Device::keyboard);
    return services_.prompts.label(services_.settings().bindings.table[controls.scheme_of(local)][role],
                                   alone ? services_.prompts.device() : own, pad);
}

HudState LocalPlayers::hud_state(bool covered) const {
    constexpr float prompts_height = 26; // A menu's prompts take this much of the foot of the page.
    HudState hud{.map_open = !covered && is_map_open(), .foot = covered ? prompts_height : 0};
    if (players_.empty()) {
        return hud;
    }
    hud.by_touch = services_.by_touch();
    if (const auto toucher = services_.controls.touch_player(); toucher && shows_touch_controls()) {
        const Handedness hand = services_.prompts.handedness();
        const Vec2 edge{inner_edge_of_buttons(ship_controls(*toucher), services_.screen, hand), 0};
        const Camera page{session_.run().presentation().effects.look.page()};
        (hand == Handedness::left ? hud.buttons_until : hud.buttons_from) =
            page.from_pixels(edge, Size{services_.screen.size}).x;
    }
    hud.pointer = services_.controls.pointer();
    hud.shows_hints =
        services_.settings().show_controls && !hud.by_touch; // Touch buttons have names on them.
    hud.toggled = toggled(0, session_.run().feedback().choosing_from.has_value());
    hud.map_control = control_of(0, Role::map);
    for (std::size_t local = 0; local < players_.size(); ++local) {
        for (const ActionLabel& label : mode().actions) {
            hud.controls[players_[local]][label.action] = control_of(local, role_for(label.action));
        }
    }
    return hud;
}

} // namespace kw
