#pragma once

#include "engine/input/controls.hpp"
#include "game/ui/hints.hpp"
#include "game/ui/lesson_queue.hpp"
#include "modes/presentation.hpp"

namespace kw {

/// The key caps at the foot of a run. Each goes once its control has been used. A mode with lessons shows
/// each player one of those at a time instead.
class HintTracker {
public:
    /// A local player.
    struct Pilot {
        std::size_t player = 0;             ///< Index in the run.
        const ShipControls* ship = nullptr; ///< It must outlive the tracker.
    };

    /// `learned` is the settings' list, which counts only for a lone player, since any of several may be new.
    HintTracker(const Mode& mode, std::span<const Pilot> pilots, const std::vector<std::string>& learned);

    /// Call this for each tick in which the hints are on the screen, and for no other.
    void note(const Commands& commands, const Feedback& feedback, const Events& events);

    /// What to add to the settings' list: the mode's name once a lone player has taken all of its own hints,
    /// and any other lessons that they have learned, once none is left or the run has ended.
    std::vector<std::string> newly_learned(const std::vector<std::string>& learned, bool run_has_ended) const;

    /// `toggled` has each local player's actions that one press turns on and the next turns off.
    void draw(const Feedback& feedback, std::span<const Actions> toggled, const Controls& controls,
              const Prompts& prompts, const Bindings& bindings, const Palette& palette, Layer& layer) const;

private:
    struct Learner {
        std::size_t player; ///< Index in the run.
        const ShipControls* ship;
        LessonQueue lessons;
        Actions tried{};
    };

    /// How to name one local player's controls.
    struct Naming {
        const ShipControls& ship;
        const Bindings& bindings;
        const Prompts& prompts;
        Scheme scheme;
        Device device;
        std::optional<PadId> pad;
        bool pad_too; ///< The pad's button is named beside the key.

        Label label(Role role, Device on) const {
            return controls_for(ship, role, scheme, bindings, prompts, on, pad);
        }
    };

    Naming naming_for(std::size_t local, const Controls& controls, const Prompts& prompts,
                      const Bindings& bindings) const;
    void draw_own_lesson(std::size_t local, Action action, std::string_view words, const Naming& naming,
                         const Palette& palette, Layer& layer) const;
    void draw_keys(std::size_t local, Actions not_ready, const Naming& naming, const Palette& palette,
                   Layer& layer) const;

    /// For a mode with no lessons. Hints that are optional do not count once the run has ended.
    bool are_all_keys_tried(bool run_has_ended) const;

    const Mode* mode_;
    int ticks_ = 0;                 ///< Ticks for which the hints have been on the screen.
    std::vector<Learner> learners_; ///< One for each local player.
};

} // namespace kw
