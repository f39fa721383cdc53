#pragma once

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <span>
#include <vector>

namespace kw {

/// A square grid of cells that wraps, as an index over things that are kept in the order of their cells.
/// The things of neighbouring cells in a row are then neighbours in memory.
class Grid {
public:
    using Index = std::uint32_t;

    explicit Grid(Index side = 1) : side_(side), starts_(std::size_t{side} * side + 3) {}

    Index side() const { return side_; }
    Index cell(int column, int row) const { return wrap(row) * side_ + wrap(column); }

    /// The place of a cell's first thing, which is the end of the cell before.
    Index start(Index cell) const { return starts_[cell]; }

    /// A row or column, brought onto the grid.
    Index wrap(int line) const {
        if (static_cast<Index>(line) < side_) {
            return static_cast<Index>(line);
        }
        const int rest = line % static_cast<int>(side_);
        return static_cast<Index>(rest < 0 ? rest + static_cast<int>(side_) : rest);
    }

    /// How many things are in the grid. Those that were sorted into the cell after its last are left out.
    Index count() const { return start(side_ * side_); }

    /// A stable counting sort. It calls `put(thing, place)` once for each thing, to say where that goes.
    template <class CellOf, class Put>
    void sort(Index count, CellOf cell_of, Put put) {
        std::ranges::fill(starts_, 0);
        for (Index thing = 0; thing < count; ++thing) {
            ++starts_[cell_of(thing) + 2];
        }
        sort_counted(std::span{starts_}.subspan(2), count, cell_of, put);
    }

    /// The rest of that sort. `counts` has the number of things in each cell, and in the one after the last.
    template <class CellOf, class Put>
    void sort_counted(std::span<const Index> counts, Index count, CellOf cell_of, Put put) {
        starts_[1] = 0;
        std::partial_sum(counts.begin(), counts.end(), starts_.begin() + 2);
        // Filling a cell moves its start up to its end, which is the start of the next.
        for (Index thing = 0; thing < count; ++thing) {
            put(thing, starts_[cell_of(thing) + 1]++);
        }
    }

    /// Calls `run(first, end)` for the places of the things in a block of cells, both ends included.
    template <class Visitor>
    void for_each_run(int left, int top, int right, int bottom, Visitor run) const {
        const Index first = wrap(left);
        const Index end = first + std::min(static_cast<Index>(right - left + 1), side_);
        for (int row = top; row <= std::min(bottom, top + static_cast<int>(side_) - 1); ++row) {
            const Index base = wrap(row) * side_;
            run(starts_[base + first], starts_[base + std::min(end, side_)]);
            if (end > side_) {
                run(starts_[base], starts_[base + end - side_]);
            }
        }
    }

private:
    Index side_;
    std::vector<Index> starts_;
};

} // namespace kw
