#pragma once

#include "engine/input/controls.hpp"
#include "game/ui/hints.hpp"
#include "modes/presentation.hpp"

namespace kw {

/// The key caps at the foot of a run. Each goes once its control has been used. A mode with lessons shows a
/// lone player one of those at a time.
class HintTracker {
public:
    HintTracker(const Mode& mode, std::size_t players);

    /// Call this for each tick. `not_ready` would have done nothing, so it teaches nothing.
    void note(const Commands& commands, Actions not_ready, const Events& events);

    /// The player needs no more hints. Those that are optional do not count once the run has ended.
    bool are_all_taken(bool run_has_ended) const;

    void draw(Actions not_ready, Actions toggled, const Controls& controls, const Prompts& prompts,
              const Bindings& bindings, const Palette& palette, Layer& layer) const;

private:
    /// How to name one player's controls.
    struct Naming {
        const Bindings& bindings;
        const Prompts& prompts;
        Device device;
        bool pad_too;
    };

    void draw_keys(std::size_t player, Actions not_ready, const Naming& naming, const Palette& palette,
                   Layer& layer) const;
    /// Of those not yet taken, the first that is ready. Null between two.
    const Lesson* lesson(Actions not_ready) const;

    const Mode* mode_;
    Seating seating_;
    int ticks_ = 0;
    std::array<Actions, max_players> tried_{};
    std::vector<const Lesson*> lessons_left_;
    int rest_ = 0; ///< Ticks until the next lesson.
};

} // namespace kw
