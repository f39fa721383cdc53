#pragma once

#include "engine/draw/hud_parts.hpp"
#include "game/screens/screens.hpp"

namespace kw {

/// In flight, the restart control must be held, so that a stray press does not end a run.
class RestartHold {
public:
    void handle(const Input& input, const Services& services) {
        if (asks_for_restart(services, input)) {
            press_ = {input.press()->control, services.now};
        } else if (const auto* button = std::get_if<ButtonEvent>(&input.event);
                   button != nullptr && press_ && button->control == press_->control) {
            let_go();
        }
    }

    void let_go() { press_.reset(); }

    bool is_down() const { return press_.has_value(); }
    bool is_complete(Time now) const { return share(now) >= 1; }

    /// Draws a meter while the control is down.
    void draw(Layer& layer, Time now, const Palette& palette) const {
        if (!press_) {
            return;
        }
        const Vec2 centre = layer.camera.extent * Vec2{0.5f, 0.62f};
        const std::string_view words = tr("HOLD TO RESTART");
        const TextStyle style = lettering(12, palette[Ink::text], Align::centre);
        const float half_width = std::max(104.0f, text_width(words, style) / 2 + 14);
        draw_plate(layer, Rect{centre, centre}.grown({half_width, 26}), palette[Ink::accent]);
        draw_text(layer, words, centre - Vec2{0, 9}, style);
        draw_meter(layer, centre + Vec2{-90, 12}, 30, share(now), palette[Ink::accent]);
    }

private:
    /// How much of the hold has passed, from 0.
    float share(Time now) const {
        constexpr double hold_seconds = 0.6;
        return press_ ? static_cast<float>(seconds_in(now - press_->time) / hold_seconds) : 0;
    }

    struct Press {
        Control control;
        Time time;
    };
    std::optional<Press> press_;
};

} // namespace kw
