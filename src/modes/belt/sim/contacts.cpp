// Rocks fly straight until they bounce, so contacts are foretold and not searched for. Each reordering
// enters in a calendar every pair that will touch before the next. A rock whose course then changes is
// looked at again, alone. An entry that a bounce has made untrue is dropped when its tick comes.
// Two rocks must not close by half the field in an epoch: on the smallest field, that is 5,600 units a
// second.
#include "modes/belt/sim/lanes.hpp"

#include <cmath>

namespace kw::belt {

std::int64_t Swarm::roam_of(Index rock) const {
    return circles_.radius[rock] +
           std::int64_t{epoch} * std::max(std::abs(circles_.vx[rock]), std::abs(circles_.vy[rock]));
}

/// The first tick of this epoch, from `from` on, in which the two overlap and are closing, on their present
/// courses. That is exact for the present tick; a later one may be named a tick too soon, but never late.
std::optional<int> Swarm::first_touch(Pair pair, int from) const {
    const auto [a, b] = pair;
    const Circles& all = circles_;
    const std::int64_t dx = apart(all.x[b], all.x[a]);
    const std::int64_t dy = apart(all.y[b], all.y[a]);
    const std::int64_t wx = std::int64_t{all.vx[b]} - all.vx[a];
    const std::int64_t wy = std::int64_t{all.vy[b]} - all.vy[a];
    const std::int64_t touch = std::int64_t{all.radius[a]} + all.radius[b];
    const std::int64_t closing = -(dx * wx + dy * wy);
    if (closing <= 0 || !has(a) || !has(b)) {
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
        tick = tick_ + 1 + static_cast<int>(std::clamp(wait - 1e-6, 0.0, double{epoch}));
    }
    return tick < epoch ? std::optional{tick} : std::nullopt;
}

/// With `onward_only` it looks only at rocks later in its row and in the rows below, which finds each pair
/// once if every rock looks.
template <bool Wide>
void Swarm::forecast(Index rock, bool onward_only, int from, std::vector<Forecast>& found) const {
    const auto ticks = static_cast<float>(epoch - 1 - tick_);
    const auto consider = [&](Index other) {
        const Pair pair{std::min(rock, other), std::max(rock, other)};
        if (const auto tick = first_touch(pair, from)) {
            found.push_back({pair, *tick});
        }
    };
    const auto run = [&](Index first, Index end) {
        if constexpr (Wide) {
            for (; first < end; first += lanes) {
                const unsigned wanted = (1U << std::min(end - first, lanes)) - 1;
                for (unsigned bits = may_meet_wide(circles_, rock, first, ticks) & wanted; bits != 0;
                     bits &= bits - 1) {
                    consider(first + static_cast<Index>(std::countr_zero(bits)));
                }
            }
        } else {
            for (; first < end; ++first) {
                if (may_meet(circles_, rock, first, ticks)) {
                    consider(first);
                }
            }
        }
    };

    const std::int64_t x = circles_.x[rock];
    const std::int64_t y = circles_.y[rock];
    const std::int64_t end_x = x + std::int64_t{circles_.vx[rock]} * (epoch - 1 - tick_);
    const std::int64_t end_y = y + std::int64_t{circles_.vy[rock]} * (epoch - 1 - tick_);
    const std::int64_t reach = circles_.radius[rock] + roam_;
    const int left = line(std::min(x, end_x) - reach);
    const int right = line(std::max(x, end_x) + reach);
    const int bottom = line(std::max(y, end_y) + reach);
    if (onward_only) {
        grid_.for_each_run(line(x), line(y), right, line(y), [&](Index first, Index end) {
            run(first <= rock && rock < end ? rock + 1 : first, end);
        });
        grid_.for_each_run(left, line(y) + 1, right, bottom, run);
    } else {
        grid_.for_each_run(left, line(std::min(y, end_y) - reach), right, bottom, run);
        run(sorted_, size_);
    }
}

void Swarm::forecast_each(Index first, Index end, std::vector<Forecast>& found) const {
    const auto each = [&]<bool Wide>(std::bool_constant<Wide>) {
        for (Index rock = first; rock < end; ++rock) {
            forecast<Wide>(rock, true, tick_, found);
        }
    };
    found.clear();
    if (options_.wide) {
        run_wide([&] { each(std::true_type{}); });
    } else {
        each(std::false_type{});
    }
}

void Swarm::forecast_changed(std::vector<Forecast>& found) const {
    const auto each = [&]<bool Wide>(std::bool_constant<Wide>) {
        for (const Index rock : changed_) {
            forecast<Wide>(rock, false, tick_ + 1, found);
        }
    };
    found.clear();
    if (options_.wide) {
        run_wide([&] { each(std::true_type{}); });
    } else {
        each(std::false_type{});
    }
}

void Swarm::forecast_all() {
    roam_ = 0;
    for (Index rock = 0; rock < size_; ++rock) {
        roam_ = std::max(roam_, roam_of(rock));
    }
    changed_.clear();
    for (std::vector<Pair>& due : calendar_) {
        due.clear();
    }

    // The order in which pairs are found does not matter, since each tick's are sorted.
    auto& shares = scratch_.forecasts;
    shares.resize(options_.threads);
    const auto work = [&](std::size_t share) {
        shares[share].reserve(capacity_ / 2 / shares.size());
        forecast_each(static_cast<Index>(size_ * share / shares.size()),
                      static_cast<Index>(size_ * (share + 1) / shares.size()), shares[share]);
    };
    options_.executor->for_each(shares.size(), std::cref(work));
    for (const std::vector<Forecast>& share : shares) {
        for (const auto& [pair, tick] : share) {
            calendar_[static_cast<std::size_t>(tick)].push_back(pair);
        }
    }
}

bool Swarm::move() {
    const bool last = tick_ + 1 == epoch;
    if (!last) {
        for (const Index rock : changed_) {
            roam_ = std::max(roam_, rock < sorted_ ? roam_of(rock) : 0);
        }
        std::vector<Forecast>& found =
            scratch_.forecasts.empty() ? scratch_.forecasts.emplace_back() : scratch_.forecasts[0];
        forecast_changed(found);
        for (const auto& [pair, tick] : found) {
            calendar_[static_cast<std::size_t>(tick)].push_back(pair);
        }
        changed_.clear();
    }

    const auto fly = [&] {
        add_each(circles_.x.data(), circles_.vx.data(), size_);
        add_each(circles_.y.data(), circles_.vy.data(), size_);
    };
    if (options_.wide) {
        run_wide(fly);
    } else {
        fly();
    }
    ++tick_;
    if (last) {
        reorder();
    }
    return last;
}

std::span<const Swarm::Pair> Swarm::find_contacts() {
    std::vector<Pair>& due = calendar_[static_cast<std::size_t>(tick_)];
    std::ranges::sort(due, {}, [](Pair pair) { return std::uint64_t{pair.a} << 32U | pair.b; });
    due.erase(std::unique(due.begin(), due.end()), due.end());
    std::erase_if(due, [&](Pair pair) {
        // A pair that touches now goes down for the next tick too, in case it is not made to bounce.
        const auto tick = first_touch(pair, tick_);
        if (const int next = std::max(tick.value_or(epoch), tick_ + 1); next < epoch) {
            calendar_[static_cast<std::size_t>(next)].push_back(pair);
        }
        return tick != tick_;
    });
    return due;
}

} // namespace kw::belt
