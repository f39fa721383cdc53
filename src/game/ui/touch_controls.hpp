#pragma once

#include "engine/draw/frame.hpp"
#include "engine/input/controls.hpp"
#include "game/ui/prompts.hpp"
#include "game/ui/touch_layout.hpp"

namespace kw {

/// One player's sticks and buttons on a touch screen. A stick starts wherever a finger lands, and
/// follows one that slides past its rim. A finger keeps what it took until it is lifted.
class TouchControls {
public:
    TouchControls(const ShipControls& ship, const ScreenEvent& screen, const Prompts& prompts,
                  Controls& controls)
        : ship_(ship), screen_(screen), prompts_(prompts), controls_(controls) {}

    /// While cards are being chosen, a finger that is on no button points at one. True if it asks for a
    /// pause.
    bool handle(const TouchEvent& event, bool choosing);

    /// A finger that rests on a button as the flight begins holds that button.
    void adopt(const TouchEvent& resting);

    void let_go();

    void draw(Layer& layer, const Palette& palette, bool choosing) const;
    void draw_pause_only(Layer& layer, const Palette& palette) const;

private:
    struct Finger {
        FingerId id = 0;
        std::optional<Role> button{}; ///< The button that the finger holds. With none, it has a stick.
        bool aims = false; ///< The finger's stick is the one that aims, and not the one that steers.
        Vec2 origin{};
        Vec2 place{};
    };

    Pool<TouchButton, 10> buttons() const { return touch_buttons(ship_, screen_, prompts_.handedness()); }
    std::optional<Role> button_at(Vec2 place) const;
    void move(Finger& finger, Vec2 place);
    void lift(const Finger& finger);
    const Finger* holder_of_stick(bool aims) const;
    void draw_stick(Layer& layer, const Palette& palette, bool aims) const;

    const ShipControls& ship_;
    const ScreenEvent& screen_;
    const Prompts& prompts_;
    Controls& controls_;
    Pool<Finger, 10> fingers_;
};

} // namespace kw
