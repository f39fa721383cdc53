// Each ship's rig at work.
#include "modes/crossing/sim/rigs.hpp"
#include "modes/crossing/view/aiming.hpp"

namespace kw::crossing {
namespace {

struct RigScene {
    const Scene& scene;
    const Ship& ship;
    const World& world = scene.world;
    Vec2 centre = scene.place(ship.body);
    float angle = ship.body.angle_at(scene.alpha);
    Colour colour = scene.palette[ship_ink(ship.player)];
};

/// Brackets round what the tractor would catch.
void draw_marker(const Scene& scene, const Catchable& target, Colour colour) {
    for (int i = 0; i < 4; ++i) {
        const Vec2 out = direction(pi / 4 + pi / 2 * static_cast<float>(i));
        const Vec2 corner = target.position + out * (target.radius + 11 + 2 * scene.pulse(2));
        for (const float side : {-1.0f, 1.0f}) {
            scene.layer.line(corner, corner + (perpendicular(out) * side - out) * 7.0f, {colour, 1.2f, 0.7f});
        }
    }
}

void draw_beam(const Scene& scene, Vec2 from, const Rock& rock, Colour colour) {
    const Vec2 dir = space.field.delta(from, scene.place(rock.body));
    const Vec2 side = perpendicular(unit(dir)) * scene.world.radius(rock);
    scene.layer.triangle({from, {colour * 0.5f, 0}}, {from + dir + side, {colour * 0.08f, 0}},
                         {from + dir - side, {colour * 0.08f, 0}});
    scene.layer.line(from, from + dir + side, {colour * 0.7f, 0.7f, 0.5f});
    scene.layer.line(from, from + dir - side, {colour * 0.7f, 0.7f, 0.5f});
}

/// Among rivals a circle round a ship means a catch, so a rig's reach is only dotted.
void draw_dotted_reach(const RigScene& rig, float from, float turn, Colour colour) {
    const float reach = tractor_reach(rig.world, rig.ship);
    const int gaps = std::max(1, static_cast<int>(turn * 4));
    for (int i = 0; i <= gaps; ++i) {
        const Vec2 dot = rig.centre + direction(from + turn * fraction(i, gaps)) * reach;
        rig.scene.layer.line(dot, dot, {colour, 1.3f, 0});
    }
}

/// Marks what would be caught, or shows the reach of a rig that has found nothing.
void draw_reach(const RigScene& rig, bool is_empty) {
    const Cooldowns& cooldowns = rig.ship.cooldowns;
    const bool has_claws = rig.world.type(rig.ship).rig == Rig::claws;
    const auto target = is_empty || has_claws ? catchable(rig.world, rig.ship) : std::nullopt;
    if (target) {
        const bool waits = cooldowns.tractor > 0 && (!has_claws || cooldowns.claw > 0);
        draw_marker(rig.scene, *target, rig.colour * (waits ? 0.3f : 1));
    } else if (!is_empty || !(rig.ship.reaching || rig.ship.rig.claw_open)) {
        return;
    } else if (rig.world.rivals) {
        draw_dotted_reach(rig, 0, tau, rig.colour * 0.5f);
    } else {
        const float reach = tractor_reach(rig.world, rig.ship);
        rig.scene.layer.ring(rig.centre, reach, {rig.colour * 0.3f, 0.7f, 0});
        rig.scene.layer.ring(rig.centre, reach * (1 - glm::fract(1.5f * rig.scene.clock)),
                             {rig.colour * 0.2f, 0.7f, 0});
    }
}

void draw_tractor(const RigScene& rig) {
    const Rock* const first = held_rock(rig.world, rig.ship.id());
    const bool has_claws = rig.world.type(rig.ship).rig == Rig::claws;
    for (const Rock& rock : rig.world.rocks) {
        if (rock.holder != rig.ship.id()) {
            continue;
        }
        const Vec2 root = has_claws ? Vec2{12, rock.claw == 0 ? 12 : -12} : Vec2{&rock == first ? 8 : 0, 0};
        draw_beam(rig.scene, rig.centre + rotated(root, direction(rig.angle)), rock, rig.colour);
    }
    draw_reach(rig, first == nullptr);
}

/// Cross hairs at the point through which a rock would be thrown, wherever it is now.
void draw_focus(const RigScene& rig) {
    const float focus = focus_of(rig.world, rig.ship);
    const Vec2 heading = direction(rig.angle);
    const Vec2 point = rig.centre + heading * focus +
                       rig.ship.body.velocity * (focus / rig.world.rules.real<"throw_small">());
    rig.scene.layer.dashes(rig.centre + heading * 40.0f, point - heading * 26.0f, 22,
                           {rig.colour * 0.45f, 0.8f, 0});
    for (int i = 0; i < 4; ++i) {
        const Vec2 out = direction(rig.angle + pi / 2 * static_cast<float>(i));
        rig.scene.layer.line(point + out * 9.0f, point + out * 22.0f, {rig.colour, 1.3f, 0.7f});
    }
}

void draw_tether(const RigScene& rig) {
    Layer& layer = rig.scene.layer;
    const bool is_live = rig.ship.has<"live_wire">();
    const Colour colour = is_live ? rig.scene.palette[Ink::hottest] : rig.colour;
    bool is_empty = true;
    for (const Rock& rock : rig.world.rocks) {
        if (rock.holder != rig.ship.id()) {
            continue;
        }
        is_empty = false;
        const Vec2 line = space.field.delta(rig.centre, rig.scene.place(rock.body));
        layer.line(rig.centre, rig.centre + line, {colour * (is_live ? 1 : 0.45f), 0.8f, is_live ? 1.4f : 0});
        layer.dashes(rig.centre, rig.centre + line, 10, {colour * 0.8f, 1.9f, 0});
        for (int i = 0; i < 4; ++i) {
            const float behind = -0.3f * rig.ship.rig.whirl;
            layer.arc(
                rig.centre, glm::length(line), angle_of(line) + behind * static_cast<float>(i + 1), behind,
                {colour * (0.4f - 0.09f * static_cast<float>(i)), 2.6f - 0.5f * static_cast<float>(i), 0});
        }
    }
    if (!is_empty && !rig.ship.has<"wrecker">()) {
        draw_focus(rig);
    }
    draw_reach(rig, is_empty);
}

void draw_bat(const RigScene& rig) {
    const Rules& rules = rig.world.rules;
    Layer& layer = rig.scene.layer;
    const float reach = tractor_reach(rig.world, rig.ship);
    const float cosine = rules.real<"bat_arc">();
    const float half = rig.ship.has<"cyclone">() ? pi : angle_of({cosine, std::sqrt(1 - cosine * cosine)});
    const bool ready = rig.ship.cooldowns.tractor == 0;
    if (rig.world.rivals) {
        draw_dotted_reach(rig, rig.angle - half, 2 * half, rig.colour * (ready ? 0.5f : 0.2f));
    } else {
        layer.arc(rig.centre, reach, rig.angle - half, 2 * half,
                  {rig.colour * (ready ? 0.4f : 0.12f), 0.7f, 0});
    }
    if (rig.ship.rig.swing > 0) {
        const float done = 1 - (static_cast<float>(rig.ship.rig.swing) - rig.scene.alpha) /
                                   std::max(1.0f, rules.exact_ticks<"bat_time">());
        const auto rim = [&](float share) {
            return rig.centre + direction(rig.angle + half * (2 * share * done - 1)) * reach;
        };
        constexpr int slices = 10;
        for (int i = 0; i < slices; ++i) {
            const Colour light = rig.colour * (0.5f * fraction(i + 1, slices));
            layer.triangle({rig.centre, {}}, {rim(fraction(i, slices)), {light * 0.8f, 0}},
                           {rim(fraction(i + 1, slices)), {light, 0}});
        }
        layer.line(rig.centre, rim(1), {blend(rig.colour, Colour{1}, 0.6f), 2.6f, 1.4f});
        return;
    }
    for (const Rock& rock : rig.world.rocks) {
        if (ready && can_catch(rig.world, rig.ship, rock) &&
            is_in_swing(rig.world, rig.ship, rock.body.position, rig.world.radius(rock))) {
            draw_marker(rig.scene, {rock.id, rig.scene.place(rock.body), rock.shape.reach}, rig.colour);
        }
    }
}

/// The ring that carries a turret's engine. Its point shows the course.
void draw_engine_ring(const RigScene& rig) {
    const float course = rig.ship.rig.course;
    const Pen pen{rig.colour * 0.8f, 1, 0.5f};
    rig.scene.layer.arc(rig.centre, 17, course + 0.6f, tau - 1.2f, pen);
    rig.scene.both_sides({{-10, 14}, {-23, 11}, {-20, 0}}, rig.centre, course, pen);
    rig.scene.both_sides({{14, 10}, {27, 0}}, rig.centre, course, pen.faded(0.7f));
}

void draw_ram(const RigScene& rig) {
    Layer& layer = rig.scene.layer;
    const Colour hot = rig.world.rivals ? rig.colour : rig.scene.palette[Ink::hot];
    const Vec2 heading = direction(rig.angle);
    if (rig.ship.rig.rush > 0) {
        const Vec2 side = perpendicular(heading) * 22.0f;
        layer.triangle({rig.centre + side, {hot * 0.7f, 0}}, {rig.centre - side, {hot * 0.7f, 0}},
                       {rig.centre - rig.ship.body.velocity * 0.2f, {}});
        layer.arc(rig.centre, 28, rig.angle - 1.4f, 2.8f, {rig.scene.palette[Ink::hottest], 3, 1.6f});
    } else if (rig.ship.rig.wind > 0) {
        const float wind = wind_of(rig.world, rig.ship);
        const Colour colour = wind < 1 ? hot : rig.scene.palette[Ink::hottest];
        layer.arc(rig.centre, 27, rig.angle - 1.3f * wind, 2.6f * wind, {colour, 1.2f + 1.2f * wind, 1.2f});
        draw_arrows(rig.scene, rig.centre + heading * 30.0f,
                    heading * (charge_speed(rig.world, rig.ship) * rig.world.rules.real<"ram_time">()),
                    colour);
    } else if (rig.ship.cooldowns.tractor == 0) {
        rig.scene.both_sides({{25, 11}, {28, 0}}, rig.centre, rig.angle, {hot * 0.8f, 1.2f, 0.6f});
    }
}

} // namespace

void draw_rig(const Scene& scene, const Ship& ship) {
    const RigScene rig{scene, ship};
    const Rig kind = scene.world.type(ship).rig;
    if (kind == Rig::turret) {
        draw_engine_ring(rig);
    }
    if (scene.world.wave.phase != Phase::fighting) {
        return;
    }
    if (!scene.world.rivals) { // Rivals' throws curve, so their mode draws the way.
        for (const Rock* const rock : aimed_rocks(scene.world, ship)) {
            draw_throw_line(scene, ship, *rock, rig.colour * (kind == Rig::bat ? 0.7f : 1));
        }
    }
    switch (kind) {
    case Rig::tractor:
    case Rig::turret:
    case Rig::claws:
        return draw_tractor(rig);
    case Rig::tether:
        return draw_tether(rig);
    case Rig::bat:
        return draw_bat(rig);
    case Rig::ram:
        return draw_ram(rig);
    }
}

} // namespace kw::crossing
