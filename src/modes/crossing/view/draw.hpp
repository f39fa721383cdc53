#pragma once

#include "engine/draw/font.hpp"
#include "modes/crossing/sim/attack.hpp"
#include "modes/crossing/view/craft.hpp"
#include "modes/presentation.hpp"

namespace kw::crossing {

void present(const World& world, const Events& events, Presentation& presentation);
void draw(const World& world, const View& view, Frame& frame);
Feedback feedback_of(const World& world, const Presentation& presentation);

// What a stage's mode shares with the campaign: all but the HUD, the cards, the backdrop and the music.
void present_field(const World& world, const Events& events, Presentation& presentation);
void draw_field(const World& world, const View& view, Frame& frame);
Feedback field_feedback(const World& world);

// The parts of `present_field`: first those for one event, and then those for what goes on in every tick.
void present_rock_event(const Event& event, Presentation& presentation);
void present_ship_event(const World& world, const Event& event, Presentation& presentation);
void present_enemy_event(const World& world, const Event& event, Presentation& presentation);
void present_fixture_event(const Event& event, Presentation& presentation);
void present_ships_and_rocks(const World& world, Presentation& presentation);
void present_enemies(const World& world, Presentation& presentation);

/// Whether the ship holds a rock, or would catch or hit one by using its rig where it is.
bool has_a_rock_at_hand(const World& world, const Ship& ship);

/// What the parts of the picture are drawn with.
struct Scene {
    const World& world;
    const View& view;
    Layer& layer;
    const Looks& looks = looks_of(world);
    Palette palette = view.effects.palette();
    float alpha = view.alpha;
    float clock = view.effects.clock(view.alpha);

    Vec2 place(const Body& body) const { return body.position_at(alpha); }
    /// From 0 to 1 and back, this many times a second.
    float pulse(float rate) const { return 0.5f + 0.5f * direction(clock * tau * rate).x; }
    /// A line through points of a body's own frame, and its mirror image.
    void both_sides(const Outline& points, Vec2 centre, float angle, const Pen& pen) const {
        draw_both_sides(layer, points, centre, angle, pen);
    }
    /// The ring that closes on something which is about to appear.
    void spawn_ring(Vec2 centre, float reach, int spawn_warning, Colour colour) const;
    /// Turning cross-hairs.
    void target_mark(Vec2 centre, float reach, const Pen& pen) const;
};

void draw_fixture(const Scene& scene, const Fixture& fixture);
void draw_rocks(const Scene& scene);
void draw_enemies(const Scene& scene);
void draw_lasers(const Scene& scene);
void draw_hostile_shots(const Scene& scene);
void draw_ships(const Scene& scene);
/// A row of arrows that flow along a `span`.
void draw_arrows(const Scene& scene, Vec2 from, Vec2 span, Colour colour);
/// Arrows along the way that a rock would fly, through wells, portals and its first bounce.
void draw_throw_line(const Scene& scene, const Ship& ship, const Rock& rock, Colour colour);
/// What shows a ship's rig at work: its beams, its tether, its swing or its charge.
void draw_rig(const Scene& scene, const Ship& ship);

/// The hull of any boss, at the foot of the page.
void draw_boss_hull(const Scene& scene);

/// Draws all that is not on the field: the HUD, and the cards or the banner.
void draw_overlays(const World& world, const View& view, Frame& frame);

/// What a kind of rock is drawn in, and its sparks.
Ink ink_of(RockKind kind);

} // namespace kw::crossing
