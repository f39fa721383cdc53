#include "game/screens/screens.hpp"

#include "engine/core/text.hpp"
#include "game/screens/match_screens.hpp"
#include "game/screens/reading.hpp"
#include "game/screens/results_parts.hpp"
#include "game/screens/together/screens.hpp"
#include "game/screens/unlock_words.hpp"
#include "game/ui/medal_art.hpp"

#include <fmt/ranges.h>

namespace kw {
namespace {

std::string verdict(const PlaySession& session, std::optional<std::size_t> rank) {
    const League league = session.score().table().league;
    if (!session.keeper) {
        return "This run enters no table.";
    }
    if (!rank) {
        return session.keeper->score_to_beat() > 0
                   ? fmt::format("The best is {}.", Thousands{session.keeper->score_to_beat()})
                   : "";
    }
    if (league == League::daily) {
        return "The best of the day!";
    }
    if (league == League::assisted) {
        return fmt::format("Number {} in the assisted table ({}).", *rank, spell(session.score().assists));
    }
    return *rank == 1 ? "A new best score!" : fmt::format("Number {} in the top ten!", *rank);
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
    std::string words = medal == Medal::none
                            ? ""
                            : fmt::format("{} {} medal{} ", is_new ? "Your first" : "Worth a",
                                          medal_names[medal], is_new ? "!" : ".");
    if (medal < highest_medal_for(score)) {
        words += fmt::format("{} more for {}.", Thousands{needed->at(rank) - score.points},
                             medal_names.values[rank + 1]);
    } else if (medal < Medal::gold) {
        words += "Gold needs normal or hard.";
    }
    const Vec2 left = layout.take(32).centre() - Vec2{text_width(words, {12.5f}) / 2 - 18, 0};
    draw_medal(layout.page.art, left - Vec2{24, 0}, 13, std::max(1, static_cast<int>(medal)),
               medal != Medal::none);
    layout.write(words, left, 12.5f, is_new ? Ink::accent : Ink::text);
}

/// What else the run has come to: its race, its streak and its feats.
std::string news_of(const PlaySession& session, const Services& services) {
    std::string news;
    if (session.ghost) {
        const std::int64_t lead = session.score().points - session.ghost->replay()->ending.status.points();
        news += lead == 0 ? "A dead heat with the ghost. "
                          : fmt::format("{} by {}. ", lead > 0 ? "You beat the ghost" : "The ghost won",
                                        Thousands{std::abs(lead)});
    }
    if (const int days = streak_of(services.profile.progress(), services.sessions.today()).days;
        session.score().daily && days > 0) {
        news += fmt::format("Daily streak: {}. ", tr_n("{n} day", "{n} days", days));
    }
    std::vector<std::string_view> feats;
    for (const Feat* feat : session.keeper ? session.keeper->new_feats() : std::span<const Feat* const>{}) {
        feats.push_back(feat->title);
    }
    constexpr std::size_t most_named = 4;
    if (feats.size() > most_named) {
        news += fmt::format("{} feats earned, which the Progress page lists.", feats.size());
    } else if (!feats.empty()) {
        news += fmt::format("{} earned: {}. ", feats.size() == 1 ? "Feat" : "Feats", fmt::join(feats, ", "));
    }
    return news;
}

Transition show_replay_file(const Services& services, const std::string& name) {
    return when_read(services, find_replay(services.profile, name), "", [&services](const Path& path) {
        services.notices.add(
            fmt::format("The replay is {}, in {}", name_of(path.filename()), name_of(path.parent_path())));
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
    add("Play again", [&services, session] { return restart(services, *session); });
    if (const Mode* mode = session->run().setup().mode;
        services.sessions.setup_for({mode}).ships().size() > 1) {
        add("Ships", opening_ships_page(services, *mode));
    }
    if (keeper != nullptr) {
        add("Last ten seconds",
            [=, &services] { return open_screen(last_seconds_screen(services, keeper->replay(), 10)); });
        add("Watch the replay",
            [=, &services] { return open_screen(viewer_screen(services, keeper->replay())); });
    } else if (session->taken_from) {
        add("Back to the replay",
            [=, &services] { return open_screen(viewer_screen(services, *session->taken_from)); });
    }
    if (keeper != nullptr && keeper->rank()) {
        add(score.name.empty() ? "Enter your name" : "Name: " + shown_name(score.name),
            opening(name_screen, services, session));
    }
    add("Scores", opening_page(scores_page, services, score.table(), score.run));
    if (services.sessions.is_in_browser()) {
        add("Link to this game",
            doing([&services, session] { services.tasks.link = session->run().setup(); }));
        if (keeper != nullptr) {
            add("Download", doing([&services, keeper] { services.tasks.download = keeper->replay(); }));
        }
    } else if (keeper != nullptr && is_worth_a_replay(session->run().status())) {
        add("Replay folder", [&services, name = score.run] { return show_replay_file(services, name); });
    }
    layout.page.back = [&services] { return close_all().then_open(title_screen(services)); };
    add("Title", layout.page.back);
    layout.grid(buttons, std::max<std::size_t>(3, (buttons.size() + 1) / 2));
}

} // namespace

Item replay_folder_item(const Services& services, const std::string& run) {
    return {.label = "Replay folder", .press = [&services, run] { return show_replay_file(services, run); }};
}

Page results_page(const Services& services, PlaySession* session) {
    if (session->run().setup().mode->versus) {
        return match_results_page(services, session);
    }
    const Run& run = session->run();
    const Results results = run.simulation().results(run.status());
    const auto rank = session->keeper ? session->keeper->rank() : std::nullopt;
    const bool has_route = !results.route.taken.empty();
    Layout layout{services.look, std::string{run.ending_title()}, has_route ? 900.0f : 720.0f};
    layout.page.shortcut = [&services, session](const Input& input) {
        const bool restarts = !input.move && !input.is_click() && asks_for_restart(services, input);
        return restarts ? restart(services, *session) : stay();
    };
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
    show_run_figures(run, results, names_in(services, *session), layout);
    list_build(run, names_in(services, *session), layout);
    if (plot_is_last) {
        plot_score(run, layout);
    }
    const std::string loadout = spell(run.setup().loadout());
    layout.write(fmt::format("Seed {}{}{}", run.setup().seed, loadout.empty() ? "" : ", ", loadout),
                 layout.take(18).centre(), 10.5f, Ink::faint, Align::centre);
    layout.take(4);
    if (session->online) {
        const Score& score = session->score();
        add_online_results(
            services, session,
            {{.label = "Scores", .press = opening_page(scores_page, services, score.table(), score.run)}},
            layout);
    } else {
        layout.pin();
        add_buttons(services, session, layout);
    }
    return layout.finish();
}

} // namespace kw
