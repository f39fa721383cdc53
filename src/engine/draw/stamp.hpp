#pragma once

#include "engine/draw/frame.hpp"

namespace kw {

/// How a picture is copied: it is scaled and turned about `origin`, which then goes to `place`.
struct Stamp {
    Vec2 origin{};
    Vec2 place{};
    float angle = 0;
    float scale = 1;
    float light = 1;  ///< Factor on its brightness.
    float weight = 1; ///< Factor on the width and the halo of its lines.
};

inline void stamp(const Layer& picture, const Stamp& how, Layer& layer) {
    const Vec2 heading = direction(how.angle) * how.scale;
    const auto moved = [&](Vec2 point) { return how.place + rotated(point - how.origin, heading); };
    const auto corner = [&](std::size_t i) {
        return FillVertex{moved(picture.fills[i].position), picture.fills[i].colour * how.light};
    };
    for (std::size_t i = 0; i < picture.fills.size(); i += 3) {
        layer.triangle(corner(i), corner(i + 1), corner(i + 2));
    }
    for (const auto& [a, b, pen] : picture.segments) {
        layer.line(moved(a), moved(b),
                   {pen.colour * how.light, pen.width * how.weight, pen.glow * how.weight});
    }
}

} // namespace kw
