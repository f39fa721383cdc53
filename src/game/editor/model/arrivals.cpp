#include "game/editor/model/arrivals.hpp"

namespace kw::editor {

std::vector<ArrivalGroup> arrival_groups(const Stage& stage) {
    std::map<float, Selection> by_time;
    for (std::size_t i = stage.players(); i < stage.things.size(); ++i) {
        by_time[stage.things[i].at].push_back(i);
    }
    std::vector<ArrivalGroup> groups;
    groups.reserve(by_time.size());
    for (auto& [at, things] : by_time) {
        groups.push_back({at, std::move(things)});
    }
    return groups;
}

float timeline_seconds(const Stage& stage, float playhead) {
    const float last = std::ranges::max(stage.things, {}, &Thing::at).at;
    return 5 * std::ceil(std::max({20.0f, last + 5, stage.time + 1, playhead}) / 5);
}

TimelineDrag::TimelineDrag(Workbench& bench, float seconds, std::optional<float> reach)
    : bench_(bench), length_(timeline_seconds(bench.draft.stage(), bench.playhead)), start_(seconds) {
    const std::vector<ArrivalGroup> groups = arrival_groups(bench.draft.stage());
    const auto distance = [&](const ArrivalGroup& group) { return std::abs(group.at - seconds); };
    const auto nearest = std::ranges::min_element(groups, {}, distance);
    if (reach && nearest != groups.end() && distance(*nearest) <= *reach) {
        std::ranges::set_intersection(nearest->things, bench.selection, std::back_inserter(dragged_));
        // Nearly all is there from the start, and a drag from there is more often meant for the playhead.
        if (dragged_.empty() && nearest->at > 0) {
            dragged_ = nearest->things;
            bench.select(dragged_);
        }
    }
    if (dragged_.empty()) {
        move_to(seconds);
    } else {
        arrival_ = first_arrival_ = nearest->at;
    }
}

void TimelineDrag::move_to(float seconds) {
    const auto tidy = [this](float time, float per_second) {
        return std::clamp(std::round(time * per_second) / per_second, 0.0f, length_);
    };
    if (dragged_.empty()) {
        bench_.playhead = seconds < length_ / 100 ? 0 : tidy(seconds, 20);
        return;
    }
    const bool has_moved = std::abs(seconds - start_) > length_ / 100;
    const float at =
        has_moved ? tidy(first_arrival_ + seconds - start_, bench_.snaps ? 2 : 10) : first_arrival_;
    if (at == arrival_) {
        return;
    }
    arrival_ = at;
    for (const std::size_t index : dragged_) {
        bench_.draft.change(index).at = at;
        keep_in_range(bench_.draft.change(index));
    }
}

} // namespace kw::editor
