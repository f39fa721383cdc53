#pragma once

#include "game/replay/timeline.hpp"
#include "game/run/live_run.hpp"
#include "game/store/files.hpp"

namespace kw {

inline constexpr std::array watch_speeds{0.25f, 0.5f, 1.0f, 2.0f, 4.0f, 8.0f, 16.0f};

/// A replay in the viewer. A saved run is resumed the same way: by seeking to its end.
struct Watch {
    struct Resumption {
        std::string name;
        File claim;
    };

    Watch(Replay replay, std::optional<int> last_tick, const Look& look, Time now);

    Timeline timeline;
    LiveRun live;
    std::size_t speed = 2; ///< In `watch_speeds`.
    bool paused = false;
    std::optional<int> target{}; ///< A seek that is waiting for the timeline to get that far.
    std::optional<Resumption> resumption{};

    int tick() const { return target.value_or(live.run.status().tick); }
    bool at_end() const { return tick() >= timeline.end(); }
    bool still() const { return paused && !target && timeline.explored() == timeline.end(); }

    void seek(int to);

    /// Of a seek, from 0 to 1.
    float progress() const;

    /// Does one frame's share of the timeline's work. If the replay turns out not to verify, says why.
    std::optional<std::string> work(Clock clock);

    void play_until(Time time, Deadline deadline);
};

/// Where the timeline lies on the page.
inline constexpr Rect timeline_rect{{40, 470}, {984, 504}};

/// The share of the replay at a point over the timeline.
float timeline_share(Vec2 point);

void draw_timeline(const Watch& watch, const Palette& palette, Layer& layer);

} // namespace kw
