// What a duel adds to its arena: the rocks' cradles, the ring of Last ship, and the goals and the ball.
#include "modes/duel/view/scene.hpp"

#include <utility>

namespace kw::duel {
namespace {

/// The light between two circles, which blends from the inner one's to the outer one's.
void fill_band(Layer& layer, Vec2 centre, Range radius, glm::vec4 inner, glm::vec4 outer) {
    constexpr int sides = 48;
    for (int i = 0; i < sides; ++i) {
        const Vec2 a = direction(tau * fraction(i, sides));
        const Vec2 b = direction(tau * fraction((i + 1) % sides, sides));
        layer.triangle({centre + a * radius.from, inner}, {centre + a * radius.to, outer},
                       {centre + b * radius.to, outer});
        layer.triangle({centre + a * radius.from, inner}, {centre + b * radius.to, outer},
                       {centre + b * radius.from, inner});
    }
}

/// All that burns is tinted, and darts on the ring point the way in.
void draw_closing_ring(const MatchScene& scene) {
    constexpr float rim = 46; // Width of the bright band, in field units.
    const Vec2 centre = space.field.centre();
    const float radius = ring_radius(scene.round, closing_clock(scene.round, scene.alpha));
    const Colour colour = scene.palette[Ink::danger];
    const glm::vec4 tint{colour * 0.09f, 0.2f};
    fill_band(scene.layer, centre, {radius, radius + rim}, {colour * 0.3f, 0.2f}, tint);
    fill_band(scene.layer, centre, {radius + rim, glm::length(centre) + 2 * rim}, tint, tint);
    scene.layer.ring(centre, radius, {colour, 1.6f, 1.2f});
    const float flow = glm::fract(0.8f * scene.clock);
    for (int i = 0; i < 24; ++i) {
        const float tip = radius + rim * (1 - flow);
        scene.both_sides({{tip, 0}, {tip + 8, 8}}, centre, tau * fraction(i, 24),
                         {colour * (2.8f * flow * (1 - flow)), 1, 0});
    }
}

/// A goal has the colour and the emblem of the side that defends it.
void draw_goal_mouth(const MatchScene& scene, std::size_t side) {
    const crossing::Fixture& zone = goal_of(scene.round, side);
    const Vec2 centre = scene.place(zone.body);
    const float radius = goal_radius(scene.round, side, closing_clock(scene.round, scene.alpha));
    const float mouth = zone.type->radius;
    const Colour colour = scene.side_colour(side);
    fill_band(scene.layer, centre, {std::max(0.0f, radius - 70), radius}, {}, {colour * 0.26f, 0});
    scene.layer.ring(centre, radius, {colour, 2, 1.2f});
    scene.layer.outline(placed(emblem_of(scene.round, side, 0.55f * mouth), centre, 0),
                        {colour * 0.8f, 1.3f, 0});
}

/// The ball shines, and wears a halo while it is there for the taking.
void draw_ball(const MatchScene& scene, const Rock& ball) {
    const Vec2 centre = scene.place(ball.body);
    scene.layer.light(centre, 2.2f * ball.shape.reach, scene.palette[Ink::text] * 0.3f);
    if (ball.loose()) {
        scene.layer.ring(centre, ball.shape.reach + 5 + 2 * scene.pulse(1),
                         {scene.palette[Ink::text] * 0.7f, 0.9f, 0.8f});
    }
}

/// Everyone races for a rock that is coming back, so its cradle shines, and a dial says when.
void draw_cradle(const MatchScene& scene, const Rock& rock) {
    const Vec2 centre = scene.place(rock.body);
    const float done = 1 - fraction(rock.spawn_warning, scene.world.rules.ticks<"arrival">());
    const Colour colour = scene.palette[Ink::rock];
    scene.layer.light(centre, 2 * rock.shape.reach, colour * (0.1f + 0.3f * done));
    scene.dial(centre, 0.5f * scene.world.radius(rock), done, {colour, 1.8f, 0.7f});
}

} // namespace

void draw_arena(const MatchScene& scene) {
    for (const Rock& rock : scene.world.rocks) {
        if (rock.spawn_warning > 0) {
            draw_cradle(scene, rock);
        } else if (scene.round.is_ball(rock)) {
            draw_ball(scene, rock);
        }
    }
    if (scene.round.is_goals()) {
        draw_goal_mouth(scene, 0);
        draw_goal_mouth(scene, 1);
    } else if (closed_share(scene.round, closing_clock(scene.round)) > 0) {
        const bool wraps = std::exchange(scene.layer.wraps, false);
        draw_closing_ring(scene);
        scene.layer.wraps = wraps;
    }
}

} // namespace kw::duel
