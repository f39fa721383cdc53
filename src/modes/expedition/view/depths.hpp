#pragma once

#include "engine/draw/camera.hpp"
#include "modes/expedition/sim/sector.hpp"

namespace kw::expedition {

/// How deep in the rock each tile in view is: 0 if it is open, 1 beside that, and so on up to `deepest`.
class Depths {
public:
    static constexpr int deepest = 6;

    /// `roughness` is how far the rock's inner points stray from the middles of their tiles, in tiles.
    Depths(const Tiles& tiles, const Rect& view, float roughness);

    int at(Cell tile) const { return depths_[index_of(tile)]; }

    /// The tile's corner of the rock's facets.
    Vec2 point(Cell tile) const;

    /// The tiles in view, with one more all round. `at` and `point` reach two farther.
    Cell first;
    Cell last;

private:
    static constexpr Cell most{72, 48};

    std::size_t index_of(Cell tile) const;

    Cell origin_;
    float roughness_;
    std::array<std::uint8_t, std::size_t{most.x} * most.y> depths_{};
};

} // namespace kw::expedition
