#include "game/ui/pages/pages.hpp"

#include "engine/core/text.hpp"
#include "game/ui/replays.hpp"

namespace kw {
namespace {

/// Five seconds, or more in a long replay, so that holding a key crosses any of them in moments.
int seek_step(const Timeline& timeline) {
    return std::max(5 * timeline.replay().setup.mode->ticks_per_second, timeline.end() / 100);
}

void toggle_pause(Watch& watch) {
    if (watch.paused && watch.at_end()) {
        watch.seek(0);
    }
    watch.paused = !watch.paused;
}

void single_step(Watch& watch, int by) {
    watch.paused = true;
    watch.seek(watch.tick() + by);
}

} // namespace

std::string run_words(const Replay& replay) {
    const Status& status = replay.ending.status;
    return fmt::format("{} points, {} {}, {}", status.points(), lowered(replay.setup.mode->level_title),
                       status.level, clock_words(status.tick / replay.setup.mode->ticks_per_second));
}

Page replays_page(Game& game, const std::vector<StoredRun>& runs) {
    constexpr std::size_t rows = 10;
    Layout layout{game.look.palette, "Replays", runs.size() > rows ? 900.0f : 560.0f};
    std::vector<Rect> strips;
    for (std::size_t i = 0; i < runs.size(); ++i) {
        if (i < rows) {
            strips.push_back(layout.take(33));
        }
        const Replay& replay = runs[i].replay;
        const Mode& mode = *replay.setup.mode;
        const std::string stamp = time_stamp(replay.started);
        layout.add(
            {.rect = column(strips[i % rows], i / rows, runs.size() > rows ? 2 : 1, 3),
             .label = fmt::format("{} {}:{}  {}{}{}", spell(date_of(replay.started)), stamp.substr(9, 2),
                                  stamp.substr(11, 2), mode.title, replay.setup.players > 1 ? " for two" : "",
                                  replay.daily ? ", daily" : ""),
             .value = fmt::format("{}", replay.ending.status.points()),
             .help = fmt::format("{}. Times are UTC.", run_words(replay)),
             .size = 12.5f,
             .press = [&game, name = runs[i].name] { watch_stored(game, name); }});
    }
    if (runs.empty()) {
        layout.paragraph("Your last twenty runs will be here. You can also drop a .kwr file on the window.");
        layout.take(10);
    }
    layout.button("Back", closing(game));
    return layout.finish();
}

Page viewer_page(Game& game) {
    Watch& watch = *game.watch;
    Page page{.name = "Replay",
              .palette = game.look.palette,
              .field_brightness = 1,
              .shows_hud = true,
              .back = [&game] { close_viewer(game); }};
    page.items = {
        {.rect = timeline_rect,
         .press = [&watch] { toggle_pause(watch); },
         .adjust = [&watch](int by) { watch.seek(watch.tick() + by * seek_step(watch.timeline)); },
         .drag =
             [&watch](Vec2 point) {
                 watch.seek(static_cast<int>(
                     std::lround(timeline_share(point) * static_cast<float>(watch.timeline.end()))));
             }},
        {.label = watch.paused ? "Play" : "Pause", .press = [&watch] { toggle_pause(watch); }},
        {.label = "Step back", .press = [&watch] { single_step(watch, -1); }},
        {.label = "Step", .press = [&watch] { single_step(watch, 1); }},
        {.label = "Slower", .press = [&watch] { watch.speed -= watch.speed > 0 ? 1 : 0; }},
        {.label = "Faster",
         .press = [&watch] { watch.speed = std::min(watch.speed + 1, watch_speeds.size() - 1); }},
        {.label = "Take over", .press = [&game] { take_over(game); }},
        {.label = "Back", .press = page.back},
    };
    const Rect strip{{timeline_rect.min.x, timeline_rect.max.y + 1}, timeline_rect.max + Vec2{0, 36}};
    for (std::size_t i = 1; i < page.items.size(); ++i) {
        Item& item = page.items[i];
        item.rect = column(strip, i - 1, page.items.size() - 1);
        item.align = Align::centre;
        item.size = 12.5f;
        item.boxed = true;
    }
    draw_panel(page.art, Rect{timeline_rect.min, strip.max}.grown({8, 5}), page.palette);
    return page;
}

Page resuming_page(Game& game) {
    Layout layout{game.look.palette, "Resuming", 400};
    const Rect bar = layout.take(30);
    const float share = game.watch->progress();
    const Vec2 start = part(bar, 0, 0).centre();
    layout.page.art.line(start, part(bar, 1, 1).centre(), {game.look.palette[Ink::faint] * 0.4f, 2, 0});
    layout.page.art.line(start, part(bar, share, share).centre(), {game.look.palette[Ink::ship], 2});
    layout.page.field_brightness = 0;
    layout.page.back = [&game] { close_viewer(game); };
    layout.button("Cancel", layout.page.back);
    return layout.finish();
}

} // namespace kw
