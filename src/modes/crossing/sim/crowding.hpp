#pragma once

#include "modes/crossing/sim/world.hpp"

namespace kw::crossing {

/// Where the obstacles are, roughly and compactly. Most shots and hot rocks are near none, and need no hit
/// test. It must be made again after anything has been struck.
class Crowding {
public:
    explicit Crowding(const World& world) {
        for (const Rock& rock : world.rocks) {
            if (!rock.hot() && !world.is_ship(rock.holder)) {
                add(rock.solid());
            }
        }
        for (const Enemy& enemy : world.enemies) {
            add(world.solid(enemy));
        }
    }

    /// False only if a body of this reach cannot have touched an obstacle in its last move.
    bool may_touch(const Body& body, float reach) const {
        const float span = reach + travel_of(body);
        if (span <= shot_margin &&
            (rows_[cell_of(body.position.y) % rows] >> cell_of(body.position.x) % columns & 1U) == 0) {
            return false;
        }
        int near = 0; // It counts them all, so that the compiler can take several at once.
        for (std::size_t i = 0; i < count_; ++i) {
            const float close = span + spans_[i];
            near += space.field.distance_squared(body.position, {xs_[i], ys_[i]}) <= close * close ? 1 : 0;
        }
        return near > 0;
    }

private:
    static constexpr float cell = 24;        ///< Width of a cell, in field units.
    static constexpr float shot_margin = 14; ///< The cells serve for what reaches no farther in one tick.
    static constexpr std::size_t columns = 48;
    static constexpr std::size_t rows = 27;
    static_assert(columns * cell == space.field.size.x && rows * cell == space.field.size.y);

    static float travel_of(const Body& body) { return std::abs(body.moved.x) + std::abs(body.moved.y); }
    static std::size_t cell_of(float coordinate) { return static_cast<unsigned>(coordinate / cell); }

    void add(Solid solid) {
        const float span = solid.shape.reach + travel_of(solid.body) + 1;
        xs_[count_] = solid.body.position.x;
        ys_[count_] = solid.body.position.y;
        spans_[count_++] = span;
        const float reach = std::min(space.field.size.x / 2 - cell, span + shot_margin);
        // Whole fields are added, so that nothing is below 0.
        const Vec2 centre = solid.body.position + space.field.size;
        const std::size_t left = cell_of(centre.x - reach);
        const std::uint64_t run = (std::uint64_t{2} << (cell_of(centre.x + reach) - left)) - 1;
        const std::uint64_t bits = run << left % columns | run >> (columns - left % columns);
        for (std::size_t row = cell_of(centre.y - reach); row <= cell_of(centre.y + reach); ++row) {
            rows_[row % rows] |= bits;
        }
    }

    using Figures = std::array<float, decltype(World::rocks)::capacity + decltype(World::enemies)::capacity>;

    std::array<std::uint64_t, rows> rows_{}; ///< A bit for each cell that has an obstacle near it.
    std::size_t count_ = 0;
    Figures xs_{};
    Figures ys_{};
    Figures spans_{}; ///< Each obstacle's reach, with its last move.
};

} // namespace kw::crossing
