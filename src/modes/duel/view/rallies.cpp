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
    // It flares up once the throw can do harm.
    const float heat = std::min(is_dangerous(scene.round, rock) ? 1 : 0.45f,
                                fraction(rock.heat.left, crossing::braking_ticks));
    const Colour colour = scene.side_colour(rock.heat.player) * heat;
    scene.layer.light(centre, radius * 1.5f + 24 + 30 * rally, colour * (0.4f + 0.25f * rally));
    if (const Ribbon* const wake = scene.view.effects.wake_of(rock.id)) {
        // A young wake comes to its point where the throw began.
        const float length =
            std::min(0.6f + 0.4f * rally, (static_cast<float>(rock.age) + 1) / Ribbon::ticks);
        wake->draw(scene.layer, centre, scene.alpha, radius * (1.9f + 0.5f * rally),
                   colour * (1.4f + 0.5f * rally), length);
        if (pierces(scene.round, rock.returns)) {
            wake->draw(scene.layer, centre, scene.alpha, 0.5f * radius, Colour{1.8f * heat}, length);
        }
    }
}

/// A rock that goes through shields wears a white spearhead. It is short, since the catch is timed by the
/// rock.
void draw_spearhead(const MatchScene& scene, const Rock& rock, float angle) {
    const float reach = rock.shape.reach;
    const Vec2 centre = scene.place(rock.body);
    scene.both_sides({{reach + 11, 0}, {0.55f * reach + 2, 0.7f * reach + 4}, {-0.5f * reach, reach + 12}},
                     centre, angle, {Colour{1}, 1.9f, 1.3f});
}

void draw_count(const MatchScene& scene, const Rock& rock) {
    const float radius = scene.world.radius(rock);
    const Vec2 above{0, radius < 16 ? rock.shape.reach + 20 : 0};
    const Vec2 place = scene.place(rock.body) - above;
    const float size = std::max(13.0f, 0.7f * radius);
    scene.layer.fill(cut_box(Rect{place, place}.grown(Vec2{0.7f * size}), 0.4f * size), {}, 0.35f);
    draw_text(scene.layer, Label{"{}", rock.returns}, place, {size, {Colour{1}, 1.6f, 0.6f}, Align::centre});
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
    scene.dial(scene.place(rock.body), rock.shape.reach + 4, left, {colour, 2, 0.9f});
}

/// Three darts close on the foe that a throw would curve toward. They are solid if it would hit and harm.
/// Each player's have their own angles.
void draw_quarry_mark(const MatchScene& scene, const Ship& quarry, std::size_t player, bool would_harm) {
    const float out = would_harm ? 36 + 3 * scene.pulse(2) : 48;
    const Colour colour = scene.own_colour(player) * (would_harm ? 1 : 0.55f);
    for (int i = 0; i < 3; ++i) {
        const float angle = scene.clock + tau * (fraction(i, 3) + fraction(player, 3 * max_players));
        const Outline dart =
            placed({{out, 0}, {out + 12, 6}, {out + 12, -6}}, scene.place(quarry.body), angle);
        if (would_harm) {
            scene.layer.fill(dart, colour * 0.8f, 1);
        }
        scene.layer.outline(dart, {colour, 0.9f, would_harm ? 0.6f : 0});
    }
}

/// The arrows curve as the throw would if its quarry stood still, and end at the quarry.
void draw_aim(const MatchScene& scene, const Ship& ship, const Rock& rock) {
    constexpr int longest = 130; // Ticks of flight. More, for four ships, would cover the field.
    const Round& round = scene.round;
    const World& world = scene.world;
    const bool is_ball = round.is_ball(rock);
    const Ship* marked = nullptr;
    bool would_harm = false;
    float flown = 0;
    const auto steer = [&](Body& body) {
        flown += glm::length(body.moved);
        const Ship* const quarry =
            is_ball ? nullptr : quarry_of(round, ship.player, body.position, body.velocity);
        if (quarry == nullptr) {
            return true;
        }
        marked = quarry;
        const Vec2 offset = world.offset(body.position, quarry->body.position);
        crossing::home_in(body, offset, curve_of(round, ship.player, rock.returns));
        const bool has_hit = glm::length(offset) < ship_radius + world.radius(rock);
        would_harm = has_hit && flown >= run_up(round);
        return !has_hit;
    };
    const int heat = is_ball ? round.rules.ticks<"ball_heat">() : world.rules.ticks<"heat">();
    draw_flight(scene, ship, rock, std::min(longest, heat), scene.own_colour(ship.player), std::ref(steer));
    if (marked != nullptr) {
        draw_quarry_mark(scene, *marked, ship.player, would_harm);
    }
}

} // namespace

void draw_rallies_glow(const MatchScene& scene) {
    for (const Rock& rock : scene.world.rocks) {
        if (is_throw(rock)) {
            draw_wake(scene, rock);
        } else if (rock.returns > 0 && rock.present() && scene.world.is_ship(rock.holder)) {
            scene.layer.light(scene.place(rock.body), 2 * rock.shape.reach + 24,
                              scene.own_colour(owner_of(scene.world, rock)) * 0.6f);
        }
    }
}

void draw_rallies(const MatchScene& scene) {
    const World& world = scene.world;
    for (const Rock& rock : world.rocks) {
        const bool is_held = rock.present() && world.is_ship(rock.holder);
        if (is_held) {
            draw_hold(scene, rock);
        }
        if (rock.returns == 0 || !(is_held || is_throw(rock))) {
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
