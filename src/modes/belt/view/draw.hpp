#pragma once

#include "modes/belt/sim/world.hpp"
#include "modes/stage.hpp"

namespace kw::belt {

void show(const World& world, const Events& events, Stage& stage);
void view(const World& world, const Stage& stage, float alpha, Frame& frame);
void draw_hud(const World& world, const Cockpit& cockpit, const Palette& palette, Frame& frame);

/// The links of the longest chain that is running.
inline int running_links(const World& world) {
    return world.chains.empty() ? 0 : std::ranges::max(world.chains, {}, &Chain::links).links;
}

} // namespace kw::belt
