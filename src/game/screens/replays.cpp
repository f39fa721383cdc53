#include "engine/core/text.hpp"
#include "game/screens/date_words.hpp"
#include "game/screens/joining.hpp"
#include "game/screens/match_screens.hpp"
#include "game/screens/reading.hpp"
#include "modes/names_shown.hpp"

#include <fmt/ranges.h>

namespace kw {
namespace {

/// Such as "changed constants (lives = 9, thrust = 400)". It lists none if this build's own config.hpp has
/// all the same changes.
std::string changed_constants_words(Setup setup) {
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
        // Translators: ends a list of changed constants.
        changes.push_back(tr("and {count} more", count - most_named));
    }
    return changes.empty()
               // Translators: the {assists} of "This run was played with {assists}."
               ? tr_in("played with", "changed constants")
               : fmt::format("{} ({})", tr_in("played with", "changed constants"), fmt::join(changes, ", "));
}

} // namespace

Page replays_page(const Services& services, const std::vector<StoredRun>& runs) {
    Layout layout{services.look, tr("Replays"), runs.size() > 10 ? 900.0f : 560.0f};
    const std::size_t rows = std::max<std::size_t>(10, layout.is_squeezed() ? runs.size() : 0);
    std::vector<Rect> strips;
    for (std::size_t i = 0; i < runs.size(); ++i) {
        if (i < rows) {
            strips.push_back(layout.take_for_items(33, 3));
        }
        const Replay& replay = runs[i].replay;
        const Mode& mode = *replay.setup.mode;
        const std::string game = mode.versus ? std::string{translated(mode.title)} : mode_words(replay.setup);
        layout.add(
            {.rect = column(strips[i % rows], i / rows, runs.size() > rows ? 2 : 1, 3),
             .label = fmt::format("{}  {}", start_words(replay),
                                  // Translators: a replay of the game of the day, such as "Crossing, daily".
                                  replay.daily ? tr("{mode}, daily", game) : game),
             .value = outcome_words(replay),
             .help =
                 join_sentences({run_words(replay) + '.', mode.versus ? "" : tr("Watch it, or race it.")}),
             .size = 12.5f,
             .press = [&services, name = runs[i].name] { return watch_stored(services, name); }});
    }
    if (runs.empty()) {
        layout.paragraph(
            join_sentences({tr("Your last twenty runs will be here."),
                            services.by_touch() ? "" : tr("You can also drop a .kwr file on the window.")}));
        layout.take(10);
    }
    if (!services.sessions.is_in_browser()) {
        return layout.finish_with_back();
    }
    layout.pin();
    const auto pick = doing([&services] { services.tasks.pick_replay = true; });
    layout.grid({{.label = tr("Open a file"), .press = pick},
                 {.label = tr_in("a button that leaves a page", "Back"), .press = close_screen}},
                2);
    return layout.finish();
}

std::string run_words(const Replay& replay) {
    const Status& status = replay.ending.status;
    const std::string time = clock_words(status.tick / replay.setup.mode->ticks_per_second);
    const std::string assists = spell(replay.assists);
    if (replay.setup.mode->versus) {
        const Stage& arena = *replay.setup.played_stage();
        return join_list({game_title(arena), shown_title(arena), wins_words(replay.standing), time, assists});
    }
    const auto difficulty = replay.setup.difficulty();
    return join_list({tr_n("{n} point", "{n} points", status.points()),
                      fmt::format("{} {}", name_in_sentence(replay.setup.mode->level_title), status.level),
                      time, difficulty ? difficulty_word(*difficulty) : "", spell(replay.setup.loadout()),
                      assists});
}

std::string mode_words(const Setup& setup) {
    const std::string_view title = translated(setup.mode->title);
    switch (setup.players) {
    case 1:
        return std::string{title};
    case 2:
        // Translators: a mode played by two people, such as "Crossing for two".
        return tr("{mode} for two", title);
    case 3:
        return tr("{mode} for three", title);
    default:
        return tr("{mode} for four", title);
    }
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
    return date_words(local_time_of(replay.started));
}

std::string assist_words(const Replay& replay) {
    std::string words;
    const auto add = [&words](const std::string& assist) {
        words = words.empty() ? assist : tr("{first} and {last}", words, assist);
    };
    if (replay.assists.tuned) {
        add(changed_constants_words(replay.setup));
    }
    if (replay.assists.autofire) {
        add(tr_in("played with", "auto-fire"));
    }
    if (replay.assists.slowed) {
        add(tr_in("played with", "a lower speed"));
    }
    return words;
}

} // namespace kw
