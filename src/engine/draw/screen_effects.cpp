#include "engine/draw/screen_effects.hpp"

#include "engine/core/trig.hpp"

#include <algorithm>

namespace kw {
namespace {

constexpr float shake_decay = 1.5f; // Per second.
constexpr float flash_seconds = 0.16f;
constexpr float shortest_flash_gap = 0.4f;
constexpr float shortest_stop_gap = 0.35f;

} // namespace

void ScreenEffects::shake(float amount) {
    level_ = std::min(1.0f, level_ + amount);
}

void ScreenEffects::flash() {
    if (may_flash()) {
        since_flash_ = 0;
    }
}

bool ScreenEffects::may_flash() {
    since_any_flash_ = since_any_flash_ >= shortest_flash_gap ? 0 : since_any_flash_;
    return since_any_flash_ == 0;
}

void ScreenEffects::hit_stop() {
    if (since_stop_ >= shortest_stop_gap) {
        since_stop_ = 0;
    }
}

void ScreenEffects::tick(float seconds) {
    since_stop_ = std::min(long_ago, since_stop_ + seconds);
    level_ = std::max(0.0f, level_ - shake_decay * seconds);
    since_flash_ = std::min(long_ago, since_flash_ + seconds);
    since_any_flash_ = std::min(long_ago, since_any_flash_ + seconds);
    since_slowed_ = std::min(long_ago, since_slowed_ + seconds);
}

Vec2 ScreenEffects::shake_offset(const Look& look, float time) const {
    // Circles at unrelated rates add up to a smooth wander with no visible pattern.
    const Vec2 noise =
        direction(time * 71) * 0.5f + direction(time * -109) * 0.3f + direction(time * 43) * 0.2f;
    return noise * (level_ * level_ * look.shake);
}

float ScreenEffects::flash_brightness(const Look& look) const {
    return look.flash * std::max(0.0f, 1 - since_flash_ / flash_seconds);
}

float ScreenEffects::time_scale(const Look& look, float tick_seconds) const {
    if (since_stop_ == 0 && look.hit_stop > 0) {
        return tick_seconds / (tick_seconds + look.hit_stop); // One long tick.
    }
    if (since_slowed_ >= look.slow_motion_time) {
        return 1;
    }
    const float progress = since_slowed_ / look.slow_motion_time;
    return glm::mix(look.slow_motion_speed, 1.0f, progress * progress);
}

} // namespace kw
