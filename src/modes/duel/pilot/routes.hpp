// How a bot finds its way round the walls of any arena.
#pragma once

#include "modes/duel/sim/round.hpp"

namespace kw::duel {

/// A grid over the field, with each cell's cost of travel to one goal.
class Routes {
public:
    /// The direction in which to fly from a place, to reach the goal. The grid is used only if the straight
    /// way is blocked, and is worked out again when it is old or the goal has moved.
    Vec2 way(const World& world, Vec2 from, Vec2 goal);

private:
    static constexpr int cell_size = 24;
    static constexpr int columns = 48;
    static constexpr int rows = 27;
    static constexpr std::size_t cells = std::size_t{columns} * rows;

    static std::size_t cell_at(Vec2 place);
    static Vec2 centre_of(std::size_t cell);
    /// The cells round one, each with the length of the step to it, in fifths of a cell.
    static Pool<std::pair<std::size_t, int>, 8> neighbours(const World& world, std::size_t cell);

    void survey(const World& world);
    void add_fixture(const World& world, const crossing::Fixture& fixture, Vec2 centre);
    void lead_to(const World& world, std::size_t goal);

    std::array<std::uint8_t, cells> roughness_{}; ///< Factor on the cost of a step into each cell.
    std::array<int, cells> costs_{};
    std::size_t goal_ = cells;
    int made_at_ = 0; ///< The round's age when the costs were worked out.
};

} // namespace kw::duel
