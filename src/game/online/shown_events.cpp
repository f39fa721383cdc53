#include "game/online/shown_events.hpp"

#include <limits>
#include <utility>

namespace kw {
namespace {

/// A correction may move an event by this many ticks, or by this many field units. Beyond that a player would
/// see it as another event, and miss it if it were left out.
constexpr int farthest_in_time = 30;
constexpr float farthest_in_place = 160;

/// An event of one moving thing, at the very same place and speed, may be put off for this many ticks.
constexpr int longest_postponement = 120;

constexpr float no_likeness = std::numeric_limits<float>::infinity();

/// From 0 for the very same event, through 1 for the least like that could be the same. `ticks_apart` is from
/// where `b` is now, and `ticks_moved` from where it was presented.
float difference_of(const Event& a, const Event& b, int ticks_apart, int ticks_moved) {
    if (a.kind != b.kind || a.player != b.player || a.size != b.size || a.variant != b.variant ||
        a.name != b.name) {
        return no_likeness;
    }
    if (std::abs(ticks_moved) > farthest_in_time) {
        const bool is_postponed = (a.rock || a.enemy != 0) && a.velocity != Vec2{} &&
                                  a.velocity == b.velocity && a.position == b.position &&
                                  std::abs(ticks_moved) <= longest_postponement;
        return is_postponed ? 0 : no_likeness;
    }
    const bool has_same_subject = a.rock == b.rock && a.enemy == b.enemy;
    const float place = glm::distance(a.position, b.position) / farthest_in_place;
    const float time = std::min(1.0f, static_cast<float>(std::abs(ticks_apart)) / farthest_in_time);
    // The same thing may have gone over an edge, and a thing that is new may have got another id.
    return has_same_subject ? std::max(time, std::min(place, 0.9f)) : std::max({time, place, 0.1f});
}

} // namespace

void ShownEvents::take_back_from(int tick) {
    std::erase_if(added_, [tick](const Dated& each) { return each.tick >= tick; });
    for (Dated& each : presented_) {
        each.is_paired &= each.tick < tick;
    }
}

void ShownEvents::add(int tick, const Events& events) {
    for (const Event& event : events) {
        added_.push_back({tick, event});
    }
}

void ShownEvents::pair_up(float greatest_difference) {
    for (Dated& added : added_) {
        Dated* nearest = nullptr;
        float least = greatest_difference;
        for (std::size_t i = 0; i < presented_.size() && !added.is_paired; ++i) {
            Dated& shown = presented_[i];
            const float difference = shown.is_paired
                                         ? no_likeness
                                         : difference_of(added.event, shown.event, added.tick - shown.tick,
                                                         added.tick - shown.first_tick);
            if (difference < least || (difference == least && nearest == nullptr)) {
                least = difference;
                nearest = &shown;
            }
        }
        if (nearest != nullptr) {
            added.is_paired = true;
            added.first_tick = nearest->first_tick;
            *nearest = added;
        }
    }
}

const Events& ShownEvents::take_new() {
    // Those that have not changed are paired first, or a new event could take the place of one near it.
    pair_up(0);
    pair_up(1);
    fresh_.clear();
    for (Dated& added : added_) {
        if (!added.is_paired && fresh_.add(added.event)) {
            added.is_paired = true;
            presented_.push_back(added);
        }
    }
    std::erase_if(added_, [](const Dated& each) { return each.is_paired; });
    return fresh_;
}

void ShownEvents::settle_before(int tick) {
    // One that was taken back may only have been put off.
    std::erase_if(presented_, [tick](const Dated& each) {
        return each.tick < tick - (each.is_paired ? 0 : longest_postponement);
    });
}

void ShownEvents::skip() {
    presented_ = std::exchange(added_, {});
    for (Dated& each : presented_) {
        each.is_paired = true;
    }
}

} // namespace kw
