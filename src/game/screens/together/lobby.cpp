// The lobby: what each device's presses do, and where each part of the page goes.
#include "game/online/room_code.hpp"
#include "game/screens/together/lobby_screen.hpp"

namespace kw {
namespace {

Page leave_room_page(const Services& services) {
    Layout layout{services.look, tr("Leave this room?"), 480};
    layout.button(tr("Stay"), close_screen);
    layout.button(
        tr("Leave"), [&services] { return leave_room(services); },
        tr("The room stays open while anyone is in it."));
    return layout.finish();
}

} // namespace

Transition LobbyScreen::handle(const Input& input) {
    const ButtonEvent* const press = input.move ? &input.mover : input.press();
    const bool points = press == nullptr || press->control.device == Device::mouse;
    pointed_at_ = points ? std::optional{input.pointer} : std::nullopt;
    if (points || press->control == Key::escape || !shows_seats_ || !is_seated()) {
        return MenuScreen::handle(input);
    }
    const std::size_t person =
        visit().person_with(device_of(*press, services.settings().bindings)).value_or(0);
    const std::vector<RoomSeat> seats = room().seats();
    std::size_t seat = seats.size();
    if (person > 0) {
        seat = index_in(seats, true, [person](const RoomSeat& each) {
            return each.seat == Seat::device && each.person == person;
        });
    }
    for (const auto& [item, its_seat] : ship_items_) {
        seat = person == 0 && &menu()->page().items[item] == &menu()->focused() ? its_seat : seat;
    }
    if (seat < seats.size() && (input.move == Move::left || input.move == Move::right)) {
        turn_ship(seat, input.move == Move::left ? -1 : 1);
        services.sound.play({"menu_move"});
    } else if (person == 0) {
        return MenuScreen::handle(input);
    } else if (input.move == Move::back) {
        visit().remove_person(person);
    }
    refresh();
    return stay();
}

Transition LobbyScreen::update() {
    if (pictures_.work()) {
        refresh();
    }
    return MenuScreen::update();
}

void LobbyScreen::refresh() {
    if (shows_seats_ && is_seated()) {
        MenuScreen::refresh();
        return;
    }
    const bool is_same_page =
        !is_seated() && !menu()->page().items.empty() && menu()->page().name == doorway_page(services).name;
    is_same_page ? MenuScreen::refresh() : refresh_focus_too();
}

ScreenTraits LobbyScreen::traits() const {
    return {.is_busy = pictures_.is_busy(), .holds_room = true};
}

LobbyScreen::Hangar& LobbyScreen::hangar() {
    const Setup& game = room().setup();
    if (!hangar_ || hangar_->setup.mode != game.mode || hangar_->setup.rules != game.rules) {
        Setup full = game;
        full.stage = nullptr;
        full.players = game.mode->most_players_in(game.rules);
        hangar_.emplace(Hangar{full, Unlocks{full, services.profile}});
    }
    return *hangar_;
}

/// A bot's ship is part of the host's game, and a person's is their own wish.
void LobbyScreen::turn_ship(std::size_t seat, int by) {
    const std::vector<RoomSeat> seats = room().seats();
    const Unlocks unlocks = hangar().unlocks;
    if (seat >= seats.size() || seats[seat].ship >= unlocks.ships().size() || room().is_game_on()) {
        return;
    }
    const std::size_t ship = unlocks.open_ship_beside(seats[seat].ship, by);
    const std::string_view name = unlocks.ships()[ship].name;
    Setup game = room().setup();
    if (seats[seat].seat != Seat::device) {
        for (std::size_t each = 0; each < seats.size(); ++each) {
            game.choose_ship(each == seat ? ship : game.ship(each).value_or(0), each);
        }
        visit().choose_game(game, room().takes_any_arena());
        return;
    }
    visit().choose_ship(seats[seat].person, name);
    if (is_in_charge() && seats[seat].person == 0 && game.danger() > unlocks.danger_for(name)) {
        game.choose_danger(unlocks.danger_for(name));
        visit().choose_game(game, room().takes_any_arena());
    }
}

Item LobbyScreen::leave_item() const {
    return {.label = tr("Leave"), .help = tr("Leave this room."), .press = [&shared = services] {
                const std::vector<RoomSeat> seats = room_of(shared).seats();
                return std::ranges::count(seats, Seat::remote, &RoomSeat::seat) > 0
                           ? open_page(leave_room_page, shared)
                           : close_screen();
            }};
}

void LobbyScreen::add_start_button(const Rect& area, Page& page) const {
    if (room().is_host()) {
        add_start({.label = tr("Start"), .press = doing([this] { visit().start(); })}, room().why_no_start(),
                  area, page);
        return;
    }
    const std::vector<RoomSeat> seats = room().seats();
    const bool is_ready = std::ranges::any_of(
        seats, [](const RoomSeat& seat) { return seat.seat == Seat::device && seat.wants_again; });
    Item ready{.label = is_ready ? tr("You are ready") : tr("Ready"),
               .help = is_ready ? "" : tr("Tell the others that you are ready. The host starts the game."),
               .press = doing([this] { room().want_again(); })};
    if (room().is_reconnecting()) {
        add_start(std::move(ready), tr("Reconnecting to the relay."), area, page);
    } else if (is_ready) {
        add_start(std::move(ready), tr("Waiting for the host to start."), area, page, Ink::text);
    } else {
        add_start(std::move(ready), std::nullopt, area, page);
    }
}

void LobbyScreen::add_invitation(const Rect& area, Page& page) const {
    draw_panel(page.art, area, page.palette);
    const Rect inside = area.grown({-4, -1});
    const Rect buttons{{inside.min.x, inside.max.y - std::max(46.0f, page.finger + 6)}, inside.max};
    show_invitation(services, {area.min + 12.0f, {area.max.x - 12, buttons.min.y - 2}}, page);
    page.items.push_back(boxed(column(buttons, 0, 2), 13, copy_link_item(services)));
    page.items.push_back(boxed(column(buttons, 1, 2), 13,
                               {.label = tr("Enlarge"),
                                .help = tr("Show the code and the QR code across the screen."),
                                .press = opening_page(invitation_page, services)}));
}

Page LobbyScreen::build() {
    ship_items_.clear();
    shows_seats_ = is_seated();
    if (!shows_seats_) {
        return doorway_page(services);
    }
    Page page = blank_page(services.look, untranslated("Lobby"));
    page.field_brightness = 0.3f;
    page.back = leave_item().press;

    // From the bottom up: the prompts, the help, the buttons and the choices. The cards have what is left. A
    // narrow page has no room for the invitation beside them, and has a button for it.
    const bool narrow = is_narrow(page.size);
    const float side = narrow ? 10 : 20;
    const float foot = services.by_touch() ? 2 : 28;
    page.help_area = {{side, page.size.y - foot - 22}, {page.size.x - side, page.size.y - foot}};
    const Rect whole{{side, narrow ? 0.0f : 56.0f}, {page.help_area.max.x, page.help_area.min.y - 4}};
    const float left = narrow ? side : side + 244;
    const Rect strip{{left, whole.max.y - 2 * std::max(narrow ? 44.0f : 52.0f, page.finger + 6) - 2},
                     whole.max};
    const Mode& mode = *room().setup().mode;

    add_cards({{left, whole.min.y}, {strip.max.x, strip.min.y}}, page);
    draw_panel(page.art, strip, page.palette);
    Rect area = strip.grown({-4, -1});
    if (!narrow) {
        draw_text(page.art, capitals(translated(mode.title)), {page.size.x / 2, 34},
                  {20, {page.palette[Ink::ship], 1.15f}, Align::centre, 1.7f});
        add_invitation({whole.min + Vec2{0, 5}, {left - 10, whole.max.y}}, page);
    }
    if (!narrow && mode.versus) {
        const Vec2 size = stage_size * ((area.size().y - 14) / stage_size.y);
        show_arena(Rect{area.min, area.min + size}.moved({5, 7}), page);
        area.min.x += size.x + 14;
    }
    add_choices({area.min, {area.max.x, area.centre().y}}, page);

    Rect row{{area.min.x, area.centre().y}, area.max};
    const auto take = [&row](float width) {
        row.min.x += width + 6;
        return column({row.min - Vec2{width + 6, 0}, {row.min.x - 6, row.max.y}}, 0, 1);
    };
    if (narrow) {
        add_choice({.label = tr("Invite"),
                    .help = tr("Show the room's link and QR code."),
                    .press = opening_page(invitation_page, services)},
                   spaced_room_code(room().code()), take(140), page);
    }
    page.items.push_back(boxed(take(narrow ? 66 : 76), 13, leave_item()));
    page.items.push_back(boxed(take(narrow ? 66 : 76), 13, say_item(services)));
    add_start_button(column(row, 0, 1), page);
    return page;
}

std::unique_ptr<Screen> lobby_screen(const Services& services) {
    return std::make_unique<LobbyScreen>(services);
}

} // namespace kw
