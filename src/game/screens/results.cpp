#include "game/screens/screens.hpp"

#include "engine/core/text.hpp"
#include "game/screens/joining.hpp"
#include "game/screens/match_screens.hpp"
#include "game/screens/reading.hpp"
#include "game/screens/results_parts.hpp"
#include "game/screens/together/screens.hpp"
#include "game/screens/unlock_words.hpp"
#include "game/session/stored_runs.hpp"
#include "game/ui/medal_art.hpp"

namespace kw {
namespace {

std::string verdict(const PlaySession& session, std::optional<std::size_t> rank) {
    const League league = session.score().table().league;
    if (!session.keeper) {
        return tr("This run enters no table.");
    }
    if (!rank) {
        return session.keeper->score_to_beat() > 0
                   ? tr("The best is {score}.", Thousands{session.keeper->score_to_beat()})
                   : "";
    }
    if (league == League::daily) {
        return tr("The best of the day!");
    }
    if (league == League::assisted) {
        // Translators: {rank} is a place in a table of scores. {assists} is such as "auto-fire".
        return tr("Number {rank} in the assisted table ({assists}).", *rank, spell(session.score().assists));
    }
    return *rank == 1 ? tr("A new best score!") : tr("Number {rank} in the top ten!", *rank);
}

/// `medal` is not none.
std::string_view worth_words(Medal medal, bool is_new) {
    if (medal == Medal::bronze) {
        return is_new ? tr("Your first bronze medal!") : tr("Worth a bronze medal.");
    }
    if (medal == Medal::silver) {
        return is_new ? tr("Your first silver medal!") : tr("Worth a silver medal.");
    }
    return is_new ? tr("Your first gold medal!") : tr("Worth a gold medal.");
}

/// What the medal above `held` takes.
std::string next_medal_words(Medal held, Thousands points) {
    if (held == Medal::none) {
        // Translators: the points still needed for a medal.
        return tr("{points} more for bronze.", points);
    }
    return held == Medal::bronze ? tr("{points} more for silver.", points)
                                 : tr("{points} more for gold.", points);
}

/// The medal that this score is worth, and what the next one takes.
void show_medal(const PlaySession& session, Layout& layout) {
    const Score& score = session.score();
    const auto needed = session.keeper ? medal_scores_for(score) : std::nullopt;
    if (!needed) {
        return;
    }
    const Medal medal = medal_for(score);
    const auto rank = static_cast<std::size_t>(medal);
    const bool is_new = medal > session.keeper->progress_before().medal;
    std::string words = medal == Medal::none ? "" : fmt::format("{} ", worth_words(medal, is_new));
    if (medal < highest_medal_for(score)) {
        words += next_medal_words(medal, {needed->at(rank) - score.points});
    } else if (medal < Medal::gold) {
        // Translators: a gold medal needs the normal or the hard difficulty.
        words += tr("Gold needs normal or hard.");
    }
    const Rect strip = layout.take(32);
    const float room = strip.size().x - 40;
    const Vec2 left = strip.centre() - Vec2{std::min(room, text_width(words, {12.5f})) / 2 - 18, 0};
    draw_medal(layout.page.art, left - Vec2{24, 0}, 13, std::max(1, static_cast<int>(medal)),
               medal != Medal::none);
    layout.write(words, left, 12.5f, is_new ? Ink::accent : Ink::text, Align::left, room);
}

std::string race_words(const PlaySession& session) {
    if (!session.ghost) {
        return "";
    }
    const std::int64_t lead = session.score().points - session.ghost->replay()->ending.status.points();
    if (lead == 0) {
        return tr("A dead heat with the ghost.");
    }
    return lead > 0 ? tr("You beat the ghost by {points}.", Thousands{lead})
                    : tr("The ghost won by {points}.", Thousands{-lead});
}

/// What else the run has come to: its race, its streak and its feats.
std::string news_of(const PlaySession& session, const Services& services) {
    const int days = streak_of(services.profile.progress(), services.sessions.today()).days;
    const bool has_streak = session.score().daily && days > 0;
    return join_sentences({race_words(session),
                           has_streak ? tr_n("Daily streak: {n} day.", "Daily streak: {n} days.", days) : "",
                           new_feats_words(session, 4)});
}

Transition show_replay_file(const Services& services, const std::string& name) {
    return when_read(services, find_replay(services.profile, name), "", [&services](const Path& path) {
        services.notices.add(
            tr("The replay is {file}, in {folder}", name_of(path.filename()), name_of(path.parent_path())));
        services.tasks.open_folder = path.parent_path();
        return stay();
    });
}

void add_buttons(const Services& services, PlaySession* session, Layout& layout) {
    const Score& score = session->score();
    RunKeeper* const keeper = session->keeper.get();
    std::vector<Item> buttons;
    const auto add = [&](std::string label, std::function<Transition()> press) {
        buttons.push_back({.label = std::move(label), .press = std::move(press)});
    };
    add(tr("Play again"), [&services, session] { return restart(services, *session); });
    if (const Mode* mode = session->run().setup().mode;
        services.sessions.setup_for({mode}).ships().size() > 1) {
        add(tr("Ships"), opening_ships_page(services, *mode));
    }
    if (keeper != nullptr) {
        add(tr("Last ten seconds"),
            [=, &services] { return open_screen(last_seconds_screen(services, keeper->replay(), 10)); });
        add(tr("Watch the replay"),
            [=, &services] { return open_screen(viewer_screen(services, keeper->replay())); });
    } else if (session->taken_from) {
        add(tr("Back to the replay"),
            [=, &services] { return open_screen(viewer_screen(services, *session->taken_from)); });
    }
    if (keeper != nullptr && keeper->rank()) {
        add(name_button_words(score.name), opening(name_screen, services, session));
    }
    add(tr("Scores"), opening_page(scores_page, services, score.table(), score.run));
    if (services.sessions.is_in_browser()) {
        add(tr("Link to this game"),
            doing([&services, session] { services.tasks.link = session->run().setup(); }));
        if (keeper != nullptr) {
            add(tr("Download"), doing([&services, keeper] { services.tasks.download = keeper->replay(); }));
        }
    } else if (keeper != nullptr && is_worth_a_replay(session->run().status())) {
        add(tr("Replay folder"), [&services, name = score.run] { return show_replay_file(services, name); });
    }
    layout.page.back = [&services] { return close_all().then_open(title_screen(services)); };
    add(tr_in("the first screen", "Title"), layout.page.back);
    layout.grid(buttons, std::max<std::size_t>(3, (buttons.size() + 1) / 2));
}

/// `begin_block` is called before each of the parts below the medal.
Page lay_out_results(const Services& services, PlaySession* session,
                     const std::function<void(Layout&)>& begin_block) {
    const Run& run = session->run();
    const Results results = run.simulation().results(run.status());
    const auto rank = session->keeper ? session->keeper->rank() : std::nullopt;
    const bool has_route = !results.route.taken.empty();
    Layout layout{services.look, std::string{translated(run.ending_title())}, has_route ? 900.0f : 720.0f};
    layout.page.shortcut =
        restart_shortcut(services, [&services, session] { return restart(services, *session); });
    layout.write(fmt::format("{}", Thousands{run.status().points()}), layout.take(52).centre(), 36, Ink::text,
                 Align::centre);
    for (const auto& [words, ink] : {std::pair{results.story, Ink::text},
                                     {opened_words(*session, services.profile), Ink::accent},
                                     {verdict(*session, rank), rank ? Ink::accent : Ink::faint},
                                     {news_of(*session, services), Ink::accent},
                                     {nearest_words(*session, results.route, services.profile), Ink::ship}}) {
        if (!words.empty()) {
            layout.paragraph(words, ink);
        }
    }
    show_medal(*session, layout);
    begin_block(layout);
    // With large text the first screenful would end across the plot.
    const bool plot_is_last = is_narrow(layout.page.size);
    if (has_route) {
        const Rect strip = layout.take(96).grown({0, -3});
        show_ships_and_route(run, results.route, part(strip, 0, plot_is_last ? 1 : 0.72f), layout.page);
        if (!plot_is_last) {
            plot_score(run, layout, part(strip, 0.73f, 1));
        }
    } else if (!plot_is_last) {
        plot_score(run, layout);
    }
    begin_block(layout);
    show_run_figures(run, results, names_in(services, *session), layout);
    begin_block(layout);
    list_build(run, names_in(services, *session), layout);
    begin_block(layout);
    if (plot_is_last) {
        plot_score(run, layout);
    }
    begin_block(layout);
    // Translators: the number that a game's randomness starts from.
    layout.write(join_list({tr("Seed {seed}", run.setup().seed), spell(run.setup().loadout())}),
                 layout.take(18).centre(), 10.5f, Ink::faint, Align::centre);
    layout.take(4);
    if (session->online) {
        const Score& score = session->score();
        add_online_results(
            services, session,
            {{.label = tr("Scores"), .press = opening_page(scores_page, services, score.table(), score.run)}},
            layout);
    } else {
        layout.pin();
        add_buttons(services, session, layout);
    }
    return layout.finish();
}

} // namespace

Item replay_folder_item(const Services& services, const std::string& run) {
    return {.label = tr("Replay folder"),
            .press = [&services, run] { return show_replay_file(services, run); }};
}

Page results_page(const Services& services, PlaySession* session) {
    if (session->run().setup().mode->versus) {
        return match_results_page(services, session);
    }
    constexpr float least_piece = 56; // Less of a block than this height says nothing.
    std::vector<float> tops;
    Page page =
        lay_out_results(services, session, [&](Layout& layout) { tops.push_back(layout.take(0).min.y); });
    const float fold = page.view.size().y;
    const auto past_fold = std::ranges::upper_bound(tops, fold);
    if (page.overflow == 0 || past_fold == tops.begin() || fold - *std::prev(past_fold) > least_piece) {
        return page;
    }
    // The block that the first screenful would end in starts below it.
    return lay_out_results(services, session, [fold, cut = *std::prev(past_fold)](Layout& layout) {
        layout.take(layout.take(0).min.y == cut ? fold - cut : 0);
    });
}

} // namespace kw
