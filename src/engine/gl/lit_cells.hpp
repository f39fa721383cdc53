#pragma once

#include "engine/draw/frame.hpp"

#include <bit>

namespace kw::gl {

/// The parts of a picture that lines have lit, as a coarse grid. A pass over the picture can skip the rest.
class LitCells {
public:
    /// Each line lights what is within `reach` pixels of it, and `width` more for each of its pen's widths.
    void add(const Layer& layer, Size picture, float reach, float width);
    void add(const LitCells& other);

    /// Calls `visit(least, most)` for rectangles of pixels that together cover the lit cells once.
    template <class Visitor>
    void for_each_rectangle(Size picture, Visitor visit) const {
        for (int top = 0, bottom = 0; top < cells.y; top = bottom) {
            const std::uint64_t row = rows_[static_cast<std::size_t>(top)];
            while (bottom < cells.y && rows_[static_cast<std::size_t>(bottom)] == row) {
                ++bottom;
            }
            for (int left = std::countr_zero(row); left < cells.x;) {
                const int right = left + std::countr_one(row >> left);
                visit(Size{left, top} * picture / cells, Size{right, bottom} * picture / cells);
                left = right < cells.x ? right + std::countr_zero(row >> right) : right;
            }
        }
    }

private:
    static constexpr Size cells{64, 45};

    std::array<std::uint64_t, cells.y> rows_{}; ///< A bit for each cell.
};

} // namespace kw::gl
