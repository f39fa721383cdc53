#pragma once

#include "engine/draw/look.hpp"
#include "engine/input/input_event.hpp"

namespace kw::editor {

/// Where the parts of the editor are, in units of the menus' page. They fill the whole screen, so on a wide
/// one some lie beyond the page's edges.
struct Regions {
    Camera camera{}; ///< It shows the whole screen.
    Rect safe{};     ///< What no notch hides.
    Rect bar{};
    Rect status{};
    Rect rail{}; ///< The brushes.
    Rect field{};
    Rect panel{};
    Rect timeline{};
    Rect track{}; ///< The part of the timeline that time runs along.
    Vec2 button{};
    float row = 0;  ///< Height of a row of the panel.
    float grab = 0; ///< How near to a thing a press takes hold of it.
    bool for_fingers = false;

    /// The width of the part of a row that steps its value, at each end of `value_of`.
    float stepper() const { return for_fingers ? row : 22; }

    /// The part of a row that has its value.
    Rect value_of(const Rect& item) const {
        return for_fingers ? item : Rect{{item.min.x + 0.39f * item.size().x, item.min.y}, item.max};
    }

    /// Arrivals are above this, and the ruler below.
    float ruler_top() const { return track.min.y + 0.55f * track.size().y; }
};

/// The count of buttons at the right of the bar.
inline constexpr int bar_buttons = 8;

Regions regions_for(const Look& look, const ScreenEvent& screen);

} // namespace kw::editor
