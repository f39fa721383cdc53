// Rocks fly straight until they bounce, so contacts are foretold and not searched for. Early in each epoch,
// every pair that will touch before the horizon is entered in a calendar. A rock whose course then changes is
// looked at again, alone. An entry that a bounce has made untrue is dropped when its tick comes.
// Two rocks must not close by half the field before the horizon: on the smallest field, that is 5,000 units a
// second.
#include "modes/belt/sim/swarm.hpp"

#include <hwy/cache_control.h>

#include <bit>
#include <cmath>

namespace kw::belt {

namespace {

/// Whether two courses may be closing at tick `now`, and touch within so many more. It errs toward yes, by
/// margins that cover the rounding of floats. Every search finds the rock itself, and for that it says no.
bool may_meet(const Circle& a, const Circle& b, int now, float ticks) {
    const Circle relative = Circle{b.x - a.x, b.y - a.y, b.vx - a.vx, b.vy - a.vy}.after(now);
    const Vec2 offset{static_cast<std::int32_t>(relative.x), static_cast<std::int32_t>(relative.y)};
    const Vec2 velocity{relative.vx, relative.vy};
    const float touch = static_cast<float>(a.radius + b.radius) * 1.01f;
    const float closing = -glm::dot(offset, velocity);
    const float nearest = std::min(closing / (length_squared(velocity) + 1e-6f), ticks);
    return std::min(touch * touch - length_squared(offset + velocity * nearest),
                    closing + 1e-5f * touch * (std::abs(velocity.x) + std::abs(velocity.y))) > 0;
}

} // namespace

Bounds Swarm::bounds_of(Index rock) const {
    const Circle now = circle(rock);
    const std::int64_t across = std::int64_t{now.vx} * (horizon - 1 - tick_);
    const std::int64_t down = std::int64_t{now.vy} * (horizon - 1 - tick_);
    return {now.x + std::min<std::int64_t>(across, 0) - now.radius,
            now.y + std::min<std::int64_t>(down, 0) - now.radius,
            now.x + std::max<std::int64_t>(across, 0) + now.radius,
            now.y + std::max<std::int64_t>(down, 0) + now.radius};
}

/// After a reordering, what was foretold of the ticks past the epoch's end opens the new calendar.
void Swarm::carry_calendar() {
    for (std::size_t tick = 0; tick < calendar_.size(); ++tick) {
        calendar_[tick].clear();
        if (tick < lead) {
            for (const Pair pair : calendar_[epoch + tick]) {
                if (const Pair moved = Pair::of(reordered(pair.a), reordered(pair.b)); moved.b < size_) {
                    calendar_[tick].push_back(moved);
                }
            }
        }
    }
}

void Swarm::fit_all_boxes() {
    share_out(0, sorted_, [this](Index first, Index end, Share& /*share*/) {
        fit_boxes(boxes_, first, std::span{courses_}.subspan(first, end - first), horizon - 1);
    });
}

/// So that a search of any row that this rock enters looks far enough to find it. Each row stands for the one
/// below it too, and so most searches need to ask only one.
void Swarm::note_stray(Index rock, const Bounds& bounds) {
    const auto beyond = [this](std::int64_t least, std::int64_t most, std::int64_t home) {
        const std::int64_t start =
            apart(static_cast<std::uint32_t>(least), static_cast<std::uint32_t>(home * cell_steps_));
        // `cell_steps_` is rounded down, so the cell truly starts up to `home` steps later.
        return std::max(home - start, start + (most - least) - cell_steps_) + 1;
    };
    const std::int64_t stray = std::max(beyond(bounds.left, bounds.right, homes_[rock].column),
                                        beyond(bounds.top, bounds.bottom, homes_[rock].row));
    for (int row = line(bounds.top) - 1; stray > cell_steps_ / 2 && row <= line(bounds.bottom); ++row) {
        std::int64_t& most = strays_[grid_.wrap(row)];
        most = std::max(most, stray);
    }
}

/// Searches among all that this rock may meet.
void Swarm::look_round(Index rock, Share& share) const {
    const Bounds bounds = bounds_of(rock);
    std::int64_t stray = 0;
    for (int row = line(bounds.top); row <= line(bounds.bottom); row += 2) {
        stray = std::max(stray, strays_[grid_.wrap(row)]);
    }
    const auto search = [&](Index first, Index end) { share.searches.push_back({rock, first, end}); };
    grid_.for_each_run(line(bounds.left - stray), line(bounds.top - stray), line(bounds.right + stray),
                       line(bounds.bottom + stray), search);
    if (sorted_ < size_) {
        search(sorted_, size_);
    }
}

/// Each of these rocks searches among the later ones of its own cell and the next, and the three cells
/// below. That finds each pair of neighbours once.
void Swarm::look_onward(Index first, Index end, Share& share) const {
    const Index side = grid_.side();
    for (Index rock = first; rock < end; ++rock) {
        const auto [column, row] = homes_[rock];
        const auto search = [&](Index from, Index to) { share.searches.push_back({rock, from, to}); };
        if (const Index cell = row * side + column; column > 0 && column + 1U < side && row + 1U < side) {
            search(rock + 1, grid_.start(cell + 2));
            search(grid_.start(cell + side - 1), grid_.start(cell + side + 2));
        } else {
            grid_.for_each_run(column - 1, row, column + 1, row + 1, search);
        }
    }
}

/// The first tick, from `from` to the horizon, in which the two overlap and are closing, on their present
/// courses. That is exact for the present tick; a later one may be named a tick too soon, but never late.
std::optional<int> Swarm::first_touch(Pair pair, int from) const {
    const Circle a = circle(pair.a);
    const Circle b = circle(pair.b);
    const std::int64_t dx = apart(b.x, a.x);
    const std::int64_t dy = apart(b.y, a.y);
    const std::int64_t wx = std::int64_t{b.vx} - a.vx;
    const std::int64_t wy = std::int64_t{b.vy} - a.vy;
    const std::int64_t touch = std::int64_t{a.radius} + b.radius;
    const std::int64_t closing = -(dx * wx + dy * wy);
    if (closing <= 0 || a.radius == 0 || b.radius == 0) {
        return std::nullopt;
    }
    const std::int64_t gap = dx * dx - touch * touch + dy * dy;
    int tick = from;
    if (gap >= 0) {
        const auto rate = static_cast<double>(closing);
        const double discriminant =
            rate * rate * (1 + 1e-12) - static_cast<double>(wx * wx + wy * wy) * static_cast<double>(gap);
        if (discriminant < 0) {
            return std::nullopt;
        }
        const double wait = static_cast<double>(gap) / (rate + std::sqrt(discriminant));
        tick = tick_ + 1 + static_cast<int>(std::clamp(wait - 1e-6, 0.0, double{horizon}));
    }
    return tick < horizon ? std::optional{tick} : std::nullopt;
}

/// Calls `visit(pair, tick)` for each of these that has a first touch.
template <class Visitor>
void Swarm::for_each_touch(std::span<const Pair> pairs, int from, Visitor visit) const {
    // Many have none. A rough test with no branch in it picks out the rest, 64 at a time, and lets the
    // processor fetch all their rocks from memory at once.
    const auto ticks = static_cast<float>(horizon - 1 - tick_);
    while (!pairs.empty()) {
        const std::size_t count = std::min<std::size_t>(pairs.size(), 64);
        std::uint64_t likely = 0;
        for (std::size_t i = 0; i < count; ++i) {
            likely |= std::uint64_t{may_meet(courses_[pairs[i].a], courses_[pairs[i].b], tick_, ticks)} << i;
        }
        for (; likely != 0; likely &= likely - 1) {
            const Pair pair = pairs[static_cast<std::size_t>(std::countr_zero(likely))];
            if (const auto tick = first_touch(pair, from)) {
                visit(pair, *tick);
            }
        }
        pairs = pairs.subspan(count);
    }
}

/// Turns a share's searches into forecasts.
void Swarm::resolve(Share& share) const {
    find_overlaps(boxes_, share.searches, share.overlaps);
    for_each_touch(share.overlaps, tick_ + 1, [&](Pair pair, int tick) {
        share.forecasts.push_back({pair, tick});
    });
    share.searches.clear();
    share.overlaps.clear();
}

/// The order of the entries does not matter, since each tick's are sorted.
void Swarm::enter_forecasts() {
    for (Share& share : scratch_.shares) {
        for (const auto& [pair, tick] : share.forecasts) {
            calendar_[static_cast<std::size_t>(tick)].push_back(pair);
        }
        share.forecasts.clear();
    }
}

void Swarm::forecast_changed() {
    for (std::size_t i = 0; i < changed_.size(); ++i) {
        // The rocks are far apart in memory, so each is fetched a few turns early.
        const Index soon = changed_[std::min(i + 8, changed_.size() - 1)];
        hwy::Prefetch(&courses_[soon]);
        hwy::Prefetch(&homes_[soon]);
        for (const auto* values : {&boxes_.left, &boxes_.top, &boxes_.width, &boxes_.height}) {
            hwy::Prefetch(&(*values)[soon]);
        }
        const Index rock = changed_[i];
        const Bounds bounds = bounds_of(rock);
        boxes_.set(rock, bounds);
        if (rock < sorted_) {
            roam_ = std::max(roam_, reach_of(courses_[rock], epoch));
            note_stray(rock, bounds);
        }
    }
    share_out(0, static_cast<Index>(changed_.size()), [this](Index first, Index end, Share& share) {
        for (Index i = first; i < end; ++i) {
            look_round(changed_[i], share);
        }
        resolve(share);
    });
    enter_forecasts();
    changed_.clear();
}

void Swarm::forecast_part(int part) {
    const auto boundary = [this](int number) { return sorted_ * static_cast<Index>(number) / search_parts; };
    share_out(boundary(part), boundary(part + 1), [this](Index first, Index end, Share& share) {
        look_onward(first, end, share);
        resolve(share);
    });
    enter_forecasts();
}

std::span<const Pair> Swarm::find_contacts() {
    std::vector<Pair>& due = calendar_[static_cast<std::size_t>(tick_)];
    std::size_t touching = 0;
    for_each_touch(due, tick_, [&](Pair pair, int tick) {
        if (tick == tick_) {
            due[touching++] = pair;
        } else {
            calendar_[static_cast<std::size_t>(tick)].push_back(pair);
        }
    });
    due.resize(touching);
    std::ranges::sort(due, {}, [](Pair pair) { return pair.key(); });
    due.erase(std::unique(due.begin(), due.end()), due.end());

    // They go down for the next tick too, in case they are not made to bounce.
    std::vector<Pair>& next = calendar_[static_cast<std::size_t>(tick_) + 1];
    next.insert(next.end(), due.begin(), due.end());
    return due;
}

} // namespace kw::belt
