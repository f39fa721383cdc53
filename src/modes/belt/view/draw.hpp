#pragma once

#include "modes/belt/sim/world.hpp"
#include "modes/presentation.hpp"

namespace kw::belt {

void present(const World& world, const Events& events, Presentation& presentation);
void draw(const World& world, const View& view, Frame& frame);
Feedback feedback_of(const World& world, const Presentation& presentation);
void follow_with_camera(const World& world, FollowCamera& camera);
void draw_hud(const World& world, const View& view, Frame& frame);
void draw_preview(const World& world, const Palette& palette, float alpha, Layer& layer);
void draw_vein(const World& world, const Palette& palette, float clock, Layer& layer);

/// What the ship is called, among things that blink.
inline constexpr std::uint32_t ship_blink = 0;

/// The links of the longest chain that is running.
inline int running_links(const World& world) {
    return world.chains.empty() ? 0 : std::ranges::max(world.chains, {}, &Chain::links).links;
}

inline std::string_view finale_title(const Rules& rules) {
    return rules.whole<"finale_points">() == 2 ? tr("DOUBLE SCORE") : tr("FINALE");
}

} // namespace kw::belt
