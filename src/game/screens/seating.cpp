// The seating page: who is seated as it opens, what each device's presses do, and the game that it starts.
#include "game/screens/seating_arenas.hpp"
#include "game/screens/seating_screen.hpp"

#include <utility>

namespace kw {
namespace {

/// How long after a launch the system may take to name the pads that are plugged in.
constexpr Time time_to_find_pads = std::chrono::seconds{1};

/// The game with as many players as its rules take, in an arena that has room for them.
Setup full_setup(const Services& services, RunChoice game) {
    game.stage = nullptr;
    game.ghost = nullptr;
    game.daily = false;
    game.seats = {};
    Setup setup = services.sessions.setup_for(game);
    setup.players = game.mode->most_players_in(setup.rules);
    return setup;
}

/// What a key means to its own seat. A half's keys for turning and firing count as well as the menus' own.
std::optional<Move> move_for_half(Control key, SeatDevice half, const Bindings& bindings) {
    const std::optional<Role> role = bindings.role_of(half.half_scheme(), key, true);
    if (role == Role::left || role == Role::right) {
        return role == Role::left ? Move::left : Move::right;
    }
    return role == Role::fire ? Move::confirm : move_of(key);
}

int side_of(std::optional<Move> move) {
    return static_cast<int>(move == Move::right) - static_cast<int>(move == Move::left);
}

} // namespace

SeatingScreen::SeatingScreen(const Services& shared, RunChoice game, Time starts_itself_by)
    : MenuScreen(shared), game_(std::move(game)), setup_(full_setup(shared, game_)),
      starts_itself_by_(starts_itself_by) {
    if (game_.stage) {
        match_ = {game_.stage->goal, game_.any_arena ? nullptr : game_.stage, game_.teams};
    } else if (mode().versus && !game_.seats.empty()) {
        match_.teams = game_.teams;
    }
    recall_lineup();
    seat_opener();
}

void SeatingScreen::recall_lineup() {
    const SeatDevices& in_play = services.controls.devices();
    const bool has_played = std::exchange(services.party.has_played, false);
    if (!game_.seats.empty() || has_played) {
        lineup_.fill(game_.seats.empty() ? lineup_.seats() : seats_for(game_.players, game_.seats), in_play);
    }
    lineup_.follow_pads(in_play);

    const Loadout wanted = game_.loadout.value_or(services.sessions.loadout(mode()));
    Lineup::Terms terms{setup_.players, mode().versus};
    for (std::size_t place = 0; place < max_players && !wanted.ships.empty(); ++place) {
        const std::string& name = wanted.ships[place < wanted.ships.size() ? place : 0];
        const std::size_t ship = index_in(unlocks_.ships(), name, &ShipChoice::name);
        terms.ships[place] = ship < unlocks_.ships().size() ? ship : 0;
    }
    danger_ = wanted.danger;
    if (game_.seats.empty()) {
        lineup_.remove_waiting(); // Whoever has switched their pad off has gone home.
    }
    lineup_.reset(terms);
}

void SeatingScreen::seat_opener() {
    if (services.by_touch()) {
        host_ = {SeatDevice::Kind::touch};
    } else if (const std::optional<ButtonEvent>& press = services.controls.last_press()) {
        host_ = device_of(*press, services.settings().bindings);
    }
    if (!host_ || lineup_.place_of(*host_)) {
        return;
    }
    const SeatDevices& devices = lineup_.devices();
    const bool has_pad = host_->kind == SeatDevice::Kind::pad;
    if (const auto on_keys = host_->is_keys() ? lineup_.place_of(host_->other_half()) : std::nullopt) {
        lineup_.change_device(*on_keys, *host_);
    } else if (devices.size() == 1) {
        lineup_.change_device(first_local_player(lineup_.seats()),
                              *host_); // A lone player may use any device.
    } else if (devices.size() == 0 || has_pad || devices.seat_waiting_for()) {
        // Someone at the keyboard may only be starting a game for those with pads.
        lineup_.join(*host_, !has_pad);
        services.party.taught.clear();
    }
}

void SeatingScreen::follow_pads() {
    if (lineup_.follow_pads(services.controls.devices())) {
        refresh();
    }
    if (host_ && host_->kind == SeatDevice::Kind::pad && !lineup_.devices().is_connected(host_->pad)) {
        host_.reset();
    }
}

Transition SeatingScreen::update() {
    follow_pads();
    if (services.now < starts_itself_by_) {
        SeatDevices devices = services.controls.devices();
        devices.hand_out(local_players(game_.seats).size(), services.screen.for_fingers);
        if (!devices.seat_waiting_for()) {
            services.controls.devices() = devices;
            services.party.has_played = true;
            return start_playing(services, game_);
        }
    }
    if (pictures_.work()) {
        refresh();
    }
    return MenuScreen::update();
}

Transition SeatingScreen::handle(const Input& input) {
    follow_pads();
    if (input.is_press_or_touch()) {
        starts_itself_by_ = {};
    }
    const ButtonEvent* const press = input.move ? &input.mover : input.press();
    if (press != nullptr && press->control.device != Device::mouse && press->control != Key::escape) {
        return handle_seat_input(device_of(*press, services.settings().bindings), input);
    }
    const bool by_finger = std::holds_alternative<TouchEvent>(input.event);
    presser_ = by_finger ? SeatDevice{SeatDevice::Kind::touch}
                         : lineup_.devices().free_keys().value_or(SeatDevice{});
    pointed_at_ = input.pointer;
    return MenuScreen::handle(input);
}

Transition SeatingScreen::handle_seat_input(SeatDevice device, Input input) {
    if (device.is_keys() && input.press() != nullptr) {
        input.move = move_for_half(input.press()->control, device, services.settings().bindings);
    }
    // Someone who has the keyboard to themselves can steer with either half. Only its Select is for joining.
    const auto is_in_hand = [this](SeatDevice half) { return half == host_ || lineup_.place_of(half); };
    if (device.is_keys() && input.move != Move::confirm && !is_in_hand(device) &&
        is_in_hand(device.other_half())) {
        device = device.other_half();
    }
    const bool was_hosted = host_.has_value();
    host_ = host_.value_or(device);
    const std::optional<std::size_t> place = lineup_.place_of(device);
    const bool is_awaited = !place && lineup_.place_of({}) && is_on_start();
    if (device != host_ || (input.move == Move::confirm && (!was_hosted || is_awaited))) {
        return handle_guest(device, input);
    }
    if (place && is_on_start() && side_of(input.move) != 0) {
        return handle_guest(device, input);
    }
    presser_ = device;
    pointed_at_.reset();
    return MenuScreen::handle(input);
}

Transition SeatingScreen::handle_guest(SeatDevice device, const Input& input) {
    const std::optional<std::size_t> place = lineup_.place_of(device);
    const ButtonEvent* const press = input.press();
    const bool is_pad_button = press != nullptr && device.kind == SeatDevice::Kind::pad;
    const bool is_tractor_key =
        press != nullptr && device.is_keys() && !input.move &&
        services.settings().bindings.role_of(device.half_scheme(), press->control, true) == Role::grab;
    if (!place &&
        (input.move == Move::confirm || (is_pad_button && (!input.move || input.move == Move::erase)))) {
        join(device);
    } else if (place && side_of(input.move) != 0) {
        turn_ship(*place, side_of(input.move));
        services.sound.play({"menu_move"});
    } else if (place && (input.move == Move::back || is_tractor_key)) {
        lineup_.remove(*place);
        services.sound.play({"menu_move"});
    } else if (place && is_pad_button && press->control == PadButton::start) {
        return start();
    }
    refresh();
    return stay();
}

void SeatingScreen::join(SeatDevice device) {
    if (device == SeatDevice{} || lineup_.place_of(device) || !lineup_.join(device)) {
        return;
    }
    host_ = host_.value_or(device);
    services.party.taught.clear();
    services.sound.play({"spawn"});
    if (device.kind == SeatDevice::Kind::pad) {
        rumble_in_welcome(services, device.pad);
    }
}

/// It goes round the ships that are open.
void SeatingScreen::turn_ship(std::size_t place, int by) {
    const std::size_t ship = unlocks_.open_ship_beside(lineup_.places()[place].ship, by);
    if (ship != lineup_.places()[place].ship && !is_bot(lineup_.places()[place].seat)) {
        services.party.taught.clear(); // The ship may have lessons of its own.
    }
    lineup_.choose_ship(place, ship);
}

Loadout SeatingScreen::loadout() const {
    Loadout chosen{.danger = danger_};
    for (const Lineup::Place& place :
         unlocks_.ships().empty() ? std::span<const Lineup::Place>{} : lineup_.places()) {
        chosen.ships.emplace_back(unlocks_.ships()[place.ship].name);
    }
    // A danger that a link has named stands, open or not.
    if (!chosen.ships.empty() &&
        !(game_.loadout && game_.loadout->danger == danger_ && game_.loadout->ships == chosen.ships)) {
        chosen.danger = std::min(danger_, unlocks_.danger_for(chosen.ships.front()));
    }
    return chosen;
}

RunChoice SeatingScreen::chosen_game() const {
    RunChoice game{.mode = game_.mode,
                   .players = lineup_.places().size(),
                   .difficulty = game_.difficulty,
                   .loadout = loadout(),
                   .request = game_.request,
                   .seats = lineup_.seats()};
    if (game.request) {
        game.request->autopilot = false;
    }
    if (mode().versus) {
        game.stage = arena_for(match_, services.sessions);
        game.teams = match_.teams && game.players > 2;
        game.any_arena = !match_.arena;
    }
    return game;
}

std::optional<std::string> SeatingScreen::why_no_start() const {
    if (const std::optional<std::size_t> waiting = lineup_.place_of({})) {
        return tr("Waiting for player {number} to press a button.", *waiting + 1);
    }
    if (mode().versus) {
        return why_no_duel(*arena_for(match_, services.sessions), lineup_.places().size());
    }
    return lineup_.places().size() < 2
               ? std::optional<std::string>{tr("Waiting for a second player, or a bot.")}
               : std::nullopt;
}

Transition SeatingScreen::start() {
    if (why_no_start()) {
        return stay();
    }
    const RunChoice game = chosen_game();
    if (unlocks_.ships().size() > 1) {
        services.sessions.choose(mode(), loadout());
    }
    services.controls.devices() = lineup_.devices();
    services.party.has_played = true;
    return start_playing(services, game);
}

std::unique_ptr<Screen> seating_screen(const Services& services, RunChoice game) {
    return std::make_unique<SeatingScreen>(services, std::move(game));
}

void rumble_in_welcome(const Services& services, PadId pad) {
    if (const float strength = 0.5f * services.settings().rumble; strength > 0) {
        services.rumbles.add({pad, strength});
    }
}

Transition start_or_seat(const Services& services, const RunChoice& game) {
    RunChoice seated = game;
    seated.seats = seats_for(game.players, game.seats);
    if (local_players(seated.seats).size() <= 2 || (game.request && game.request->autopilot)) {
        return start_playing(services, game);
    }
    seated.loadout = services.sessions.setup_for(game).loadout();
    return open_screen(
        std::make_unique<SeatingScreen>(services, std::move(seated), services.now + time_to_find_pads));
}

} // namespace kw
