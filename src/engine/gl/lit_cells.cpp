#include "engine/gl/lit_cells.hpp"

#include <algorithm>
#include <functional>

namespace kw::gl {

void LitCells::add(const Layer& layer, Size picture, float reach, float width) {
    const float scale = layer.camera.pixels_per_unit(picture);
    const Vec2 offset = layer.camera.to_pixels({}, picture);
    const Vec2 cells_per_pixel = Vec2{cells} / Vec2{picture};
    const auto cell_at = [&](Vec2 pixel) {
        // In this order, `min` and `max` also turn NaN into 0.
        const Vec2 cell = pixel * cells_per_pixel;
        return Size{std::max(0.0f, std::min(cell.x, cells.x - 1.0f)),
                    std::max(0.0f, std::min(cell.y, cells.y - 1.0f))};
    };
    for (const Segment& line : layer.segments) {
        const float margin = reach + width * line.pen.width;
        const Size first = cell_at(glm::min(line.a, line.b) * scale + offset - margin);
        const Size last = cell_at(glm::max(line.a, line.b) * scale + offset + margin);
        const std::uint64_t columns = (UINT64_MAX << first.x) & (UINT64_MAX >> (cells.x - 1 - last.x));
        for (int y = first.y; y <= last.y; ++y) {
            rows_[static_cast<std::size_t>(y)] |= columns;
        }
    }
}

void LitCells::add(const LitCells& other) {
    std::ranges::transform(rows_, other.rows_, rows_.begin(), std::bit_or{});
}

} // namespace kw::gl
