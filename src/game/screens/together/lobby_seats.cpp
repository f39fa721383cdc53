// The lobby's cards, one for each seat.
#include "game/screens/together/lobby_screen.hpp"
#include "modes/words.hpp"

namespace kw {
namespace {

/// `first` is the device that opened the page.
Page newcomer_page(const Services& services, SeatDevice first) {
    Layout layout{services.look, tr("Another player here"), 560};
    layout.paragraph(tr("The new player presses a button on their own pad."));
    if (first.is_keys()) {
        const Slots& fire = services.settings().bindings.table[first.other_half().half_scheme()][Role::fire];
        layout.paragraph(
            tr("To share the keyboard, they press {key}.", services.prompts.label(fire, Device::keyboard)));
    } else if (!services.screen.for_fingers) {
        layout.paragraph(tr("To fly with the keyboard, they press a key."));
    }
    layout.take(10);
    layout.page.shortcut = [&services, first](const Input& input) {
        const ButtonEvent* const press = input.press();
        if (press == nullptr || press->control.device == Device::mouse || press->control == Key::escape) {
            return stay();
        }
        const SeatDevice device = device_of(*press, services.settings().bindings);
        if (device == first || visit_of(services).person_with(device)) {
            return stay();
        }
        visit_of(services).add_person(device, first);
        services.sound.play({"spawn"});
        if (device.kind == SeatDevice::Kind::pad) {
            rumble_in_welcome(services, device.pad);
        }
        return close_screen();
    };
    layout.button(tr("Cancel"), close_screen);
    return layout.finish();
}

/// The seats may move while the page is open, so it goes by the machine.
Page free_seat_page(const Services& services, MemberId member, const std::string& name) {
    Layout layout{services.look, tr("Free the seat?"), 480};
    layout.paragraph(tr("{player} will be sent out of the room.", name));
    layout.take(8);
    layout.button(tr("Cancel"), close_screen);
    layout.button(tr("Free the seat"), [&services, member] {
        room_of(services).remove(index_in(room_of(services).seats(), member, &RoomSeat::member));
        return close_screen();
    });
    return layout.finish();
}

std::size_t count_of_players(const std::vector<RoomSeat>& seats) {
    return static_cast<std::size_t>(
        std::ranges::count_if(seats, [](const RoomSeat& each) { return each.seat.has_value(); }));
}

} // namespace

/// Bots and people alike take the first empty seat, so only that one offers anything.
SeatCard LobbyScreen::empty_card(const std::vector<RoomSeat>& seats, std::size_t seat) const {
    SeatCard card{.player = seat, .picture = {.label = tr_in("a seat", "Free")}};
    if (seat != index_in(seats, std::optional<Seat>{}, &RoomSeat::seat)) {
        return card;
    }
    card.words = tr("For a friend, or a second player here");
    card.picture.help =
        tr("A friend joins by the link or the code. Select this to add a player at this machine.");
    card.picture.press = [&shared = services] {
        const std::optional<ButtonEvent>& press = shared.controls.last_press();
        return open_page(newcomer_page, shared,
                         press && !shared.by_touch() ? device_of(*press, shared.settings().bindings)
                                                     : SeatDevice{SeatDevice::Kind::touch});
    };
    if (is_in_charge()) {
        card.button = {.label = tr("Add a bot"),
                       .help = tr("A bot has only a player's controls."),
                       .press = doing([this, seat] { room().set_bot(seat, Difficulty::easy); })};
    }
    return card;
}

void LobbyScreen::describe_person(const RoomSeat& person, SeatCard& card) const {
    const bool is_here = person.seat == Seat::device;
    card.holder = name_in_seat(person, card.player);
    card.detail = person.is_host ? tr("Host, {ping} ms", person.ping) : tr("{ping} ms", person.ping);
    if (person.is_missing) {
        card.detail = person.is_host ? tr_in("a player in a room", "Host") : "";
        card.is_waiting = true;
        card.picture = {.label = tr_in("a player in a room", "Away")};
        card.words = tr("Their seat is kept for a moment.");
    } else if (person.is_busy || (person.wants_again && !person.is_host)) {
        card.badge = person.is_busy ? tr("Still playing") : tr_in("a player in a room", "Ready");
    } else if (is_here && card.badge.empty()) {
        card.badge = person.person == 0 ? tr("You") : tr("At this machine");
    }
    if (is_here && person.person == 0) {
        card.button = own_name_item(services, [] {});
        card.button.label = tr("Your name");
        card.button.help = tr("Change the name that the others see.");
    } else if (is_here) {
        card.button = {
            .label = tr("Remove"),
            .help = tr("This player is at this machine. Left and right on their device change their ship."),
            .press = doing([this, index = person.person] { visit().remove_person(index); })};
    } else if (is_in_charge()) {
        card.button = {.label = tr("Free the seat"),
                       .help = tr("Send this player out of the room."),
                       .press = opening_page(free_seat_page, services, person.member, card.holder)};
    }
}

void LobbyScreen::describe_bot(Difficulty level, SeatCard& card) const {
    card.holder = tr("Bot");
    const Item button = bot_level_item(level, [this, level, seat = card.player] {
        room().set_bot(seat, level == Difficulty::hard
                                 ? std::nullopt
                                 : std::optional{static_cast<Difficulty>(static_cast<int>(level) + 1)});
    });
    if (is_in_charge()) {
        card.button = button;
    } else {
        card.holder = button.label;
    }
}

SeatCard LobbyScreen::card_for(const std::vector<RoomSeat>& seats, std::size_t seat) {
    const RoomSeat& held = seats[seat];
    if (!held.seat) {
        return empty_card(seats, seat);
    }
    const Unlocks& unlocks = hangar().unlocks;
    SeatCard card{.player = seat, .ship = held.ship < unlocks.ships().size() ? held.ship : 0};
    if (held.ship < unlocks.ships().size()) {
        card.picture.label = translated(unlocks.ships()[held.ship].title);
        card.words = filled_in(unlocks.ships()[held.ship].text, hangar().tuning);
    }
    const bool is_mine = held.seat == Seat::device || (is_bot(*held.seat) && is_in_charge());
    if (is_mine && !unlocks.ships().empty() &&
        unlocks.open_ship_beside(card.ship.value_or(0), 1) != card.ship) {
        card.picture.help = tr("Change this seat's ship.");
        card.picture.press = doing([this, seat] {
            turn_ship(seat,
                      pointed_at_ && pointed_at_->x < part(menu()->focused().rect, 0, 0.3f).max.x ? -1 : 1);
        });
    } else {
        card.arrows = {};
    }
    if (const Setup& game = room().setup();
        game.mode->versus && game.has_teams() && count_of_players(seats) > 2) {
        card.badge = team_words(seat, count_of_players(seats));
    }
    is_bot(*held.seat) ? describe_bot(level_of(*held.seat), card) : describe_person(held, card);
    return card;
}

void LobbyScreen::add_cards(const Rect& area, Page& page) {
    const std::vector<RoomSeat> seats = room().seats();
    const std::size_t columns = std::max<std::size_t>(3, seats.size());
    const float shift =
        area.size().x * static_cast<float>(columns - seats.size()) / static_cast<float>(2 * columns);
    for (std::size_t seat = 0; seat < seats.size(); ++seat) {
        SeatCard card = card_for(seats, seat);
        if (card.ship && card.picture.press) {
            ship_items_.emplace_back(page.items.size(), seat);
        }
        add_seat_card(std::move(card),
                      column(area, seat, columns, is_narrow(page.size) ? 8 : 10).moved({shift, 0}),
                      hangar().portraits, page);
    }
}

} // namespace kw
