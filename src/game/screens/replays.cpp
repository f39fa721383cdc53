#include "engine/core/text.hpp"
#include "game/screens/reading.hpp"

namespace kw {
namespace {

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
        const std::string stamp = time_stamp(replay.started);
        layout.add(
            {.rect = column(strips[i % rows], i / rows, runs.size() > rows ? 2 : 1, 3),
             .label = fmt::format("{} {}:{}  {}{}{}", spell(date_of(replay.started)), stamp.substr(9, 2),
                                  stamp.substr(11, 2), mode.title, replay.setup.players > 1 ? " for two" : "",
                                  replay.daily ? ", daily" : ""),
             .value = fmt::format("{}", Thousands{replay.ending.status.points()}),
             .help = fmt::format("{}. Watch it, or race it. Times are UTC.", run_words(replay)),
             .size = 12.5f,
             .press = [&services, name = runs[i].name] { return watch_stored(services, name); }});
    }
    if (runs.empty()) {
        layout.paragraph(
            fmt::format("Your last twenty runs will be here.{}",
                        services.by_touch() ? "" : " You can also drop a .kwr file on the window."));
        layout.take(10);
    }
    layout.pin();
    if (services.sessions.is_in_browser()) {
        layout.grid(
            {{.label = "Open a file", .press = doing([&services] { services.errands.pick_replay = true; })},
             {.label = "Back", .press = close_screen}},
            2);
    } else {
        layout.button("Back", close_screen);
    }
    return layout.finish();
}

} // namespace

std::string run_words(const Replay& replay) {
    const Status& status = replay.ending.status;
    const auto difficulty = replay.setup.difficulty();
    return fmt::format("{} points, {} {}, {}{}", Thousands{status.points()},
                       lowered(replay.setup.mode->level_title), status.level,
                       clock_words(status.tick / replay.setup.mode->ticks_per_second),
                       difficulty ? fmt::format(", {}", difficulty_names[*difficulty]) : "");
}

std::unique_ptr<Screen> replays_screen(const Services& services, std::vector<StoredRun> runs) {
    return page_screen(services,
                       [&services, runs = std::move(runs)] { return replays_page(services, runs); });
}

} // namespace kw
