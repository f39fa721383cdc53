// Every rock of the belt as a moving circle, and the search for those that touch. docs/architecture.md
// explains the method.
#pragma once

#include "engine/core/executor.hpp"
#include "engine/core/grid.hpp"
#include "engine/core/hash.hpp"
#include "engine/core/reserved.hpp"
#include "engine/sim/event.hpp"

#include <span>
#include <vector>

namespace kw::belt {

/// How the work is done. No choice here changes any result.
struct SwarmOptions {
    unsigned threads = 1;
    bool wide = false; ///< AVX2, which the processor must have.
    Executor* executor = &inline_executor();

    /// The best that this machine offers for so many rocks.
    static SwarmOptions best_for(std::size_t rocks, Executor& executor = inline_executor());
};

/// Lengths are in steps, 2^32 of which span the field: they are as fine at one end of it as at the other,
/// and wrap by overflowing. A rock's path is exact too, so that its contacts can be foretold.
struct Circles {
    std::vector<std::uint32_t> x;
    std::vector<std::uint32_t> y;
    std::vector<std::int32_t> vx; ///< Steps a tick.
    std::vector<std::int32_t> vy;
    std::vector<std::int32_t> radius; ///< 0 for a rock that is gone.
    std::vector<EntityId> id;

    void resize(std::size_t size);
};

class Swarm {
public:
    /// A rock's place in the swarm. It holds until `move` says that they have been reordered.
    using Index = Grid::Index;

    struct Pair {
        Index a; ///< The lower.
        Index b;

        auto operator<=>(const Pair&) const = default;
    };

    /// A rock in the field's own units, and seconds.
    struct Disc {
        Vec2 position{};
        Vec2 velocity{};
        float radius = 0;
        EntityId id = 0;
    };

    static constexpr int ticks_per_second = 120;
    static constexpr Index most_newcomers = 1024;

    Swarm() = default;
    Swarm(float side, std::span<const Disc> discs, Index spare, SwarmOptions options);

    /// Moves every rock by a tick. True if they have been reordered.
    bool move();

    /// After each move, once: the pairs that overlap and are closing, in order.
    std::span<const Pair> find_contacts();

    /// An elastic bounce, with mass as area, if the two are still closing.
    void bounce(Pair pair);

    bool has_room(Index more) const { return size_ + more <= std::min(capacity_, sorted_ + most_newcomers); }
    Index add(const Disc& disc);
    void remove(Index rock) { circles_.radius[rock] = 0; }
    void set_velocity(Index rock, Vec2 velocity);

    Index size() const { return size_; } ///< With those that are gone, until the next reordering.
    Index capacity() const { return capacity_; }
    bool has(Index rock) const { return circles_.radius[rock] > 0; }
    Disc disc(Index rock) const;
    const Circles& circles() const { return circles_; }

    /// Calls `visit(index)` for each rock whose centre is at most `reach` from a point along both axes.
    template <class Visitor>
    void for_each_near(Vec2 point, Vec2 reach, Visitor visit) const {
        const std::int64_t x = steps(point.x);
        const std::int64_t y = steps(point.y);
        const std::int64_t across = steps(reach.x);
        const std::int64_t down = steps(reach.y);
        const auto run = [&](Index from, Index to) {
            for (Index rock = from; rock < to; ++rock) {
                if (has(rock) && std::abs(apart(circles_.x[rock], static_cast<std::uint32_t>(x))) <= across &&
                    std::abs(apart(circles_.y[rock], static_cast<std::uint32_t>(y))) <= down) {
                    visit(rock);
                }
            }
        };
        grid_.for_each_run(line(x - across - roam_), line(y - down - roam_), line(x + across + roam_),
                           line(y + down + roam_), run);
        run(sorted_, size_);
    }

    /// Rocks for each unit of area near a point, as of the last reordering.
    float density(Vec2 point, float reach) const;

    friend void hash_into(Hasher& hasher, const Swarm& swarm);

private:
    /// Ticks from one reordering to the next.
    static constexpr int epoch = 32;

    /// A pair, and the tick of the epoch by which it must be looked at.
    struct Forecast {
        Pair pair;
        int tick;
    };

    /// Working memory. A copy starts without any, so that a snapshot stays small.
    struct Scratch {
        Scratch() = default;
        Scratch(const Scratch& /*other*/) {}
        Scratch(Scratch&&) = default;
        Scratch& operator=(const Scratch& /*other*/) {
            return *this;
        } // NOLINT(bugprone-unhandled-self-assignment)
        Scratch& operator=(Scratch&&) = default;
        ~Scratch() = default;

        Circles circles;
        std::vector<std::vector<Forecast>> forecasts; ///< For each thread.
    };

    static std::int64_t apart(std::uint32_t to, std::uint32_t from) {
        return static_cast<std::int32_t>(to - from);
    }
    std::int64_t steps(float length) const {
        return static_cast<std::int64_t>(static_cast<double>(length) * steps_per_unit_);
    }
    int line(std::int64_t at) const { return static_cast<int>((at * grid_.side()) >> 32); }
    std::int64_t roam_of(Index rock) const;
    void put(Index rock, const Disc& disc);

    void reorder();
    void forecast_all();
    std::optional<int> first_touch(Pair pair, int from) const;

    template <bool Wide>
    void forecast(Index rock, bool onward_only, int from, std::vector<Forecast>& found) const;
    void forecast_each(Index first, Index end, std::vector<Forecast>& found) const;
    void forecast_changed(std::vector<Forecast>& found) const;

    SwarmOptions options_{};
    double steps_per_unit_ = 1;
    Index capacity_ = 0;
    Circles circles_;
    Index size_ = 0;
    Index sorted_ = 0; ///< Rocks after these came since the last reordering, and are not in the grid.
    Grid grid_;
    std::int64_t roam_ = 0; ///< In this epoch no part of any rock gets farther from where the grid has it.
    int tick_ = 0;          ///< Of the epoch.
    std::array<Reserved<Pair>, epoch> calendar_;
    Reserved<Index> changed_; ///< Their forecasts are out of date.
    Scratch scratch_;
};

} // namespace kw::belt
