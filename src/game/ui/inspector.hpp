#pragma once

#include "engine/core/enum_array.hpp"
#include "engine/draw/frame.hpp"
#include "game/ui/screen.hpp"
#include "modes/simulation.hpp"

namespace kw {

/// What a frame spends its time on, in order.
enum class FramePart : std::uint8_t { input, ticks, drawing, renderer, display, sound, last = sound };

/// Shows a run as its rules see it. It only ever reads the simulation.
class Inspector {
public:
    static constexpr Key key = Key::f3;

    void toggle() { open_ = !open_; }
    bool is_open() const { return open_; }

    /// For the screen that has the run: to hold it and take one tick, and to let it go.
    bool asks_for_step(const Input& input) const { return is_press(input, Key::f4); }
    bool asks_to_carry_on(const Input& input) const { return is_press(input, Key::f5); }

    void note(FramePart part, Time spent);

    /// Over a frame that has the run in it.
    void draw(const Simulation& simulation, const Look& look, Frame& frame) const;

private:
    bool is_press(const Input& input, Key wanted) const {
        return open_ && !input.bound && input.press() != nullptr && input.press()->control == wanted;
    }

    bool open_ = false;
    EnumArray<FramePart, float> milliseconds_{}; ///< Smoothed over about 20 frames.
};

} // namespace kw
