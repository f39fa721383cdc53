// What a duel adds to each ship: the circle in which it catches, its burn and its team. And those who are
// out.
#include "modes/crossing/view/seat_marks.hpp"
#include "modes/duel/view/scene.hpp"

namespace kw::duel {
namespace {

/// A disc that is brightest at its rim, so that the ship shows through.
void fill_bubble(Layer& layer, Vec2 centre, float radius, Colour colour) {
    constexpr int sides = 24;
    const glm::vec4 rim{colour, 0};
    for (int i = 0; i < sides; ++i) {
        layer.triangle({centre, {}}, {centre + direction(tau * fraction(i, sides)) * radius, rim},
                       {centre + direction(tau * fraction(i + 1, sides)) * radius, rim});
    }
}

/// The circle's pieces are knocked askew, and are whole again as the ship recovers. `left` runs from 1 to 0.
void draw_broken_circle(Layer& layer, Vec2 centre, float radius, float left, const Pen& pen) {
    constexpr int pieces = 9;
    const float half = tau / pieces * (0.42f - 0.2f * left);
    for (int i = 0; i < pieces; ++i) {
        const float angle = tau * fraction(i, pieces);
        const float askew = (2 + 5 * left) * (i % 3 == 0 ? -1.0f : 1.0f);
        layer.line(centre + direction(angle - half) * (radius - askew),
                   centre + direction(angle + half) * (radius + askew), pen);
    }
}

/// Every press opens the window, so with nothing coming the circle is only hinted at.
void draw_catch_circle(const MatchScene& scene, const Ship& ship) {
    const Fighter& fighter = scene.round.fighters[ship.player];
    const Vec2 centre = scene.place(ship.body);
    const float radius = catch_reach(scene.round, ship);
    const Colour colour = scene.own_colour(ship.player);
    const Threat threat = worst_threat_to(scene.round, ship);
    const float shown = std::min(1.0f, 2.5f * threat.urgency);
    if (fighter.window > 0) {
        const float light = 0.4f + 0.6f * shown;
        fill_bubble(scene.layer, centre, radius, colour * (0.42f * light * light));
        scene.layer.ring(centre, radius,
                         {blend(colour, Colour{1}, 0.55f * shown) * light, 1 + 1.6f * shown, 1.5f * shown});
    } else if (fighter.recovery > 0) {
        draw_broken_circle(
            scene.layer, centre, radius,
            fraction(fighter.recovery, std::max(1, recovery_ticks(scene.round, ship))),
            {blend(colour * 0.35f, scene.palette[Ink::danger], shown), 0.8f + 0.6f * shown, 0.6f * shown});
    } else if (shown > 0) {
        scene.layer.ring(centre, radius, {colour * (0.55f * shown), 0.9f, 0});
        // The side that will be touched thickens as the moment comes.
        const float half = 0.15f + 0.5f * threat.urgency;
        scene.layer.arc(centre, radius, angle_of(threat.offset) - half, 2 * half,
                        {colour * (0.9f * shown), 1 + 1.4f * threat.urgency, 0.6f});
    }
}

/// A dial that fills until the ship takes a hit, and an arrow to safety.
void draw_burn(const MatchScene& scene, const Ship& ship, float burn) {
    const Vec2 centre = scene.place(ship.body);
    const Colour colour = scene.palette[Ink::danger];
    scene.layer.ring(centre, 24, {colour * 0.5f, 0.9f, 0});
    scene.dial(centre, 24, burn, {colour, 3, 1.4f});
    const float inward = angle_of(space.field.centre() - centre);
    const float out = 72 + 8 * scene.pulse(2);
    scene.both_sides({{out, 0}, {out - 10, 10}}, centre, inward, {colour, 1.6f, 0.8f});
    scene.both_sides({{out + 11, 0}, {out + 1, 10}}, centre, inward, {colour, 1.6f, 0.8f});
}

/// A wisp is all loose threads, so that nobody takes it for a ship to throw at.
void draw_wisp(const MatchScene& scene, const Ship& wisp) {
    const Rules& rules = scene.round.rules;
    const Vec2 centre = scene.place(wisp.body);
    const float ready =
        1 - fraction(scene.round.fighters[wisp.player].gust_wait, std::max(1, rules.ticks<"gust_wait">()));
    const Colour colour = scene.own_colour(wisp.player) * (ready < 1 ? 0.6f : 0.85f);
    scene.view.effects.ribbons[wisp.player].draw(scene.layer, centre, scene.alpha, 12, colour * 0.6f);
    scene.layer.light(centre, 38, colour * 0.3f);
    for (int i = 0; i < 3; ++i) {
        scene.layer.arc(centre + direction(tau * fraction(i, 3) + 4 * scene.clock) * 2.5f, 14,
                        tau * fraction(i, 3) + 4 * scene.clock, 0.3f + 1.4f * ready, {colour, 0.9f, 0.8f});
    }
    scene.both_sides({{27, 0}, {21, 5}}, centre, wisp.body.angle_at(scene.alpha), {colour, 0.9f, 0});
    draw_text(scene.layer, Label{"{}", wisp.player + 1}, centre, {11, {colour, 1, 0}, Align::centre});
}

/// In Goals, a dial fills at the start to which a lost ship will come back.
void draw_comeback(const MatchScene& scene, const Ship& ship) {
    const Fighter& fighter = scene.round.fighters[ship.player];
    const Vec2 start = scene.round.stage().things[fighter.start].place;
    const Colour colour = scene.own_colour(ship.player);
    scene.layer.ring(start, 20, {colour * 0.3f, 0.8f, 0});
    scene.dial(start, 20, 1 - fraction(fighter.comeback, std::max(1, scene.round.rules.ticks<"comeback">())),
               {colour, 1.8f, 0.8f});
    crossing::draw_seat_number(scene.layer, ship.player, start, 11, colour);
}

} // namespace

Outline emblem_of(const Round& round, std::size_t player, float reach) {
    const bool is_square = round.teams && round.side_of(player) == 1;
    return placed(scaled({{1, 0}, {0, 1}, {-1, 0}, {0, -1}}, reach), {}, is_square ? pi / 4 : 0);
}

// With more than two in a match of teams, each ship stands on its side's emblem.
void draw_fighters_glow(const MatchScene& scene) {
    for (const Ship& ship : scene.world.ships) {
        const Vec2 centre = scene.place(ship.body);
        if (ship.alive && ship.shields > 0) {
            fill_bubble(scene.layer, centre, shield_radius(ship.shields - 1),
                        scene.own_colour(ship.player) * 0.16f);
        }
        if (ship.alive && scene.round.teams && scene.world.ships.size() > 2) {
            const Outline emblem = placed(emblem_of(scene.round, ship.player, 29), centre, 0);
            scene.layer.fill(emblem, scene.side_colour(ship.player) * 0.55f, 0.45f);
            scene.layer.outline(emblem, {scene.side_colour(ship.player) * 0.7f, 0.9f, 0});
        }
        if (const float burn = scene.round.fighters[ship.player].burn;
            ship.alive && burn > 0 && !scene.round.decision) {
            scene.layer.light(centre, 70, scene.palette[Ink::danger] * (0.3f + 0.4f * burn));
        }
    }
}

void draw_fighters(const MatchScene& scene) {
    const Round& round = scene.round;
    if (round.decision) {
        return;
    }
    for (const Ship& ship : scene.world.ships) {
        if (!ship.alive) {
            (round.is_goals() ? draw_comeback : draw_wisp)(scene, ship);
            continue;
        }
        draw_catch_circle(scene, ship);
        if (const float burn = round.fighters[ship.player].burn; burn > 0) {
            draw_burn(scene, ship, burn);
        }
    }
}

} // namespace kw::duel
