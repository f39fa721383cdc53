// The outlines of the ship, its guns and its enemies. Each faces +x, and is about 1 in radius.
#pragma once

#include "engine/draw/frame.hpp"
#include "modes/expedition/sim/things.hpp"

namespace kw::expedition {

struct Figure {
    Outline body{};
    Outline mark{}; ///< A smaller part, inside or beside the body.
};

const Figure& ship_figure();
const Figure& figure_of(EnemyKind kind);
const Figure& figure_of(GunKind kind);
const Figure& figure_of(Ware ware);

void draw_figure(Layer& layer, const Figure& figure, Vec2 place, float angle, float radius, const Pen& pen);

} // namespace kw::expedition
