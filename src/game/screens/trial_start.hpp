#pragma once

#include "engine/sim/command.hpp"

#include <optional>
#include <utility>

namespace kw {

/// Holds a try at its first moment until a control is used. One that is still held from the last try, or
/// from a menu, does not count.
class TrialStart {
public:
    explicit TrialStart(bool waits) : waits_(waits) {}

    bool waits() const { return waits_; }
    void go() { waits_ = false; }

    /// Call this whenever the controls may have changed. A pointer that steers is no press, so with one the
    /// first player's stick does not count.
    void note(const Commands& commands, bool pointer_steers) {
        const Commands before = std::exchange(last_, commands).value_or(commands);
        for (std::size_t player = 0; player < max_players; ++player) {
            const Command& now = commands[player];
            const bool tilts =
                is_tilted(now) && !is_tilted(before[player]) && !(pointer_steers && player == 0);
            if (tilts || now.pressed != Actions{} || now.held.without(before[player].held) != Actions{}) {
                go();
            }
        }
    }

    /// Adds to the first tick's commands the press that began the try, which may already be over.
    Commands with_first_press(Commands commands) {
        const Commands first = std::exchange(last_, std::nullopt).value_or(Commands{});
        for (std::size_t player = 0; player < max_players; ++player) {
            commands[player].pressed.bits |= first[player].pressed.bits;
        }
        return commands;
    }

private:
    static bool is_tilted(const Command& command) { return command.stick_x != 0 || command.stick_y != 0; }

    bool waits_;
    std::optional<Commands> last_; ///< The controls when they were last noted.
};

} // namespace kw
