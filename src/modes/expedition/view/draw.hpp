#pragma once

#include "modes/expedition/sim/world.hpp"
#include "modes/presentation.hpp"

namespace kw::expedition {

void present(const World& world, const Events& events, Presentation& presentation);
void present_core(const World& world, const Events& events, Presentation& presentation);
void follow_with_music(const World& world, Presentation& presentation);
void draw(const World& world, const View& view, Frame& frame);
Feedback feedback_of(const World& world, const Presentation& presentation);

/// What the parts of the view draw with.
struct DrawContext {
    Layer& layer;
    const Effects& effects;
    const Palette& palette; ///< With the sector's rock.
    float alpha;
    float clock; ///< Seconds, for what pulses.

    /// From 0 to 1 and back, this many times a second.
    float pulse(float rate) const { return 0.5f + 0.5f * direction(tau * rate * clock).x; }
};

class Depths;

void trim_backdrop(const World& world, Frame& frame);
void draw_rock(const World& world, const DrawContext& context);
void draw_grain(const World& world, const Depths& depths, const DrawContext& context);
void draw_core(const World& world, const Enemy& core, const DrawContext& context);
void draw_enemies(const World& world, const DrawContext& context);
void draw_shots(const World& world, const DrawContext& context);
void draw_hud(const World& world, const HudState& hud_state, const DrawContext& context);
bool shows_cards(const World& world);
void draw_cards(const World& world, const HudState& hud_state, const DrawContext& context);
void draw_map(const World& world, const Rect& area, const DrawContext& context);

} // namespace kw::expedition
