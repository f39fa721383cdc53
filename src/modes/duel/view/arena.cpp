// What closes in: the ring of Last ship, and the goals of Goals, with their ball.
#include "modes/duel/view/scene.hpp"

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

/// A goal is a net in the colour of the side that defends it.
void draw_goal_mouth(const MatchScene& scene, std::size_t side) {
    const crossing::Fixture& zone = goal_of(scene.round, side);
    const Vec2 centre = scene.place(zone.body);
    const float radius = goal_radius(scene.round, side, closing_clock(scene.round, scene.alpha));
    const float mouth = zone.type->radius;
    const Colour colour = scene.side_colour(side);
    fill_band(scene.layer, centre, {std::max(0.0f, radius - 70), radius}, {}, {colour * 0.26f, 0});
    scene.layer.ring(centre, radius, {colour, 2, 1.2f});
    for (int i = -2; i <= 2; ++i) {
        const float across = mouth * fraction(i, 3);
        const float along = std::sqrt(mouth * mouth - across * across);
        for (const float angle : {pi / 4, -pi / 4}) {
            const Vec2 heading = direction(angle);
            scene.layer.line(centre + rotated({along, across}, heading),
                             centre + rotated({-along, across}, heading), {colour * 0.4f, 0.7f, 0});
        }
    }
    if (radius > mouth + 2) {
        scene.layer.ring(centre, mouth, {colour * 0.4f, 0.8f, 0});
    }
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

} // namespace

void draw_arena(const MatchScene& scene) {
    if (!scene.round.is_goals()) {
        if (closed_share(scene.round, closing_clock(scene.round)) > 0) {
            scene.layer.wraps = false;
            draw_closing_ring(scene);
            scene.layer.wraps = !scene.world.walled;
        }
        return;
    }
    draw_goal_mouth(scene, 0);
    draw_goal_mouth(scene, 1);
    for (const Rock& rock : scene.world.rocks) {
        if (scene.round.is_ball(rock) && rock.present()) {
            draw_ball(scene, rock);
        }
    }
}

} // namespace kw::duel
