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

    /// `work` is the time until the picture was drawn. `cost` also has the showing of it, with any wait for
    /// the display. `rate` is the most frames a second that are wanted.
    void note_frame(Time work, Time cost, double rate) {
        const double budget = 1 / std::min(rate, 60.0);
        const double seconds = std::max(seconds_in(cost), 1 / rate);
        const bool is_calm = seconds_in(work) < 0.68 * budget;
        // An early frame makes up for a late one, and a stall counts as one lost frame. If the picture was
        // drawn in good time, less detail would not have helped.
        const double lateness = std::min(seconds_in(cost) / budget - 1.01, is_calm ? -0.1 : 1.0);
        lost_frames_ = std::max(0.0, lost_frames_ + lateness);
        calm_seconds_ = is_calm ? calm_seconds_ + seconds : std::max(0.0, calm_seconds_ - 0.1);
        seconds_at_step_ += seconds;
        const double fade = (steps[step_].has_floor ? 2 : -6) * seconds;
        floor_light_ = std::clamp(floor_light_ + static_cast<float>(fade), 0.0f, 1.0f);

        if (lost_frames_ > 2.5) {
            if (is_rising_) { // A step up that is soon undone is not tried again so soon.
                patience_ = seconds_at_step_ < 3 ? std::min(2 * patience_, 60.0) : least_patience;
            }
            go_to(std::min(step_ + 1, steps.size() - 1));
        } else if (step_ > 0 && calm_seconds_ > (is_rising_ ? least_patience : patience_)) {
            go_to(step_ - 1);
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

    static constexpr double least_patience = 1.5;

    void go_to(std::size_t step) {
        is_rising_ = step < step_;
        step_ = step;
        lost_frames_ = calm_seconds_ = seconds_at_step_ = 0;
    }

    std::size_t step_ = 0;
    bool is_rising_ = false; ///< The last step was up.
    double seconds_at_step_ = 0;
    float floor_light_ = 1;
    double lost_frames_ = 0;
    double calm_seconds_ = 0;
    double patience_ = least_patience; ///< Seconds of calm before a step back up.
};

} // namespace kw
