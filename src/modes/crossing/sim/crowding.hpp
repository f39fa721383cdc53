#pragma once

#include "modes/crossing/sim/world.hpp"

namespace kw::crossing {

/// Which cells of the field have a rock or an enemy near them. Most shots are in the others, and need no hit
/// test.
class Crowding {
public:
    explicit Crowding(const World& world) {
        for (const Rock& rock : world.rocks) {
            mark(rock.solid());
        }
        for (const Enemy& enemy : world.enemies) {
            mark(world.solid(enemy));
        }
    }

    /// False only if the shot cannot have touched anything in its last move.
    bool may_touch(const Shot& shot) const {
        return travel_of(shot.body) + shot.ammo.radius > shot_margin ||
               (rows_[cell_of(shot.body.position.y) % rows] >> cell_of(shot.body.position.x) % columns &
                1U) != 0;
    }

private:
    static constexpr float cell = 24;        ///< Width of a cell, in field units.
    static constexpr float shot_margin = 14; ///< A shot that reaches farther in one tick is always tested.
    static constexpr std::size_t columns = 48;
    static constexpr std::size_t rows = 27;
    static_assert(columns * cell == space.field.size.x && rows * cell == space.field.size.y);

    static float travel_of(const Body& body) { return std::abs(body.moved.x) + std::abs(body.moved.y); }
    static std::size_t cell_of(float coordinate) { return static_cast<unsigned>(coordinate / cell); }

    void mark(Solid solid) {
        const float reach = std::min(space.field.size.x / 2 - cell,
                                     solid.shape.reach + travel_of(solid.body) + shot_margin + 1);
        // Whole fields are added, so that nothing is below 0.
        const Vec2 centre = solid.body.position + space.field.size;
        const std::size_t left = cell_of(centre.x - reach);
        const std::uint64_t run = (std::uint64_t{2} << (cell_of(centre.x + reach) - left)) - 1;
        const std::uint64_t bits = run << left % columns | run >> (columns - left % columns);
        for (std::size_t row = cell_of(centre.y - reach); row <= cell_of(centre.y + reach); ++row) {
            rows_[row % rows] |= bits;
        }
    }

    std::array<std::uint64_t, rows> rows_{}; ///< A bit for each column.
};

} // namespace kw::crossing
