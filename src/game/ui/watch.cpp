#include "game/ui/watch.hpp"

#include "engine/core/text.hpp"
#include "game/ui/layout.hpp"

namespace kw {
namespace {

// A few milliseconds of a frame while the replay is playing, and most of it while the player waits.
constexpr Time spare_time = std::chrono::milliseconds{4};
constexpr Time hasty_time = std::chrono::milliseconds{30};

constexpr float track_left = timeline_rect.min.x + 84;
constexpr float track_right = timeline_rect.max.x - 150;

} // namespace

Watch::Watch(Replay replay, std::optional<int> last_tick, const Look& look, Time now)
    : timeline(std::move(replay), last_tick), live(timeline.replay().setup, look, now) {}

void Watch::seek(int to) {
    target = std::clamp(to, 0, timeline.end());
}

std::optional<std::string> Watch::work(Clock clock) {
    const Deadline hasty{clock, hasty_time};
    auto fault = timeline.explore(target > timeline.explored() ? hasty : Deadline{clock, spare_time});
    if (target && std::min(*target, timeline.end()) <= timeline.explored()) {
        const bool one_step = *target == live.run.status().tick + 1;
        if (timeline.seek(live.run, *target, hasty)) {
            target.reset();
        }
        if (!one_step) {
            live.run.presentation().sound = {};
        }
        live.show_whole_tick();
    }
    return fault;
}

float Watch::progress() const {
    // The scout goes first, and then the run that is shown catches up from the nearest snapshot.
    const int goal = std::max(1, std::min(tick(), timeline.end()));
    const int done = 9 * std::min(timeline.explored(), goal) + std::min(live.run.status().tick, goal);
    return static_cast<float>(done) / (10 * static_cast<float>(goal));
}

void Watch::play_until(Time time, Deadline deadline) {
    if (paused || target) {
        live.wait_until(time);
        return;
    }
    // A replay that is too heavy for its speed plays more slowly, and the viewer still answers.
    live.play_until(time, watch_speeds[speed], [&] {
        if (!deadline.passed()) {
            timeline.step(live.run);
        }
    });
    if (at_end()) {
        paused = true;
        live.show_whole_tick();
    }
}

float timeline_share(Vec2 point) {
    return std::clamp((point.x - track_left) / (track_right - track_left), 0.0f, 1.0f);
}

void draw_timeline(const Watch& watch, const Palette& palette, Layer& layer) {
    const Timeline& timeline = watch.timeline;
    const float y = timeline_rect.centre().y;
    const auto at = [&](int tick) {
        return Vec2{glm::mix(track_left, track_right,
                             static_cast<float>(tick) / static_cast<float>(std::max(1, timeline.end()))),
                    y};
    };
    layer.line(at(0), {track_right, y}, {palette[Ink::faint] * 0.3f, 1, 0});
    layer.line(at(0), at(timeline.explored()), {palette[Ink::faint] * 0.7f, 1, 0});
    layer.line(at(0), at(std::min(watch.tick(), timeline.explored())), {palette[Ink::ship], 1.3f, 0.5f});

    if (watch.target) {
        const Vec2 left{track_left, timeline_rect.min.y - 8};
        layer.line(left, left + Vec2{(track_right - track_left) * watch.progress(), 0},
                   {palette[Ink::accent], 1.3f, 0.5f});
    }

    // Waves stand above the line, and each lost ship is a cross below it.
    for (const Timeline::Mark& mark : timeline.marks()) {
        const Vec2 foot = at(mark.tick);
        if (mark.kind == EventKind::wave) {
            layer.line(foot, foot - Vec2{0, 10}, {palette[Ink::text], 0.9f, 0});
        } else {
            layer.line(foot + Vec2{-3, 5}, foot + Vec2{3, 11}, {palette[Ink::danger], 1, 0});
            layer.line(foot + Vec2{3, 5}, foot + Vec2{-3, 11}, {palette[Ink::danger], 1, 0});
        }
    }
    layer.outline(placed({{0, -6}, {5, 0}, {0, 6}, {-5, 0}}, at(watch.tick()), 0),
                  {palette[Ink::accent], 1.2f, 1});

    const int rate = timeline.replay().setup.mode->ticks_per_second;
    const TextStyle style = lettering(12, palette[Ink::text], Align::right);
    draw_text(layer, clock_words(watch.tick() / rate), {track_left - 16, y}, style);
    draw_text(layer, clock_words(timeline.end() / rate), {track_right + 16, y},
              lettering(12, palette[Ink::faint]));
    draw_text(layer, Label{"x{}", watch_speeds[watch.speed]}, {timeline_rect.max.x - 14, y}, style);
}

} // namespace kw
