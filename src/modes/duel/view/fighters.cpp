// What a duel adds to each ship: the circle in which it catches, its burn and its team. And those who are
// out.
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
    scene.layer.light(centre, 60, colour * (0.2f + 0.4f * burn));
    scene.dial(centre, 43, burn, {colour, 2.6f, 1.2f});
    const float inward = angle_of(space.field.centre() - centre);
    const float out = 72 + 8 * scene.pulse(2);
    scene.both_sides({{out, 0}, {out - 10, 10}}, centre, inward, {colour, 1.6f, 0.8f});
    scene.both_sides({{out + 11, 0}, {out + 1, 10}}, centre, inward, {colour, 1.6f, 0.8f});
}

void draw_seat_number(const MatchScene& scene, std::size_t player, Vec2 place, Colour colour) {
    draw_text(scene.layer, Label{"{}", player + 1}, place, {10, {colour, 0.9f, 0}, Align::centre});
}

/// A wisp is all loose threads, so that nobody takes it for a ship to throw at.
void draw_wisp(const MatchScene& scene, const Ship& wisp) {
    const Rules& rules = scene.round.rules;
    const Vec2 centre = scene.place(wisp.body);
    const float ready =
        1 - fraction(scene.round.fighters[wisp.player].gust_wait, std::max(1, rules.ticks<"gust_wait">()));
    const Colour colour = scene.own_colour(wisp.player) * (ready < 1 ? 0.45f : 0.7f);
    scene.view.effects.ribbons[wisp.player].draw(scene.layer, centre, scene.alpha, 12, colour * 0.6f);
    scene.layer.light(centre, 34, colour * 0.45f);
    for (int i = 0; i < 3; ++i) {
        scene.layer.arc(centre + direction(tau * fraction(i, 3) + 4 * scene.clock) * 2.5f, 12,
                        tau * fraction(i, 3) + 4 * scene.clock, 0.3f + 1.4f * ready, {colour, 0.9f, 0.8f});
    }
    scene.both_sides({{24, 0}, {19, 4}}, centre, wisp.body.angle_at(scene.alpha), {colour, 0.9f, 0});
    draw_seat_number(scene, wisp.player, centre, colour);
}

/// In Goals, a dial fills at the start to which a lost ship will come back.
void draw_comeback(const MatchScene& scene, const Ship& ship) {
    const Fighter& fighter = scene.round.fighters[ship.player];
    const Vec2 start = scene.round.stage().things[fighter.start].place;
    const Colour colour = scene.own_colour(ship.player);
    scene.layer.ring(start, 20, {colour * 0.3f, 0.8f, 0});
    scene.dial(start, 20, 1 - fraction(fighter.comeback, std::max(1, scene.round.rules.ticks<"comeback">())),
               {colour, 1.8f, 0.8f});
    draw_seat_number(scene, ship.player, start, colour);
}

/// Team mates stand in pools of their side's colour, and a thread of it joins them.
void draw_team(const MatchScene& scene, const Ship& first, const Ship& second) {
    constexpr float clear = 44; // Field units round each ship that the thread keeps out of.
    const Colour colour = scene.side_colour(first.player);
    for (const Ship* const ship : {&first, &second}) {
        if (ship->alive) {
            scene.layer.light(scene.place(ship->body), 62, colour * 0.5f);
        }
    }
    const Vec2 from = scene.place(first.body);
    const Vec2 span = scene.world.offset(from, scene.place(second.body));
    if (first.alive && second.alive && glm::length(span) > 2 * clear) {
        const Vec2 end = unit(span) * clear;
        scene.layer.line(from + end, from + span - end, {colour * 0.3f, 0.7f, 0});
    }
}

} // namespace

void draw_fighters(const MatchScene& scene) {
    const Round& round = scene.round;
    for (const Ship& ship : scene.world.ships) {
        if (has_two(round, ship.player)) {
            draw_team(scene, ship, scene.world.ships[ship.player + 2U]);
        }
        if (round.decision) {
            continue;
        }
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
