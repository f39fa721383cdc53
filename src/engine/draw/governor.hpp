// The two ways to choose the automatic quality.
#pragma once

#include "engine/core/time.hpp"
#include "engine/draw/frame.hpp"

#include <algorithm>
#include <array>

namespace kw {

/// A soft picture has its backdrop, and the field's fills and halos, at half their resolution. A coarse one
/// has the field's lines so too. All that lies over the field stays sharp.
enum class Sharpness : std::uint8_t { sharp, soft, coarse };

/// Steps down while the machine cannot keep up. It never steps back up, since a picture that keeps changing
/// is worse than a plainer one.
class QualityGovernor {
public:
    explicit QualityGovernor(Quality best) : quality_(best) {}

    Quality quality() const { return quality_; }

    /// `cost` is the time taken to draw and to show a frame, with any wait for the display.
    void note_frame(Time cost, int refresh_rate) {
        // A slow frame counts its time, but a stall little more than any other; a quick one makes up for
        // some.
        constexpr double longest_counted = 0.1;
        constexpr double patience = 1.5;
        const double seconds = seconds_in(cost);
        const bool slow = seconds > 1.25 / std::min(refresh_rate, 60);
        slow_seconds_ = std::max(0.0, slow_seconds_ + (slow ? std::min(seconds, longest_counted) : -0.01));
        if (slow_seconds_ > patience) {
            quality_ = quality_ == Quality::full ? Quality::glow : Quality::plain;
            slow_seconds_ = 0;
        }
    }

private:
    Quality quality_;
    double slow_seconds_ = 0;
};

/// For a software renderer on which a soft picture is quicker. There a frame costs what is in it, so this
/// gives up detail for as long as a busy moment lasts, which is when it is least missed.
class DetailGovernor {
public:
    Quality quality() const { return steps[step_].quality; }
    Sharpness sharpness() const { return steps[step_].sharpness; }

    /// At the last step the floor's lines fade out.
    void thin_floor(Layer& floor) const {
        for (Segment& line : floor.segments) {
            line.pen = line.pen.faded(floor_light_);
        }
        floor.segments.resize(floor_light_ > 0 ? floor.segments.size() : 0);
    }

    /// `cost` is the whole time of a frame, with any wait for the display.
    void note_frame(Time cost, int refresh_rate) {
        const double seconds = seconds_in(cost);
        const double share = seconds * std::min(refresh_rate, 60); // Of the time between frames.
        // An early frame makes up for a late one, and a stall counts as one lost frame.
        lost_frames_ = std::max(0.0, lost_frames_ + std::min(share - 1.01, 1.0));
        calm_seconds_ = share < 0.75 ? calm_seconds_ + seconds / share : std::max(0.0, calm_seconds_ - 0.1);
        floor_light_ = std::clamp(floor_light_ + (steps[step_].has_floor ? 0.03f : -0.1f), 0.0f, 1.0f);
        if (lost_frames_ > 2.5) {
            step_ = std::min(step_ + 1, steps.size() - 1);
            lost_frames_ = calm_seconds_ = 0;
        } else if (step_ > 0 && calm_seconds_ > patience_) {
            --step_;
            calm_seconds_ = 0;
            patience_ = std::min(1.5 * patience_, 60.0); // So that the picture does not keep changing.
        }
    }

private:
    struct Step {
        Quality quality;
        Sharpness sharpness;
        bool has_floor;
    };
    static constexpr std::array<Step, 5> steps{{{Quality::glow, Sharpness::sharp, true},
                                                {Quality::glow, Sharpness::soft, true},
                                                {Quality::plain, Sharpness::soft, true},
                                                {Quality::plain, Sharpness::coarse, true},
                                                {Quality::plain, Sharpness::coarse, false}}};

    std::size_t step_ = 0;
    float floor_light_ = 1;
    double lost_frames_ = 0;
    double calm_seconds_ = 0;
    double patience_ = 1; ///< Seconds of calm before a step back up.
};

} // namespace kw
