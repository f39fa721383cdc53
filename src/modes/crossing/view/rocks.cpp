// Rocks. Each kind has a marking of its own, as well as a colour.
#include "engine/core/find.hpp"
#include "engine/draw/noise.hpp"
#include "engine/draw/solids.hpp"
#include "modes/crossing/sim/attacks/shepherd.hpp"
#include "modes/crossing/view/draw.hpp"

namespace kw::crossing {
namespace {

/// None is green, which would invite the ship to fly into it as it does into ore.
Colour cold_colour(const Palette& palette, RockKind kind) {
    switch (kind) {
    case RockKind::ice:
        return blend(palette[Ink::text], palette[Ink::ship], 0.35f);
    case RockKind::magnetic:
        return blend(palette[Ink::rock], palette[Ink::enemy], 0.3f);
    case RockKind::rubble:
        return blend(palette[Ink::text], palette[Ink::flame], 0.45f) * 0.85f;
    case RockKind::crystal:
        return blend(palette[Ink::text], palette[Ink::ship_two], 0.3f);
    default:
        return palette[ink_of(kind)];
    }
}

/// A rock has the colour of the player who holds it or has thrown it. Its pieces harm nobody, and look cold.
Colour colour_among_rivals(const Palette& palette, const Rock& rock, Colour cold) {
    if (!rock.hot()) {
        return blend(cold, palette[ship_ink(rock.holder - 1)], rock.returns > 0 ? 1 : 0.7f);
    }
    const float heat = std::clamp(2 * fraction(rock.heat.left, braking_ticks) - 1, 0.0f, 1.0f);
    return blend(cold, palette[ship_ink(rock.heat.player)], rock.heat.thrown ? heat : 0);
}

Colour colour_of(const Scene& scene, const Rock& rock) {
    const Palette& palette = scene.palette;
    const Colour cold = cold_colour(palette, rock.kind);
    if (rock.thrown_by_enemy() || rock.fuse > 0) {
        return palette[Ink::danger];
    }
    if (scene.world.rivals && (rock.hot() || scene.world.is_ship(rock.holder))) {
        return colour_among_rivals(palette, rock, cold);
    }
    if (rock.hot()) {
        return blend(cold, palette[rock.heat.thrown ? Ink::hottest : Ink::hot],
                     std::min(1.0f, 0.3f + static_cast<float>(rock.heat.left) / 30));
    }
    if (scene.world.is_ship(rock.holder)) {
        const Ship& ship = scene.world.ships[rock.holder - 1];
        return rock.returns > 0 || rock.lit || is_wound_up(scene.world, ship, rock)
                   ? palette[Ink::hottest]
                   : blend(cold, palette[ship_ink(ship.player)], 0.55f);
    }
    const Enemy* const holder = find_row(scene.world.enemies, rock.holder, &Enemy::id);
    return holder != nullptr && rock.kind == RockKind::stone
               ? blend(cold, palette[scene.looks.enemies[holder->kind].ink], 0.7f)
               : cold;
}

void draw_tail(const Scene& scene, const Rock& rock, Colour colour, float seconds) {
    const Vec2 centre = scene.place(rock.body);
    const Vec2 side = perpendicular(unit(rock.body.velocity)) *
                      (0.8f * std::min(rock.shape.reach, scene.world.radius(rock)));
    const Vec2 end =
        centre - rock.body.velocity * std::min(seconds, static_cast<float>(rock.age) * space.tick_seconds());
    scene.layer.triangle({centre + side, {colour * 0.55f, 0}}, {centre - side, {colour * 0.55f, 0}},
                         {end, {}});
}

/// Rubble is a heap of pebbles.
void draw_pebbles(const Scene& scene, const Rock& rock, Vec2 centre, float angle, Colour colour) {
    const float radius = scene.world.radius(rock);
    const Outline pebble{{1, 0.1f}, {0.3f, 0.95f}, {-0.85f, 0.55f}, {-0.75f, -0.65f}, {0.4f, -0.9f}};
    const int count = 2 * rock.size + 1;
    for (int i = 0; i < count; ++i) {
        const float turn = angle + 2.4f * static_cast<float>(i);
        const float out = 0.62f * std::sqrt((static_cast<float>(i) + 0.4f) / static_cast<float>(count));
        const float size = radius * (0.15f + 0.1f * cell_noise({i, 0}, rock.id));
        scene.layer.outline(placed(scaled(pebble, size), centre + direction(turn) * (out * radius), turn),
                            {colour * 0.75f, 0.7f, 0});
    }
}

/// Crystal has a prism at its heart, whose three sides and rays have three colours.
void draw_prism(const Scene& scene, const Rock& rock, Vec2 centre, float angle) {
    constexpr std::array inks{Ink::ship, Ink::accent, Ink::ship_two};
    const float radius = scene.world.radius(rock);
    for (std::size_t i = 0; i < inks.size(); ++i) {
        const float turn = angle + tau * static_cast<float>(i) / 3;
        const Vec2 corner = direction(turn) * radius;
        const Pen pen{scene.palette[inks.at(i)] * 0.9f, 1.2f, 0};
        scene.layer.line(centre + corner * 0.45f, centre + direction(turn + tau / 3) * (0.45f * radius), pen);
        scene.layer.line(centre + corner * 0.45f, centre + corner * 0.75f, pen.faded(0.7f));
    }
}

/// A charged rock bears a bolt, which stays upright, and a spark crawls round it.
void draw_charge(const Scene& scene, const Rock& rock, Vec2 centre, Colour colour) {
    const float radius = scene.world.radius(rock);
    const Outline bolt{{0.22f, -0.6f}, {-0.32f, 0.1f}, {-0.02f, 0.1f},
                       {-0.22f, 0.6f}, {0.32f, -0.1f}, {0.02f, -0.1f}};
    scene.layer.outline(placed(scaled(bolt, radius), centre, 0), {scene.palette[Ink::shot] * 0.9f, 0.9f, 0});
    const auto flicker = static_cast<int>(8 * scene.clock);
    const auto spark = [&](int corner) {
        const float turn =
            2 * scene.clock + static_cast<float>(rock.id % 7) + 0.22f * static_cast<float>(corner);
        return centre + direction(turn) * (rock.shape.reach + 9 * cell_noise({corner, flicker}, rock.id));
    };
    for (int corner = 0; corner < 5; ++corner) {
        scene.layer.line(spark(corner), spark(corner + 1), {blend(colour, Colour{1}, 0.5f) * 0.8f, 0.7f, 0});
    }
}

/// A leash to each rock that a shepherd herds. While it warns, each shows where it will be driven.
void draw_leashes(const Scene& scene, const Enemy& shepherd) {
    for (const std::size_t index : flock_of(scene.world, shepherd)) {
        const Rock& rock = scene.world.rocks[index];
        const Vec2 centre = scene.place(rock.body);
        if (shepherd.warning > 0) {
            scene.layer.dashes(centre + shepherd.aim * rock.shape.reach, centre + shepherd.aim * 260.0f, 18,
                               {scene.palette[Ink::danger] * 0.8f, 0.9f, 0});
        }
        const Vec2 leash = space.field.delta(centre, scene.place(shepherd.body));
        scene.layer.line(centre + unit(leash) * rock.shape.reach,
                         centre + leash - unit(leash) * scene.world.type(shepherd).shape.reach,
                         {scene.palette[Ink::enemy] * 0.55f, 0.7f, 0});
    }
}

void draw_marking(const Scene& scene, const Rock& rock, Colour colour) {
    const Vec2 centre = scene.place(rock.body);
    const float angle = rock.body.angle_at(scene.alpha);
    const float radius = scene.world.radius(rock);
    const auto spokes = [&](int count, float from, float to, const Pen& pen) {
        for (int i = 0; i < count; ++i) {
            const Vec2 dir =
                direction(angle + tau * static_cast<float>(i) / static_cast<float>(count)) * radius;
            scene.layer.line(centre + dir * from, centre + dir * to, pen);
        }
    };
    if (rock.kind == RockKind::ice) {
        spokes(6, 0, 0.55f, {colour * 0.6f, 0.6f, 0});
    } else if (rock.kind == RockKind::explosive) {
        spokes(3, 0.2f, 0.6f, {colour * (0.7f + 0.3f * scene.pulse(1.2f)), 2.6f, 0.7f});
    } else if (rock.kind == RockKind::iron) {
        scene.layer.outline(placed(scaled(rock.shape.outline, 0.78f), centre, angle),
                            {colour * 0.7f, 0.8f, 0});
        spokes(4, 0.42f, 0.42f, {colour, 2, 0});
    } else if (rock.kind == RockKind::magnetic) {
        scene.layer.arc(centre, 0.45f * radius, angle + 0.9f, tau - 1.8f, {colour, 2.4f, 0.5f});
        const float inward = 1 - glm::fract(0.6f * scene.clock);
        for (int i = 0; i < 4; ++i) {
            scene.layer.arc(centre, radius + 80 * inward, angle + pi / 2 * static_cast<float>(i), 0.7f,
                            {colour * (0.5f - 0.5f * inward), 0.7f, 0});
        }
    } else if (rock.kind == RockKind::rubble) {
        draw_pebbles(scene, rock, centre, angle, colour);
    } else if (rock.kind == RockKind::crystal) {
        draw_prism(scene, rock, centre, angle);
    } else if (rock.kind == RockKind::charged) {
        draw_charge(scene, rock, centre, colour);
    }
}

/// A crack for each hit that it has taken.
void draw_wear(const Scene& scene, const Rock& rock) {
    const Vec2 centre = scene.place(rock.body);
    const Outline outline = rock.solid().outline_at(scene.alpha);
    for (int crack = 0; crack < std::min(rock.wear, 6); ++crack) {
        const Vec2 out = outline[static_cast<std::size_t>(3 * crack) % outline.size()] - centre;
        const Vec2 bend = centre + out * 0.5f + perpendicular(out) * 0.2f;
        scene.layer.line(centre + out, bend, {scene.palette[Ink::flame], 0.9f, 0});
        scene.layer.line(bend, centre + out * 0.1f, {scene.palette[Ink::flame], 0.7f, 0});
    }
}

/// The reach of a lit rock's blast, and a ring that grows to it.
void draw_fuse(const Scene& scene, const Rock& rock, Colour colour) {
    if (rock.fuse > 0) {
        const Vec2 centre = scene.place(rock.body);
        const float reach = scene.world.rules.real<"blast_radius">();
        scene.layer.ring(centre, reach, {colour * 0.8f, 1, 0});
        scene.layer.ring(centre,
                         reach * (1 - static_cast<float>(rock.fuse) /
                                          static_cast<float>(scene.world.rules.ticks<"fuse">())),
                         {colour * 0.5f, 0.8f, 0});
    }
}

void draw_spawn_warning(const Scene& scene, const Rock& rock, Colour colour) {
    const Vec2 centre = scene.place(rock.body);
    scene.layer.outline(rock.solid().outline_at(scene.alpha), {colour * 0.35f, 0.7f, 0});
    scene.spawn_ring(centre, rock.shape.reach, rock.spawn_warning, colour * 0.7f);
    if (rock.passing) {
        const Vec2 dir = unit(rock.body.velocity);
        for (const float side : {-1.0f, 1.0f}) {
            const Vec2 from = centre + perpendicular(dir) * (side * scene.world.radius(rock));
            scene.layer.dashes(from, from + dir * (space.field.size.x - 40), 26,
                               {colour * (0.5f + 0.4f * scene.pulse(2)), 0.9f, 0});
        }
    }
}

} // namespace

Ink ink_of(RockKind kind) {
    constexpr EnumArray<RockKind, Ink> inks{{Ink::rock, Ink::text, Ink::flame, Ink::text, Ink::accent,
                                             Ink::rock, Ink::flame, Ink::text, Ink::ship_two}};
    return inks[kind];
}

void draw_rocks(const Scene& scene) {
    for (const Enemy& enemy : scene.world.enemies) {
        draw_leashes(scene, enemy);
    }
    const bool crowded = scene.world.rocks.size() > 45;
    for (const Rock& rock : scene.world.rocks) {
        const Colour colour = colour_of(scene, rock);
        if (rock.spawn_warning > 0) {
            draw_spawn_warning(scene, rock, colour);
            continue;
        }
        const Vec2 centre = scene.place(rock.body);
        const bool flying =
            rock.heat.left > 0 || rock.passing || (rock.coasting && rock.kind == RockKind::comet);
        const bool is_rivals = scene.world.rivals && rock.hot(); // Their mode draws its wake.
        if (flying && !is_rivals) {
            draw_tail(scene, rock, rock.hot() ? scene.palette[Ink::hot] : colour,
                      rock.passing ? 0.55f : 0.22f);
        }
        draw_solid(scene.layer, rock.solid().outline_at(scene.alpha), centre,
                   {colour, rock.kind == RockKind::iron ? 1.6f : 1.05f, crowded && !flying ? 0 : 0.8f},
                   flying || rock.fuse > 0 ? 1.0f : 0.0f);
        draw_marking(scene, rock, colour);
        draw_wear(scene, rock);
        draw_fuse(scene, rock, colour);
    }
}

} // namespace kw::crossing
