#pragma once

#include "engine/core/vec.hpp"
#include "engine/draw/look.hpp"

namespace kw {

/// The effects that move or light the whole picture: shake, flash, slow motion and hit-stop.
class ScreenEffects {
public:
    /// `amount` adds to a level from 0 to 1 that decays. Its square drives the shake, so that small
    /// knocks are barely felt and large ones are violent.
    void shake(float amount);

    /// Ignored if the last was too recent: more than three flashes a second can cause seizures.
    void flash();

    /// Asks to start a large flash of some other kind. It counts as one, and those of one tick count as the
    /// same.
    bool may_flash();

    void slow_down() { since_slowed_ = 0; }

    /// Holds the picture still for a moment. Ignored if the last was too recent, or a fight would stutter.
    void hit_stop();

    void tick(float seconds);

    /// In pixels of a 1280 x 720 picture.
    Vec2 shake_offset(const Look& look, float time) const;
    float flash_brightness(const Look& look) const;

    /// How fast the next tick should pass, where 1 is real time.
    float time_scale(const Look& look, float tick_seconds) const;

private:
    static constexpr float long_ago = 1000;

    float level_ = 0;
    float since_flash_ = long_ago;
    float since_any_flash_ = long_ago;
    float since_slowed_ = long_ago;
    float since_stop_ = long_ago;
};

} // namespace kw
