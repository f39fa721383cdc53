// The pages over an online game: its menu, what has stopped it, and the foot of its results.
#include "game/online/room_code.hpp"
#include "game/screens/together/screens.hpp"
#include "game/session/finished_runs.hpp"

#include <fmt/ranges.h>

namespace kw {
namespace {

/// Closes a page and the game under it.
Transition back_to_lobby(const Services& services) {
    visit_of(services).stay_in_lobby();
    return {.closes = 2};
}

Page leave_game_page(const Services& services, PlaySession* session) {
    Layout layout{services.look, tr("Leave this game?"), 600};
    layout.page.shows_hud = true;
    layout.button(tr("Keep playing"), [] { return Transition{.closes = 2}; });
    const auto leave = [&services, session] {
        end_online_game(services, *session);
        return leave_room(services);
    };
    layout.button(tr("Leave"), leave,
                  tr("A bot takes your ship. To take it back, join room {code} again.",
                     spaced_room_code(room_of(services).code())));
    return layout.finish();
}

StoredRun confirmed_run(PlaySession& session) {
    return {session.score().run, session.online->replay()};
}

/// Writes the tick beside the replay. It gives the words for where they are.
std::string keep_difference(const Services& services, PlaySession& session, int tick) {
    DataFolder& folder = services.profile.folder;
    if (services.sessions.is_in_browser() || !folder.writable()) {
        return services.sessions.is_in_browser() ? tr("Download gives the replay, and a note of the tick.")
                                                 : tr("Nothing can be saved at present.");
    }
    return tr("The replay and a note of the tick are {name}.kwr and .txt, in {folder}", session.score().run,
              name_of(keep_with_note(services.profile, confirmed_run(session),
                                     difference_note(session.online->confirmed().summary(), tick))));
}

Page game_trouble_page(const Services& services, PlaySession* session, const Trouble& trouble,
                       const std::string& kept) {
    const bool is_out_of_step = trouble.kind == Trouble::Kind::out_of_step;
    // Translators: a heading: the players' machines no longer agree about the game.
    Layout layout{services.look, is_out_of_step ? tr("Out of step") : tr("The game has stopped"), 680};
    layout.paragraph(trouble.words);
    layout.take(8);
    layout.paragraph(kept, Ink::ship, Align::centre, 11.5f);
    layout.take(10);
    layout.pin();
    std::vector<Item> buttons{
        {.label = tr("Lobby"), .press = [&services] { return back_to_lobby(services); }},
        {.label = tr("Results"), .press = close_screen}};
    if (is_out_of_step && services.sessions.is_in_browser()) {
        buttons.push_back(
            {.label = tr("Download"), .press = doing([&services, session, tick = trouble.tick] {
                                          services.tasks.download = session->online->replay();
                                          services.tasks.download_text = {
                                              session->score().run + ".txt",
                                              difference_note(session->online->confirmed().summary(), tick)};
                                      })});
    }
    buttons.push_back({.label = tr("Leave"), .press = [&services] { return leave_room(services); }});
    layout.page.back = buttons.front().press;
    layout.grid(buttons, buttons.size());
    return layout.finish();
}

/// What stands between this machine and the next game, or else who wants one.
std::string again_words(const Room& room) {
    if (const std::optional<Trouble>& trouble = room.trouble()) {
        return trouble->words;
    }
    const std::vector<RoomSeat> seats = room.seats();
    std::vector<std::string> keen;
    bool has_asked = false;
    for (std::size_t i = 0; i < seats.size(); ++i) {
        if (seats[i].wants_again && seats[i].person == 0) {
            keen.push_back(name_in_seat(seats[i], i));
            has_asked |= seats[i].seat == Seat::device;
        }
    }
    if (room.is_reconnecting()) {
        return tr("Reconnecting to the relay.");
    }
    if (room.is_host() && room.why_no_start() &&
        std::ranges::count(seats, Seat::remote, &RoomSeat::seat) == 0) {
        return tr("The others have left. In the lobby you can invite friends, or add a bot.");
    }
    if (const std::optional<std::string> refusal = room.why_no_start();
        refusal && has_asked && room.is_host()) {
        return *refusal;
    }
    const std::string keen_list = fmt::format("{}", fmt::join(keen, ", "));
    if (has_asked && !room.is_host()) {
        return tr("Waiting for the host. Ready for another: {players}.", keen_list);
    }
    if (!keen.empty()) {
        return tr("Ready for another: {players}.", keen_list);
    }
    return room.is_host() ? tr("You are the host. Play again starts the next game for everyone.")
                          : tr("The host starts the next game. Play again tells them that you are ready.");
}

} // namespace

std::vector<Item> online_menu(const Services& services, PlaySession* session, Layout& layout) {
    const Room& room = room_of(services);
    layout.paragraph(room.is_reconnecting() ? tr("Reconnecting to the relay.")
                                            : tr("A bot flies your ship until you resume."),
                     Ink::accent);
    layout.paragraph(tr("Room {code}", spaced_room_code(room.code())), Ink::ship);
    layout.take(8);
    layout.page.poll = [session] { return session->has_ended() ? close_screen() : stay(); };
    return {say_item(services, 2),
            {.label = tr("Invite"), .press = opening_page(invitation_page, services)},
            {.label = tr("Options"),
             .press = opening_page(options_page, services, services.controls.scheme_of(0))},
            {.label = tr("Leave"), .press = opening_page(leave_game_page, services, session)}};
}

void end_online_game(const Services& services, PlaySession& session) {
    session.end();
    if (session.keeper && session.run().status().tick > 0) {
        keep_with_note(services.profile, confirmed_run(session), "");
    }
}

Transition open_trouble_page(const Services& services, PlaySession* session, const Trouble& trouble) {
    std::string kept;
    if (trouble.kind == Trouble::Kind::out_of_step) {
        kept = keep_difference(services, *session, trouble.tick);
    } else if (!session->keeper || session->run().status().tick == 0 || !services.profile.folder.writable()) {
        kept = tr("Nothing of this game has been kept.");
    } else if (trouble.kind == Trouble::Kind::timed_out && session->keeper->can_be_continued()) {
        kept = tr(
            "The run is saved. The title will offer to continue it, with every ship flown at this machine.");
    } else {
        end_online_game(services, *session);
        kept = tr("The game counts as far as it went, and its replay is kept.");
    }
    return open_page(game_trouble_page, services, session, trouble, kept);
}

void add_online_results(const Services& services, PlaySession* session, std::vector<Item> extras,
                        Layout& layout) {
    const auto play_again = doing([&services] { visit_of(services).play_again(); });
    const auto to_lobby = [&services] { return back_to_lobby(services); };
    std::vector<Item> buttons{{.label = tr("Play again"), .press = play_again},
                              {.label = tr("Lobby"), .press = to_lobby},
                              say_item(services)};
    if (RunKeeper* const keeper = session->keeper.get()) {
        // Translators: a button that shows the replay.
        buttons.push_back({.label = tr("Replay"), .press = [&services, keeper] {
                               return open_screen(viewer_screen(services, keeper->replay()));
                           }});
    }
    std::ranges::move(extras, std::back_inserter(buttons));
    buttons.push_back({.label = tr("Leave"), .press = [&services] { return leave_room(services); }});

    // A page's art scrolls, and its help does not.
    for (Item& button : buttons) {
        button.help = again_words(room_of(services));
    }
    layout.page.back = to_lobby;
    layout.page.shortcut = restart_shortcut(services, play_again);
    layout.pin();
    layout.grid(buttons, buttons.size());
}

} // namespace kw
