// The ways into a room: the Play together page, a link, and the launch.
#include "engine/core/text.hpp"
#include "game/online/room_code.hpp"
#include "game/screens/share_address.hpp"
#include "game/screens/together/screens.hpp"
#include "game/session/arena_order.hpp"

namespace kw {
namespace {

Item relay_item(const Services& services, std::string label) {
    const auto take = [&services](std::string_view typed) {
        if (looks_like_room_link(typed)) {
            return close_screen().then(follow_room_link(services, typed));
        }
        services.profile.change_setting(
            &Settings::relay,
            typed.empty() ? "" : services.together.reachable(read_relay_address(typed)).url());
        services.together.prefer_setting();
        return close_screen();
    };
    const AddressForm form{
        tr("Relay"),
        services.sessions.is_in_browser()
            ? tr("Type or paste a relay's address, such as wss://relay.example.org, or the "
                 "link to a friend's room.")
            : tr("Type or paste a relay's address, such as mqtt://192.168.1.5:1883, or the "
                 "link to a friend's room."),
        services.settings().relay, take};
    return {.label = std::move(label), .press = opening(address_screen, services, form)};
}

void explain_relays(const Services& services, Layout& layout) {
    layout.paragraph(tr("Online play goes through a relay: a small server that one of you runs."));
    layout.take(8);
    // Translators: scripts/host and docs/relay.md are the names of files.
    layout.paragraph(tr("On one network, run scripts/host from Kirkwood's source."), Ink::ship);
    layout.paragraph(tr("Far apart, it must be on the internet: see docs/relay.md in the manual."),
                     Ink::ship);
    layout.take(8);
    layout.paragraph(tr("On one screen, Crossing and Duel need no relay."), Ink::faint);
    layout.take(12);
    layout.pin();
    layout.grid({relay_item(services, tr("Enter a relay")),
                 {.label = tr("Paste a link"), .press = doing([&services] { services.tasks.paste = true; })},
                 {.label = tr_in("a button that leaves a page", "Back"), .press = close_screen}},
                3);
}

/// A large button, with a line that says what it is for.
void add_way_in(Item item, std::string_view words, const Rect& area, Layout& layout) {
    item.drop = -13;
    layout.add(boxed(area, 22, std::move(item)));
    layout.write(words, area.centre() + Vec2{0, 21}, 10.5f, Ink::text, Align::centre, area.size().x - 20);
}

/// `code` is what Join starts with.
Page together_page(const Services& services, const std::string& code) {
    Layout layout{services.look, tr("Play together"), 640};
    const std::optional<RelayAddress> relay = services.together.relay(services.settings());
    if (!relay) {
        explain_relays(services, layout);
        return layout.finish();
    }
    const auto host = [&services, relay = *relay] {
        return enter_room(services,
                          {relay, services.together.new_code(), usual_hosting(services, find_mode("duel"))});
    };
    layout.paragraph(tr("Crossing or Duel, for two to four on different machines."));
    layout.take(6);
    const Rect ways = layout.take(96);
    add_way_in({.label = tr_in("a verb: to open a room", "Host"), .press = host},
               tr("Open a room, and send its link"), column(ways, 0, 2), layout);
    add_way_in({.label = tr("Join"), .press = opening(join_screen, services, *relay, code)},
               tr("Enter a friend's code"), column(ways, 1, 2), layout);
    layout.page.first_focus = code.empty() ? 0 : 1;
    const Rect strip = layout.take(30);
    layout.write(tr("Relay: {address}", printable(relay->url(), 80)), strip.centre(), 11.5f, Ink::ship,
                 Align::centre, strip.size().x);
    layout.pin();
    layout.grid({own_name_item(services, [] {}),
                 relay_item(services, tr("Change the relay")),
                 {.label = tr_in("a button that leaves a page", "Back"), .press = close_screen}},
                3);
    return layout.finish();
}

/// Nothing is sent to the relay until Connect is pressed.
Page agreement_page(const Services& services, const RoomEntry& entry) {
    const std::string code = spaced_room_code(entry.code);
    Layout layout{services.look, entry.hosting ? tr("Open a room?") : tr("Join a room?"), 600};
    // Translators: the address follows, on the next line.
    layout.paragraph(tr("This link leads to room {code}, on the relay at", code));
    layout.take(6);
    layout.paragraph(services.together.reachable(entry.relay).url(), Ink::accent, Align::centre, 15);
    layout.take(6);
    layout.paragraph(
        services.together.is_trusted(entry.relay, services.settings())
            ? tr("Joining closes what you have open.")
            : tr("Its owner will see your network address and your name. Your settings stay as they are."),
        Ink::faint, Align::centre, 11.5f);
    layout.take(10);
    layout.pin();
    const auto connect = [&services, entry] {
        Transition lobby = enter_room(services, entry);
        return lobby.stays() ? stay() : leave_room(services).then(std::move(lobby));
    };
    layout.grid({{.label = tr("Connect"), .press = connect}, {.label = tr("Cancel"), .press = close_screen}},
                2);
    return layout.finish();
}

Transition enter_or_ask(const Services& services, const RoomEntry& entry, bool asks) {
    return asks || !services.together.is_trusted(entry.relay, services.settings())
               ? open_page(agreement_page, services, entry)
               : enter_room(services, entry);
}

Hosting launched_hosting(const Services& services, const Launch& launch) {
    Hosting hosting = usual_hosting(services, find_mode("duel"));
    if (std::optional<RunChoice> game = services.sessions.asked_game(); game && plays_online(*game->mode)) {
        game->stage = game->any_arena ? hosting.setup.stage : game->stage;
        hosting.setup = services.sessions.setup_for(*game);
        hosting.any_arena = game->any_arena;
    }
    hosting.seats = launch.online.seats.value_or(hosting.setup.mode->most_players_in(hosting.setup.rules));
    hosting.bots = launch.seats;
    hosting.bots_give_way = !launch.online.seats;
    hosting.may_be_open = !launch.online.room.empty();
    return hosting;
}

} // namespace

Item play_together_item(const Services& services) {
    return {.label = tr("Play together"),
            .help = tr("Online, with friends on other machines."),
            .press = opening_page(together_page, services, std::string{})};
}

Hosting usual_hosting(const Services& services, const Mode& mode) {
    RunChoice game{
        .mode = &mode, .players = 2, .loadout = Loadout{.danger = services.sessions.loadout(mode).danger}};
    game.stage = mode.versus ? arena_after(services.sessions.last_stage(), Goal::last_ship) : nullptr;
    return {.setup = services.sessions.setup_for(game), .any_arena = mode.versus};
}

Transition enter_room(const Services& services, RoomEntry entry) {
    try {
        services.together.enter(services, std::move(entry));
    } catch (const Failure& refusal) {
        services.notices.add(refusal.what());
        return stay();
    }
    return open_screen(lobby_screen(services));
}

Transition leave_room(const Services& services) {
    return close_all().then_open(title_screen(services));
}

Transition follow_room_link(const Services& services, std::string_view link, bool would_interrupt) {
    const Invitation invitation = read_invitation(link);
    const std::optional<RelayAddress> relay =
        invitation.relay ? invitation.relay : services.together.relay(services.settings());
    if (!relay) {
        throw Failure(tr("it names no relay, and none is set"));
    }
    RoomEntry entry{*relay, invitation.code};
    if (invitation.hosts) {
        entry.hosting.emplace(usual_hosting(services, find_mode("duel"))).may_be_open = true;
    }
    return enter_or_ask(services, entry, would_interrupt);
}

Transition open_launched_room(const Services& services, const Launch& launch) {
    const Launch::Online& asked = launch.online;
    const std::optional<RelayAddress> relay =
        asked.relay ? asked.relay : services.together.relay(services.settings());
    if (!relay) {
        return open_page(together_page, services, asked.room);
    }
    return enter_or_ask(
        services,
        {.relay = *relay,
         .code = asked.room.empty() ? services.together.new_code() : asked.room,
         .hosting = asked.hosts ? std::optional{launched_hosting(services, launch)} : std::nullopt,
         .first_seed = launch.keep_seed ? std::optional{launch.setup.seed} : std::nullopt,
         .starts_when_full = asked.hosts && asked.seats,
         .autopilot = launch.autopilot},
        false);
}

} // namespace kw
