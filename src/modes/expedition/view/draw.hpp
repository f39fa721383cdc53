#pragma once

#include "modes/expedition/sim/world.hpp"
#include "modes/stage.hpp"

namespace kw::expedition {

void show(const World& world, const Events& events, Stage& stage);
void view(const World& world, const Stage& stage, float alpha, Frame& frame);

/// What the parts of the view draw with.
struct Easel {
    Layer& layer;
    const Palette& palette;
    float alpha;
    float clock; ///< Seconds, for what pulses.

    /// From 0 to 1 and back, this many times a second.
    float pulse(float rate) const { return 0.5f + 0.5f * direction(tau * rate * clock).x; }
};

void draw_rock(const World& world, const Easel& easel);
void draw_enemies(const World& world, const Easel& easel);
void draw_shots(const World& world, const Easel& easel);
void draw_hud(const World& world, const Cockpit& cockpit, const Easel& easel);
bool shows_cards(const World& world);
void draw_cards(const World& world, const Cockpit& cockpit, const Easel& easel);
void draw_map(const World& world, const Rect& area, const Easel& easel);

} // namespace kw::expedition
