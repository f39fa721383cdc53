// The pages round the lobby: the wait for a seat, the invitation and the phrases.
#include "game/online/room_code.hpp"
#include "game/screens/seating_art.hpp"
#include "game/screens/together/screens.hpp"
#include "game/ui/qr_code.hpp"

namespace kw {
namespace {

constexpr std::string_view loopback_words =
    marked("This address works only on this machine. Friends need the relay's "
           "address on your network.");

std::string link_of(const Services& services) {
    const Room& room = room_of(services);
    return room_link(room.relay(), room.code(),
                     services.sessions.is_in_browser() ? services.settings().page_address : "");
}

std::string_view heading_for(const Trouble& trouble) {
    switch (trouble.kind) {
    case Trouble::Kind::relay:
        return tr("No connection");
    case Trouble::Kind::no_such_room:
        return tr("No such room");
    case Trouble::Kind::room_is_full:
        return tr("The room is full");
    case Trouble::Kind::version:
        return tr("Another version");
    default:
        return tr("Out of the room");
    }
}

Page room_trouble_page(const Services& services, const Trouble& trouble) {
    Layout layout{services.look, std::string{heading_for(trouble)}, 600};
    layout.paragraph(trouble.words);
    layout.take(12);
    layout.pin();
    const auto try_again = [&services] { services.together.enter(services, visit_of(services).entry); };
    layout.grid({{.label = tr("Try again"), .press = doing(try_again)},
                 {.label = tr_in("a button that leaves a page", "Back"), .press = close_screen}},
                2);
    return layout.finish();
}

void show_link_as_qr_code(const Services& services, const Rect& area, Page& page) {
    if (const std::optional<QrCode> code = qr_code_of(link_of(services))) {
        draw_qr_code(page.art, *code, area, {page.size}, Size{services.screen.size});
    }
}

/// Writes the room's code from the top of `area`, and gives what is left.
Rect show_room_code(const Services& services, const Rect& area, float size, Page& page) {
    const float x = area.centre().x;
    write_within(page.art, tr("ROOM CODE"), {x, area.min.y + 10},
                 {9.5f, {page.palette[Ink::faint], 0.8f, 0}, Align::centre, 2}, area.size().x);
    write_within(page.art, spaced_room_code(room_of(services).code()), {x, area.min.y + 25 + size / 2},
                 {size, {page.palette[Ink::accent], 1.3f, 0.8f}, Align::centre, 1.3f}, area.size().x);
    return {area.min + Vec2{0, 36 + size}, area.max};
}

void show_link(const Services& services, const Rect& area, float size, Page& page) {
    const bool is_loopback = room_of(services).relay().is_loopback();
    const Rect link{area.min, {area.max.x, area.min.y + 0.45f * area.size().y}};
    std::string words = link_of(services);
    write_block(words.insert(words.rfind('#'), "\n"), link,
                lettering(size, page.palette[Ink::ship], Align::centre), page.art);
    write_block(is_loopback ? translated(loopback_words) : tr("Friends scan this, or open the link."),
                {{area.min.x, link.max.y + 2}, area.max},
                lettering(size, page.palette[is_loopback ? Ink::hot : Ink::faint], Align::centre), page.art);
}

Page phrases_page(const Services& services, std::size_t closes) {
    // Translators: opens the phrases that a player can send to the room. At most 8 letters.
    Layout layout{services.look, tr("Say"), 520};
    std::vector<Item> items;
    for (const Phrase phrase : every<Phrase>()) {
        items.push_back(
            {.label = std::string{translated(phrase_words[phrase])}, .press = [&services, phrase, closes] {
                 room_of(services).say(phrase);
                 return Transition{.closes = closes};
             }});
    }
    items.push_back({.label = tr_in("a button that leaves a page", "Back"), .press = close_screen});
    layout.grid(items, 2);
    return layout.finish();
}

} // namespace

Page doorway_page(const Services& services) {
    const RoomVisit& visit = visit_of(services);
    const Room& room = visit.room;
    if (const std::optional<Trouble>& trouble = room.trouble()) {
        return room_trouble_page(services, *trouble);
    }
    const std::string code = spaced_room_code(room.code());
    std::pair<std::string, std::string> words{tr("Looking"), tr("Looking for room {code}.", code)};
    if (room.phase() == Room::Phase::waiting && room.is_reconnecting()) {
        words = {tr("No connection"), relay_trouble(room.relay(), {}).words};
    } else if (room.phase() == Room::Phase::connecting || room.is_reconnecting()) {
        words = {tr("Connecting"), tr("Connecting to the relay at {address}", room.relay().url())};
    } else if (room.phase() == Room::Phase::waiting) {
        words = {tr("A game is on"),
                 tr("Room {code} is in the middle of a game. Stay here, and you will have "
                    "a seat when it ends.",
                    code)};
    } else if (visit.entry.hosting) {
        words = {tr("Opening"), tr("Opening room {code}.", code)};
    }
    Layout layout{services.look, words.first, 600};
    layout.paragraph(words.second);
    layout.take(12);
    return layout.finish_with_back();
}

void show_invitation(const Services& services, const Rect& area, Page& page) {
    const Rect rest = show_room_code(services, area, 23, page);
    const Rect square{rest.min, rest.min + std::min(rest.size().x, rest.size().y - 84)};
    show_link_as_qr_code(services, square.moved({(rest.size().x - square.size().x) / 2, 0}), page);
    show_link(services, {{rest.min.x, square.max.y + 4}, rest.max}, 10, page);
}

Item copy_link_item(const Services& services) {
    return {.label = tr("Copy link"), .press = doing([&services] {
                                          services.tasks.copy = link_of(services);
                                          services.notices.add_brief(tr("The link has been copied."),
                                                                     Ink::accent);
                                      })};
}

Page invitation_page(const Services& services) {
    Page page = blank_page(services.look, untranslated("Invite"));
    page.field_brightness = 0.1f;
    const Rect area{{16, 16}, page.size - Vec2{16, services.by_touch() ? 16 : 38}};
    const float side = std::min(area.size().y, 0.54f * area.size().x);
    const Rect square = Rect{area.min, area.min + side}.moved({0, (area.size().y - side) / 2});
    const Rect panel{{square.max.x + 12, square.min.y}, {area.max.x, square.max.y}};
    show_link_as_qr_code(services, square, page);
    draw_panel(page.art, panel, page.palette);

    const Rect inside = panel.grown({-14, -10});
    const Rect buttons{{inside.min.x, inside.max.y - std::max(40.0f, page.finger + 6)}, inside.max};
    const bool narrow = is_narrow(page.size);
    const Rect rest =
        show_room_code(services, {inside.min + Vec2{0, narrow ? 14 : 70}, {inside.max.x, buttons.min.y}},
                       narrow ? 30 : 42, page);
    show_link(services, {rest.min + Vec2{0, 16}, {rest.max.x, std::min(rest.max.y, rest.min.y + 180)}},
              narrow ? 11 : 13, page);
    page.items.push_back(boxed(column(buttons, 0, 2), 14, copy_link_item(services)));
    page.items.push_back(
        boxed(column(buttons, 1, 2), 14,
              {.label = tr_in("a button that leaves a page", "Back"), .press = close_screen}));
    return page;
}

Item say_item(const Services& services, std::size_t closes) {
    return {.label = tr("Say"), .press = opening_page(phrases_page, services, closes)};
}

} // namespace kw
