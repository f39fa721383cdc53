#pragma once

#include "engine/core/trig.hpp"
#include "engine/draw/look.hpp"

#include <algorithm>

namespace kw {

/// The effects that move or light the whole picture: shake, flash, slow motion and hit-stop.
class ScreenEffects {
public:
    /// `amount` adds to a level from 0 to 1 that decays. Its square drives the shake, so that small
    /// knocks are barely felt and large ones are violent.
    void shake(float amount) { level_ = std::min(1.0f, level_ + amount); }

    /// Ignored if the last was too recent: more than three flashes a second can cause seizures.
    void flash() {
        if (may_flash()) {
            since_flash_ = 0;
        }
    }

    /// Asks to start a large flash of some other kind. It counts as one, and those of one tick count as the
    /// same.
    bool may_flash() {
        since_any_flash_ = since_any_flash_ >= shortest_flash_gap ? 0 : since_any_flash_;
        return since_any_flash_ == 0;
    }

    void slow_down() { since_slowed_ = 0; }

    /// Holds the picture still for a moment. Ignored if one as long was too recent, or a fight would stutter.
    /// `length` is a factor on the look's.
    void hit_stop(float length = 1) {
        if (since_stop_ >= shortest_stop_gap || length > stop_length_) {
            since_stop_ = 0;
            stop_length_ = length;
        }
    }

    void tick(float seconds) {
        since_stop_ = std::min(long_ago, since_stop_ + seconds);
        level_ = std::max(0.0f, level_ - shake_decay * seconds);
        since_flash_ = std::min(long_ago, since_flash_ + seconds);
        since_any_flash_ = std::min(long_ago, since_any_flash_ + seconds);
        since_slowed_ = std::min(long_ago, since_slowed_ + seconds);
    }

    /// In pixels of a 1280 x 720 picture.
    Vec2 shake_offset(const Look& look, float time) const {
        // Circles at unrelated rates add up to a smooth wander with no visible pattern.
        const Vec2 noise =
            direction(time * 71) * 0.5f + direction(time * -109) * 0.3f + direction(time * 43) * 0.2f;
        return noise * (level_ * level_ * look.shake);
    }

    float flash_brightness(const Look& look) const {
        return look.flash * std::max(0.0f, 1 - since_flash_ / flash_seconds);
    }

    /// How fast the next tick should pass, where 1 is real time.
    float time_scale(const Look& look, float tick_seconds) const {
        if (since_stop_ == 0 && look.hit_stop > 0) {
            return tick_seconds / (tick_seconds + look.hit_stop * stop_length_); // One long tick.
        }
        if (since_slowed_ >= look.slow_motion_time) {
            return 1;
        }
        const float progress = since_slowed_ / look.slow_motion_time;
        return glm::mix(look.slow_motion_speed, 1.0f, progress * progress);
    }

private:
    static constexpr float shake_decay = 1.5f; // Per second.
    static constexpr float flash_seconds = 0.16f;
    static constexpr float shortest_flash_gap = 0.4f;
    static constexpr float shortest_stop_gap = 0.35f;
    static constexpr float long_ago = 1000;

    float level_ = 0;
    float since_flash_ = long_ago;
    float since_any_flash_ = long_ago;
    float since_slowed_ = long_ago;
    float since_stop_ = long_ago;
    float stop_length_ = 1;
};

} // namespace kw
