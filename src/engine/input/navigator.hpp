#pragma once

#include "engine/core/pool.hpp"
#include "engine/input/input_event.hpp"

namespace kw {

/// What the menus understand.
enum class Move : std::uint8_t { up, down, left, right, confirm, back, erase };

/// What a control means in a menu, if anything.
std::optional<Move> move_of(Control control);

/// Turns keys, buttons and sticks into moves, and repeats a direction that is held.
class Navigator {
public:
    /// While `typing`, letters and Space are text, and Backspace erases.
    std::optional<Move> handle(const ButtonEvent& event, Time now, bool typing);
    std::optional<Move> handle(const StickEvent& event, Time now);

    /// The held direction, each time that it comes due again.
    std::optional<Move> repeat(Time now);

    void release() { held_.reset(); }

    /// The press that made the latest move. A stick counts as a press of itself.
    const ButtonEvent& mover() const { return mover_; }

private:
    struct Held {
        Move move;
        Time due;
    };

    std::optional<Held> held_; ///< The move of `mover_`, while that is held.
    ButtonEvent mover_;
    Pool<PadId, 16> tilted_pads_;
};

} // namespace kw
