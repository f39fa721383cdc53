#include "engine/core/text.hpp"
#include "game/screens/match_screens.hpp"
#include "game/screens/reading.hpp"

#include <fmt/ranges.h>

namespace kw {
namespace {

/// Such as " (lives = 9, thrust = 400)". Empty if this build's own config.hpp has all the same changes.
std::string changes_in_brackets(Setup setup) {
    constexpr std::size_t most_named = 4;
    std::vector<std::string> changes;
    setup.choose(Difficulty::normal); // These are choices, which count as no change.
    setup.choose(Loadout{});
    setup.choose_teams(false);
    setup.choose(Seats{});
    for (const Constant& constant : changed_constants(setup)) {
        const std::string_view name = constant.key.substr(constant.group().size() + 1);
        changes.push_back(fmt::format("{} = {}", name, spell(constant, constant.value)));
    }
    if (const std::size_t count = changes.size(); count > most_named + 1) {
        changes.resize(most_named);
        changes.push_back(fmt::format("and {} more", count - most_named));
    }
    return changes.empty() ? "" : fmt::format(" ({})", fmt::join(changes, ", "));
}

} // namespace

Page replays_page(const Services& services, const std::vector<StoredRun>& runs) {
    Layout layout{services.look, "Replays", runs.size() > 10 ? 900.0f : 560.0f};
    const std::size_t rows = std::max<std::size_t>(10, layout.is_squeezed() ? runs.size() : 0);
    std::vector<Rect> strips;
    for (std::size_t i = 0; i < runs.size(); ++i) {
        if (i < rows) {
            strips.push_back(layout.take_for_items(33, 3));
        }
        const Replay& replay = runs[i].replay;
        const Mode& mode = *replay.setup.mode;
        layout.add({.rect = column(strips[i % rows], i / rows, runs.size() > rows ? 2 : 1, 3),
                    .label = fmt::format("{}  {}{}", start_words(replay),
                                         mode.versus ? std::string{mode.title} : mode_words(replay.setup),
                                         replay.daily ? ", daily" : ""),
                    .value = outcome_words(replay),
                    .help = mode.versus ? run_words(replay) + '.'
                                        : fmt::format("{}. Watch it, or race it.", run_words(replay)),
                    .size = 12.5f,
                    .press = [&services, name = runs[i].name] { return watch_stored(services, name); }});
    }
    if (runs.empty()) {
        layout.paragraph(
            fmt::format("Your last twenty runs will be here.{}",
                        services.by_touch() ? "" : " You can also drop a .kwr file on the window."));
        layout.take(10);
    }
    if (!services.sessions.is_in_browser()) {
        return layout.finish_with_back();
    }
    layout.pin();
    const auto pick = doing([&services] { services.tasks.pick_replay = true; });
    layout.grid({{.label = "Open a file", .press = pick}, {.label = "Back", .press = close_screen}}, 2);
    return layout.finish();
}

std::string run_words(const Replay& replay) {
    const Status& status = replay.ending.status;
    const std::string time = clock_words(status.tick / replay.setup.mode->ticks_per_second);
    const std::string assists = replay.assists.any() ? ", " + spell(replay.assists) : "";
    if (replay.setup.mode->versus) {
        const Stage& arena = *replay.setup.played_stage();
        return fmt::format("{}, {}, {}, {}{}", game_title(arena), arena.title, wins_words(replay.standing),
                           time, assists);
    }
    const auto difficulty = replay.setup.difficulty();
    const std::string loadout = spell(replay.setup.loadout());
    return fmt::format("{} points, {} {}, {}{}{}{}", Thousands{status.points()},
                       lowered(replay.setup.mode->level_title), status.level, time,
                       difficulty ? fmt::format(", {}", difficulty_names[*difficulty]) : "",
                       loadout.empty() ? "" : ", " + loadout, assists);
}

std::string mode_words(const Setup& setup) {
    constexpr std::array<std::string_view, max_players> forms{"{}", "{} for two", "{} for three",
                                                              "{} for four"};
    return fmt::format(fmt::runtime(forms.at(setup.players - 1)), setup.mode->title);
}

std::string outcome_words(const Replay& replay) {
    const Status& status = replay.ending.status;
    if (!replay.setup.mode->versus) {
        return fmt::format("{}", Thousands{status.points()});
    }
    return status.over ? winner_words(replay.setup.seats(), replay.standing, true)
                       : wins_words(replay.standing);
}

std::string start_words(const Replay& replay) {
    const LocalTime start = local_time_of(replay.started);
    return fmt::format("{} {:02}:{:02}", spell(start.date), start.hour, start.minute);
}

std::string assist_words(const Replay& replay) {
    std::vector<std::string> parts;
    if (replay.assists.tuned) {
        parts.push_back("changed constants" + changes_in_brackets(replay.setup));
    }
    if (replay.assists.autofire) {
        parts.emplace_back("auto-fire");
    }
    if (replay.assists.slowed) {
        parts.emplace_back("a lower speed");
    }
    return fmt::format("{}", fmt::join(parts, " and "));
}

} // namespace kw
