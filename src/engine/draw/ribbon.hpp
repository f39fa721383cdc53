#pragma once

#include "engine/draw/frame.hpp"

namespace kw {

/// The band of light that a ship or a thrown rock leaves behind it.
class Ribbon {
public:
    static constexpr std::size_t ticks = 48; ///< How far back the longest goes.

    /// Call this on every tick, with the ship's last move, which is zero while it is away.
    void extend(Vec2 moved);

    /// `head` is where the ship is drawn, at `alpha` through its last move. `length` is a share of the
    /// longest.
    void draw(Layer& layer, Vec2 head, float alpha, float width, Colour colour, float length = 1) const;

private:
    std::array<Vec2, ticks> moves_{}; ///< Newest first.
};

} // namespace kw
