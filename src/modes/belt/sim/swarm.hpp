// Every rock of the belt as a moving circle, and the search for those that touch.
//
// A rock flies straight for about 240 ticks between bounces, so contacts are predicted, and not searched for
// on every tick.
//
// 1. Positions and velocities are 32-bit fixed-point numbers, which wrap by themselves and are exact. A rock
//    is stored as its course, so its place at any tick is one multiplication and one addition.
// 2. Every 32 ticks the rocks are sorted into a grid. The released rules fix that tick, so only the moving is
//    done in it: each rock's cell is foreseen and counted in the eight ticks before.
// 3. In the next tick each rock gets a box round its path. Over four more each box is tested against
//    those of the neighbouring cells, and a pair that will touch is entered in a calendar under its tick.
//    The last search covered those five ticks.
// 4. A tick sorts its own entries, and tests each in whole numbers, so neither threads nor vector code can
//    change the result.
// 5. A rock whose course has changed is predicted again, alone.
//
// The vector code is boxes.cpp, where Highway picks the processor's best instructions at run time. From
// 200,000 rocks the work is shared among threads.
#pragma once

#include "engine/core/executor.hpp"
#include "engine/core/grid.hpp"
#include "engine/core/hash.hpp"
#include "engine/core/reserved.hpp"
#include "modes/belt/sim/boxes.hpp"

#include <array>
#include <optional>
#include <span>
#include <vector>

namespace kw::belt {

/// How the work is done. No choice here changes any result.
struct SwarmOptions {
    unsigned threads = 1;
    Executor* executor = &inline_executor();
    std::size_t blocks_worth_a_thread = 8;

    /// The best that this machine offers for so many rocks.
    static SwarmOptions best_for(std::size_t rocks, Executor& executor = inline_executor());
};

class Swarm {
public:
    /// A rock's place in the swarm. It holds until `move` says that they have been reordered.
    using Index = Grid::Index;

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

    /// Just after a reordering: where the rock that had this index has gone.
    Index reordered(Index rock) const { return scratch_.places[rock]; }

    /// After each move, once: the pairs that overlap and are closing, in order.
    std::span<const Pair> find_contacts();

    /// An elastic bounce, with mass as area, if the two are still closing.
    void bounce(Pair pair);

    bool has_room(Index more) const { return size_ + more <= std::min(capacity_, sorted_ + most_newcomers); }
    Index add(const Disc& disc);
    void remove(Index rock);
    void set_velocity(Index rock, Vec2 velocity);

    Index size() const { return size_; } ///< Counts removed rocks too, until the next reordering.
    Index capacity() const { return capacity_; }
    bool has(Index rock) const { return courses_[rock].radius > 0; }
    EntityId id(Index rock) const { return courses_[rock].id; }
    Circle circle(Index rock) const { return courses_[rock].after(tick_); }
    Disc disc(Index rock) const;

    /// Calls `visit(index)` for each rock whose centre is at most `reach` from a point along both axes.
    template <class Visitor>
    void for_each_near(Vec2 point, Vec2 reach, Visitor visit) const {
        const std::int64_t x = steps(point.x);
        const std::int64_t y = steps(point.y);
        const std::int64_t across = steps(reach.x);
        const std::int64_t down = steps(reach.y);
        const auto run = [&](Index from, Index to) {
            for (Index rock = from; rock < to; ++rock) {
                const Circle now = circle(rock);
                if (now.radius > 0 && std::abs(apart(now.x, static_cast<std::uint32_t>(x))) <= across &&
                    std::abs(apart(now.y, static_cast<std::uint32_t>(y))) <= down) {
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

    /// An epoch's first tick fits the boxes, and its search is spread over this many more.
    static constexpr int search_parts = 4;

    /// Forecasts reach this many ticks into the next epoch, until its own search is done.
    static constexpr int lead = 1 + search_parts;
    static constexpr int horizon = epoch + lead;

    /// The last ticks of an epoch, over which the next one's cells are foreseen.
    static constexpr int foresight = 8;

    struct Cell {
        std::uint16_t column;
        std::uint16_t row;
    };

    /// A pair, and the tick by which it must be looked at.
    struct Forecast {
        Pair pair;
        int tick;
    };

    /// One thread's share of the work, on cache lines of its own.
    struct alignas(64) Share {
        std::vector<BoxSearch> searches;
        std::vector<Pair> overlaps;
        std::vector<Forecast> forecasts;
        std::vector<Index> far_travellers; ///< Of those foreseen. Some are here twice, or have since slowed.
    };

    /// Working memory. A copy starts without any, so that a snapshot stays small.
    struct Scratch {
        Scratch() = default;
        Scratch(const Scratch& /*other*/) {}
        Scratch(Scratch&&) = default;
        // NOLINTNEXTLINE(bugprone-unhandled-self-assignment)
        Scratch& operator=(const Scratch& /*other*/) {
            foreseen = 0;
            return *this;
        }
        Scratch& operator=(Scratch&&) = default;
        ~Scratch() = default;

        std::vector<Circle> courses;
        Index foreseen = 0;        ///< The rocks before this one are in `cells` and `counts`.
        std::vector<Cell> cells;   ///< Where each rock will be at the next reordering.
        std::vector<Index> counts; ///< For each cell, how many rocks it will have.
        std::vector<Index> places; ///< For each old index, the new one.
        std::vector<Share> shares;
    };

    static std::int64_t apart(std::uint32_t to, std::uint32_t from) {
        return static_cast<std::int32_t>(to - from);
    }
    static std::int64_t reach_of(const Circle& rock, std::int64_t ticks) {
        return rock.radius + ticks * std::max(std::abs(rock.vx), std::abs(rock.vy));
    }
    /// Nearly every rock stays within half a cell of where it is, and so can meet only those of the next
    /// cells.
    bool travels_far(Index rock) const { return reach_of(courses_[rock], horizon) >= cell_steps_ / 2; }
    std::int64_t steps(float length) const {
        return static_cast<std::int64_t>(static_cast<double>(length) * steps_per_unit_);
    }
    int line(std::int64_t at) const { return static_cast<int>((at * grid_.side()) >> 32); }
    Circle circle_of(const Disc& disc) const;
    void set_course(Index rock, const Circle& now);

    /// Calls `work(first, end, share)` for each block of these rocks, on several threads if there are many.
    template <class Work>
    void share_out(Index first, Index end, Work work) {
        std::vector<Share>& shares = scratch_.shares;
        const std::size_t blocks = (end - first + Boxes::block - 1) / Boxes::block;
        const std::size_t count =
            std::clamp<std::size_t>(blocks / options_.blocks_worth_a_thread, 1, shares.size());
        const auto take = [&](std::size_t share) {
            for (std::size_t i = blocks * share / count; i < blocks * (share + 1) / count; ++i) {
                const Index from = first + static_cast<Index>(i) * Boxes::block;
                work(from, std::min(from + Boxes::block, end), shares[share]);
            }
        };
        options_.executor->for_each(count, std::cref(take));
    }

    // In swarm.cpp.
    void make_scratch();
    Cell cell_at(Index rock, int tick) const; ///< A rock that is gone is in the cell after the last.
    Index number_of(Cell cell) const { return Index{cell.row} * grid_.side() + cell.column; }
    void foresee_cells(Index end, int tick);
    void foresee_again(Index rock);
    void reorder(int tick);

    // In contacts.cpp.
    Bounds bounds_of(Index rock) const; ///< The box round its path, from now to the horizon.
    void carry_calendar();
    void fit_all_boxes();
    void note_stray(Index rock, const Bounds& bounds);
    void look_round(Index rock, Share& share) const;
    void look_onward(Index first, Index end, Share& share) const;
    void resolve(Share& share) const;
    void enter_forecasts();
    void forecast_changed();
    void forecast_part(int part);
    std::optional<int> first_touch(Pair pair, int from) const;
    template <class Visitor>
    void for_each_touch(std::span<const Pair> pairs, int from, Visitor visit) const;

    SwarmOptions options_{};
    double steps_per_unit_ = 1;
    std::int64_t cell_steps_ = 0;
    Index capacity_ = 0;
    Index size_ = 0;
    Index sorted_ = 0; ///< Rocks after these came since the last reordering, and are not in the grid.
    int tick_ = 0;     ///< Ticks since the epoch began.

    /// Each rock as it would have been at tick 0 on its present course, so that moving them costs nothing.
    std::vector<Circle> courses_;
    Grid grid_;
    std::vector<Cell> homes_; ///< Where the grid has each rock.
    std::int64_t roam_ = 0;   ///< In this epoch no part of any rock gets farther from where the grid has it.

    Boxes boxes_;
    /// For each row, how far from its home cell a box that enters the row may reach.
    std::vector<std::int64_t> strays_;
    std::array<Reserved<Pair>, horizon> calendar_;
    Reserved<Index> changed_; ///< The rocks whose forecasts are out of date.
    Scratch scratch_;
};

} // namespace kw::belt
