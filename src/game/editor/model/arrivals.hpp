// What the timeline shows: which things arrive when.
#pragma once

#include "game/editor/model/workbench.hpp"

namespace kw::editor {

/// The things that share a time.
struct ArrivalGroup {
    float at = 0;
    Selection things{};
};

/// In order of time. The time of a thing that waits for a trigger is counted from that.
std::vector<ArrivalGroup> arrival_groups(const Stage& stage);

/// How many seconds the timeline shows: all that happens, and room to drag it later.
float timeline_seconds(const Stage& stage, float playhead);

/// One press on the timeline. On a group it drags that to another time, and elsewhere it moves the playhead.
class TimelineDrag {
public:
    /// `reach` is how near, in seconds, a press must be to a group. With none, it is on the ruler.
    TimelineDrag(Workbench& bench, float seconds, std::optional<float> reach);

    void move_to(float seconds);

    /// The timeline's length when it began, which it keeps until it ends.
    float length() const { return length_; }

    /// When the things that it drags now arrive. Empty if it moves the playhead.
    std::optional<float> arrival() const { return arrival_; }

private:
    Workbench& bench_;
    float length_;
    float start_;
    float first_arrival_ = 0;
    std::optional<float> arrival_;
    Selection dragged_;
};

} // namespace kw::editor
