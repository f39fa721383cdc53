#pragma once

#include "engine/core/time.hpp"
#include "engine/draw/look.hpp"

#include <algorithm>

namespace kw {

/// Chooses the automatic quality: it steps down while the machine cannot keep up. It never steps back up,
/// since a picture that keeps changing is worse than a plainer one.
class QualityGovernor {
public:
    /// With `can_soften`, the picture turns soft before `glow` gives way to `plain`, and stays so.
    explicit QualityGovernor(Quality best, bool can_soften = false)
        : quality_(best), can_soften_(can_soften) {}

    Quality quality() const { return quality_; }
    bool softens() const { return softens_; }

    /// `cost` is the time taken to draw and to show a frame, with any wait for the display.
    void note_frame(Time cost, int refresh_rate, bool has_focus = true) {
        if (!has_focus) {
            return; // A compositor holds back a window that is covered.
        }
        // Softening is hard to notice, so it comes sooner: as frames begin to be lost.
        const bool softens_next = can_soften_ && !softens_ && quality_ == Quality::glow;
        const double slow_share = softens_next ? 1.02 : 1.25; // Of the time between frames.
        const double patience = softens_next ? 0.4 : 1.5;     // In seconds.

        // A slow frame counts its time, but a stall little more than any other; a quick one makes up for
        // some.
        constexpr double longest_counted = 0.1;
        const double seconds = seconds_in(cost);
        const bool slow = seconds > slow_share / std::min(refresh_rate, 60);
        slow_seconds_ = std::max(0.0, slow_seconds_ + (slow ? std::min(seconds, longest_counted) : -0.01));
        if (slow_seconds_ <= patience) {
            return;
        }
        slow_seconds_ = 0;
        if (softens_next) {
            softens_ = true;
        } else {
            quality_ = quality_ == Quality::full ? Quality::glow : Quality::plain;
        }
    }

private:
    Quality quality_;
    bool can_soften_;
    bool softens_ = false;
    double slow_seconds_ = 0;
};

} // namespace kw
