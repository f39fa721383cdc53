// Throws and rallies: a throw's wake, what a held rock carries, and the way that it would go.
#include "modes/crossing/view/aiming.hpp"
#include "modes/duel/view/scene.hpp"

namespace kw::duel {
namespace {

/// The wake has the side's colour, which tells a foe's throw from a pass. It grows with each return.
void draw_wake(const MatchScene& scene, const Rock& rock) {
    const Vec2 centre = scene.place(rock.body);
    const float radius = scene.world.radius(rock);
    const float rally = std::min(1.0f, fraction(rock.returns, 4));
    const float heat = std::min(1.0f, fraction(rock.heat.left, crossing::braking_ticks));
    const Colour colour = scene.side_colour(rock.heat.player) * heat;
    scene.layer.light(centre, radius * 1.5f + 24 + 30 * rally, colour * (0.4f + 0.25f * rally));
    if (const Ribbon* const wake = scene.view.effects.wake_of(rock.id)) {
        const float length = 0.6f + 0.4f * rally;
        wake->draw(scene.layer, centre, scene.alpha, radius * (1.9f + 0.5f * rally),
                   colour * (1.4f + 0.5f * rally), length);
        if (pierces(scene.round, rock.returns)) {
            wake->draw(scene.layer, centre, scene.alpha, 0.5f * radius, Colour{1.8f * heat}, length);
        }
    }
}

/// A rock that goes through shields wears a white spearhead.
void draw_spearhead(const MatchScene& scene, const Rock& rock, float angle) {
    const float reach = rock.shape.reach;
    const Vec2 centre = scene.place(rock.body);
    scene.both_sides({{reach + 22, 0}, {0.5f * reach + 5, 0.75f * reach + 5}, {-0.3f * reach, reach + 9}},
                     centre, angle, {Colour{1}, 1.9f, 1.3f});
}

void draw_count(const MatchScene& scene, const Rock& rock) {
    const float radius = scene.world.radius(rock);
    const Vec2 above{0, radius < 16 ? rock.shape.reach + 20 : 0};
    draw_text(scene.layer, Label{"{}", rock.returns}, scene.place(rock.body) - above,
              {std::max(13.0f, 0.7f * radius), {Colour{1}, 1.6f, 0.6f}, Align::centre});
}

/// A dial round a held rock runs down until its rally cools, or the ball slips.
void draw_hold(const MatchScene& scene, const Rock& rock) {
    const Rules& rules = scene.round.rules;
    if (rock.returns == 0 && !scene.round.is_ball(rock)) {
        return;
    }
    const float limit =
        rock.returns > 0 ? rules.exact_ticks<"rally_hold">() : rules.exact_ticks<"carry_time">();
    const float left = 1 - (static_cast<float>(rock.age) + scene.alpha) / limit;
    const Colour own = scene.own_colour(owner_of(scene.world, rock));
    const Colour colour =
        left < 0.33f ? scene.palette[Ink::danger] * scene.throb(3, 0.5f) : blend(own, Colour{1}, 0.5f);
    const Vec2 centre = scene.place(rock.body);
    scene.dial(centre, rock.shape.reach + 6, left, {colour, 2, 0.9f});
    if (rock.returns > 0) {
        scene.layer.light(centre, 2 * rock.shape.reach + 14, own * (0.2f + 0.4f * left));
    }
}

/// Three darts close on the foe that a throw would curve toward. Each player's have their own angles.
void draw_quarry_mark(const MatchScene& scene, const Ship& quarry, std::size_t player) {
    const float out = 41 + 3 * scene.pulse(2);
    for (int i = 0; i < 3; ++i) {
        const float angle = scene.clock + tau * (fraction(i, 3) + fraction(player, 3 * max_players));
        const Outline dart =
            placed({{out, 0}, {out + 10, 5}, {out + 10, -5}}, scene.place(quarry.body), angle);
        scene.layer.fill(dart, scene.own_colour(player) * 0.7f, 1);
        scene.layer.outline(dart, {scene.own_colour(player), 0.9f, 0.5f});
    }
}

/// The arrows curve as the throw would if its quarry stood still, and end at the quarry.
void draw_aim(const MatchScene& scene, const Ship& ship, const Rock& rock) {
    constexpr int longest = 130; // Ticks of flight. More, for four ships, would cover the field.
    const Round& round = scene.round;
    const World& world = scene.world;
    const bool is_ball = round.is_ball(rock);
    const Ship* marked = nullptr;
    const auto steer = [&](Body& body) {
        const Ship* const quarry =
            is_ball ? nullptr : quarry_of(round, ship.player, body.position, body.velocity);
        if (quarry == nullptr) {
            return true;
        }
        marked = quarry;
        const Vec2 offset = world.offset(body.position, quarry->body.position);
        crossing::home_in(body, offset, curve_of(round, ship.player, rock.returns));
        return glm::length(offset) > ship_radius + world.radius(rock);
    };
    const int heat = is_ball ? round.rules.ticks<"ball_heat">() : world.rules.ticks<"heat">();
    draw_flight(scene, ship, rock, std::min(longest, heat), scene.own_colour(ship.player), std::ref(steer));
    if (marked != nullptr) {
        draw_quarry_mark(scene, *marked, ship.player);
    }
}

} // namespace

void draw_rallies(const MatchScene& scene) {
    const World& world = scene.world;
    for (const Rock& rock : world.rocks) {
        const bool is_held = rock.present() && world.is_ship(rock.holder);
        if (is_held) {
            draw_hold(scene, rock);
        } else if (is_throw(rock)) {
            draw_wake(scene, rock);
        }
        if (rock.returns == 0 || !(is_held || is_deadly(rock))) {
            continue;
        }
        draw_count(scene, rock);
        if (pierces(scene.round, rock.returns)) {
            draw_spearhead(scene, rock,
                           angle_of(is_held ? throw_velocity(world, world.ships[rock.holder - 1], rock)
                                            : rock.body.velocity));
        }
    }
    for (const Ship& ship : world.ships) {
        if (!ship.alive || scene.round.decision || scene.match.phase == Phase::cards) {
            continue;
        }
        for (const Rock* const rock : aimed_rocks(world, ship)) {
            draw_aim(scene, ship, *rock);
        }
    }
}

} // namespace kw::duel
