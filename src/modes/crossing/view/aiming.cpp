// The arrows that show where a throw would go, with the ship's own drift in it, so that a miss is no
// surprise.
#include "modes/crossing/view/aiming.hpp"

#include "modes/crossing/sim/bouncing.hpp"
#include "modes/crossing/sim/rigs.hpp"

namespace kw::crossing {
namespace {

void draw_arrow_head(Layer& layer, Vec2 tip, Vec2 dir, Colour colour) {
    layer.line(tip, tip - dir * 5.0f + perpendicular(dir) * 4.0f, {colour, 0.9f, 0});
    layer.line(tip, tip - dir * 5.0f - perpendicular(dir) * 4.0f, {colour, 0.9f, 0});
}

} // namespace

Pool<const Rock*, 2> aimed_rocks(const World& world, const Ship& ship) {
    const Rig rig = world.type(ship).rig;
    if (rig == Rig::tether || rig == Rig::ram) {
        return {};
    }
    const Rock* const first = held_rock(world, ship.id());
    const bool may_swing = rig == Rig::bat && ship.cooldowns.tractor == 0 && ship.rig.swing == 0;
    Pool<const Rock*, 2> rocks;
    for (const Rock& rock : world.rocks) {
        if ((first != nullptr && rock.id == first->id) || (rig == Rig::claws && rock.holder == ship.id()) ||
            (may_swing && can_catch(world, ship, rock) &&
             is_in_swing(world, ship, rock.body.position, world.radius(rock)))) {
            rocks.add(&rock);
        }
    }
    return rocks;
}

void draw_flight(const Scene& scene, const Ship& ship, const Rock& rock, int ticks, Colour colour,
                 const Steering& steer) {
    constexpr float pitch = 30; // Field units between arrows.
    const World& world = scene.world;
    const float radius = world.radius(rock);
    Body body{space.field.wrap(scene.place(rock.body)), throw_velocity(world, ship, rock)};
    float to_next = rock.shape.reach + 6 + pitch * glm::fract(2.5f * scene.clock);
    int bounces = 0;
    for (int tick = 0; tick < ticks && bounces < 2 && (!steer || steer(body)); ++tick) {
        const Colour light = colour * (0.9f - 0.65f * fraction(tick, ticks));
        for (const Touch& touch : fly_among(world, body, Flier::rock, radius)) {
            const FixtureKind kind = world.fixtures[touch.fixture].type->kind;
            if (kind != FixtureKind::portal && bounces++ == 0) {
                scene.layer.ring(touch.point + touch.normal * radius, radius, {light * 0.5f, 0.7f, 0});
            }
            bounces += kind == FixtureKind::live_wall ? 1 : 0;
        }
        to_next -= glm::length(body.moved);
        if (to_next <= 0) {
            draw_arrow_head(scene.layer, body.position + unit(body.velocity) * to_next, unit(body.velocity),
                            light);
            to_next += pitch;
        }
    }
}

void draw_arrows(const Scene& scene, Vec2 from, Vec2 span, Colour colour) {
    constexpr int dots = 14;
    const float flow = glm::fract(2.5f * scene.clock);
    for (int i = 0; i < dots; ++i) {
        const float share = (static_cast<float>(i) + flow) / dots;
        draw_arrow_head(scene.layer, from + span * share, unit(span), colour * (0.85f - 0.75f * share));
    }
}

void draw_throw_line(const Scene& scene, const Ship& ship, const Rock& rock, Colour colour) {
    if (scene.world.fixtures.empty()) {
        const Vec2 velocity = throw_velocity(scene.world, ship, rock);
        draw_arrows(scene, scene.place(rock.body) + unit(velocity) * (rock.shape.reach + 6),
                    limited(velocity * 0.8f, 460), colour);
    } else {
        // For as long as the rock would keep its speed.
        draw_flight(scene, ship, rock, std::clamp(scene.world.rules.ticks<"heat">() - braking_ticks, 30, 240),
                    colour);
    }
}

} // namespace kw::crossing
