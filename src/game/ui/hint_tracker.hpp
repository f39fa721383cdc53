#pragma once

#include "engine/input/controls.hpp"
#include "game/ui/hints.hpp"

namespace kw {

/// The key caps at the foot of a run. Each goes once its control has been used.
class HintTracker {
public:
    HintTracker(const Mode& mode, std::size_t players) : mode_(&mode), seating_{players, mode.twin_stick} {}

    /// Call this for each tick. `not_ready` would have done nothing, so it teaches nothing.
    void note(const Commands& commands, Actions not_ready);

    /// The player needs no more hints. The special action is optional, so it holds none past the end of a
    /// run.
    bool are_all_taken(bool run_has_ended) const;

    void draw(Actions not_ready, const Controls& controls, const Prompts& prompts, const Bindings& bindings,
              const Palette& palette, Layer& layer) const;

private:
    const Mode* mode_;
    Seating seating_;
    int ticks_ = 0;
    std::array<Actions, max_players> tried_{};
};

} // namespace kw
