// A win's ending. The ship flees the chamber while the core collapses. The view then pulls out to the whole
// asteroid, cut open, and the ship races the fire up through the six places before it all bursts.
//
// The asteroid's end is a second Collapse, which begins as the core's bursts, so the results wait for both.
#include "engine/draw/noise.hpp"
#include "engine/draw/presets.hpp"
#include "modes/expedition/view/draw.hpp"

namespace kw::expedition {
namespace {

// Times here are in seconds since the view went outside, and places are relative to the core.
constexpr float climb_begins = 0.4f;
constexpr float climb_ends = 3.1f;
constexpr float burst_time = Collapse::length;
constexpr float heart_radius = 56;
constexpr float asteroid_radius = 300;
constexpr int wedges = 18;

float outside_time(const World& world, float alpha = 1) {
    return (static_cast<float>(world.ending) - 1 + alpha) * space.tick_seconds() - Collapse::length;
}

/// How far the ship has climbed: 0 at the core, and 1 at the surface. Each place is a sixth of that.
float climb_at(float time) {
    return std::max(0.0f, (time - climb_begins) / (climb_ends - climb_begins));
}

int places_passed(float time) {
    return std::min(last_sector, static_cast<int>(climb_at(time) * last_sector));
}

/// The view begins close to the core, and pulls out.
float magnification_at(float time) {
    return 1 + 3 * std::exp(-5 * std::max(0.0f, time));
}

/// A point in the asteroid, which is a lumpy oval. `height` is as for `climb_at`.
Vec2 point_in_asteroid(float angle, float height) {
    const float lumps = 0.07f * direction(3 * angle + 1).x + 0.04f * direction(5 * angle).y;
    return direction(angle) * Vec2{1 + 0.16f * height, 1} *
           (blend(heart_radius, asteroid_radius, height) * (1 + lumps * height));
}

Vec2 point_on_way_out(float height) {
    return point_in_asteroid(-5.1f + 6.6f * height - 1.3f * height * height, height);
}

/// The ship winds up to the surface, and then coasts clear of the asteroid.
Vec2 ship_place_at(float time) {
    constexpr Vec2 clear{520, 215};
    if (time <= climb_ends) {
        return point_on_way_out(climb_at(time));
    }
    const float since = time - climb_ends;
    const Vec2 surface = point_on_way_out(1);
    const Vec2 bend{surface.x - 20, clear.y + 60};
    const float share = 1 - std::exp(-1.7f * since);
    return blend(blend(surface, bend, share), blend(bend, clear, share), share);
}

float ship_angle_at(float time) {
    const float flying = std::clamp(time, climb_begins, climb_ends + 2);
    return angle_of(ship_place_at(flying + 0.05f) - ship_place_at(flying));
}

/// The ship comes toward the eye once it is out.
float ship_size_at(float time) {
    return ship_radius * blend(1.0f, 3.6f, glm::smoothstep(climb_ends, climb_ends + 1.8f, time));
}

/// The layers of the asteroid are the sectors, from the last at 0 to the first.
const RegionLook& place_of_layer(const World& world, int layer) {
    return world.rules.looks->regions[static_cast<std::size_t>(last_sector - 1 - layer)];
}

Vec2 corner_of_shard(int wedge, int layer) {
    const Cell key{wedge % wedges, layer};
    const float rise = layer > 0 ? 0.5f * (cell_noise(key, 2) - 0.5f) : 0;
    return point_in_asteroid(tau * (static_cast<float>(wedge) + 0.7f * cell_noise(key, 1)) / wedges,
                             (static_cast<float>(layer) + rise) / last_sector);
}

/// One piece of the asteroid. It glows and works loose once the ship has passed, and flies off in the burst.
void draw_shard(const World& world, Cell shard, float time, const Scene& scene) {
    const int wedge = shard.x;
    const int layer = shard.y;
    const Outline corners{corner_of_shard(wedge, layer), corner_of_shard(wedge + 1, layer),
                          corner_of_shard(wedge + 1, layer + 1), corner_of_shard(wedge, layer + 1)};
    const Vec2 middle = (corners[0] + corners[1] + corners[2] + corners[3]) / 4.0f;
    const float chance = cell_noise(shard, 3);
    const float flown = std::max(0.0f, time - burst_time);
    const float behind_ship = climb_at(time) * last_sector - static_cast<float>(layer) - 1.2f - 0.6f * chance;
    const float loose = std::clamp(behind_ship, 0.0f, 1.0f);
    const float heat = loose * std::exp(-0.45f * flown);
    const float thrown =
        (1 - std::exp(-1.5f * flown)) * (70 + 520 * cell_noise(shard, 4)) + 9 * std::sqrt(flown);
    const Vec2 offset = middle * (1 + 0.04f * loose) + unit(middle) * thrown;
    // A shard that flies dwindles, and to nothing where it would cover the ship.
    const float room = glm::smoothstep(130.0f, 230.0f, glm::distance(offset, ship_place_at(time)));
    const float size =
        (1 - 0.16f * loose) * blend((0.45f + 0.4f * chance) * room, 1.0f, std::exp(-3 * flown));
    if (size < 0.05f) {
        return;
    }
    const float zoom = magnification_at(time);
    const Outline outline = placed(scaled(placed(corners, -middle, 0), zoom * size),
                                   centre_of(world.chamber().middle) + offset * zoom,
                                   (2 * chance - 1) * (0.1f * loose + 2 * std::sqrt(flown)));
    const Colour rock = place_of_layer(world, layer).theme.rock;
    const Colour fire = scene.palette[Ink::flame];
    scene.layer.fill(outline, blend(rock * rock * (0.12f + 0.16f * chance), fire * 0.42f, 0.65f * heat), 1);
    scene.layer.outline(outline, {blend(rock * 0.5f, fire, heat), 0.8f + 0.3f * heat, 0.7f * heat});
}

/// The tunnel ahead of the ship, with a chamber in each place, and the ship's trail behind it.
void draw_way_out(Vec2 core, float time, const Scene& scene) {
    constexpr int steps = 60;
    const float zoom = magnification_at(time);
    for (int step = 0; step < steps; ++step) {
        if (const float height = ratio(step, steps); height >= climb_at(time)) {
            const Vec2 from = core + point_on_way_out(height) * zoom;
            const Vec2 to = core + point_on_way_out((static_cast<float>(step) + 0.5f) / steps) * zoom;
            scene.layer.line(from, to, {scene.palette[Ink::text] * 0.8f, 1.3f, 0.3f});
        }
        const float then = time - 0.012f * static_cast<float>(step);
        scene.layer.line(core + ship_place_at(then) * zoom, core + ship_place_at(then - 0.012f) * zoom,
                         {scene.palette[Ink::ship] * (1 - ratio(step, steps)), 2.4f, 1});
    }
}

void draw_escaping_ship(const World& world, Vec2 core, float time, const Scene& scene) {
    const Vec2 place = core + ship_place_at(time) * magnification_at(time);
    const float angle = ship_angle_at(time);
    const float size = ship_size_at(time) * magnification_at(time);
    const Colour colour = scene.palette[Ink::ship];
    scene.layer.light(place, 5 * size, colour * 0.3f);
    draw_solid_sprite(scene.layer, ship_sprite(world), place, angle, size, {colour, 1.5f, 1.3f}, 0);
    // What it has gathered on the way circles it.
    const auto& upgrades = world.ship.upgrades;
    const float shown = glm::smoothstep(burst_time, burst_time + 1, time);
    for (std::size_t i = 0; shown > 0 && i < upgrades.size(); ++i) {
        const float turn = tau * fraction(i, upgrades.size()) + 0.35f * time;
        draw_sprite(scene.layer, look_of(world, upgrades[i]).sprite, place + direction(turn) * (125 * shown),
                    0, 12, {scene.palette[Ink::accent] * shown, 0.9f, 0.4f});
    }
}

/// The places, with the surface at the top. Each is lit as the ship passes through it.
void draw_place_names(const World& world, float time, const Scene& page) {
    const float light = std::clamp(std::min(2 * time, 3 * (burst_time - time)), 0.0f, 1.0f);
    for (int layer = 0; layer < last_sector && light > 0; ++layer) {
        const RegionLook& place = place_of_layer(world, layer);
        const bool reached = layer <= places_passed(time);
        const Colour colour = reached ? place.theme.rock : page.palette[Ink::faint] * 0.6f;
        const bool here = layer == places_passed(time);
        draw_text(page.layer, title_in_capitals(place),
                  {here ? 44 : 30, page.layer.camera.extent.y / 2 + 80 - 32 * static_cast<float>(layer)},
                  {here ? 14.0f : 11.0f, {colour * light, 0.9f, here ? 0.8f : 0}, Align::left, 1.5f});
    }
}

/// The walls of the core's chamber blow out, more and more often.
void shake_chamber(const World& world, Presentation& presentation) {
    constexpr float longest = 700;
    Rng rng{static_cast<std::uint64_t>(world.ending)};
    if (world.ending % 10 != 0 ||
        !rng.chance(0.2f + static_cast<float>(world.ending) / space.exact_ticks(Collapse::length))) {
        return;
    }
    const Vec2 core = centre_of(world.chamber().middle);
    const Vec2 ray = direction(rng.uniform(0, tau)) * longest;
    const Vec2 wall = core + ray * hit_wall(world.sector, core, ray, 12).value_or(WallHit{1}).share;
    presentation.effects.explode({.position = wall, .amount = 0.8f, .ink = Ink::flame}, 90);
    presentation.effects.shatter(star(7, 26, 19), wall, -ray * 0.4f, Ink::rock);
    presentation.play_thud(presentation.cue_at("bang_small", wall, 0.5f));
}

void present_outside(const World& world, Presentation& presentation) {
    static const Theme open_space{
        .rock_share = 0,
        .sky = {0.02f, 0.1f, 0.4f},
        .clouds = {0.1f, 0.55f, 0.85f},
        .planet = {.place = {900, 110}, .radius = 70, .tilt = -0.35f, .rings = 1, .bands = 1},
        .weave = {0, 0, 0, 0}};
    Effects& effects = presentation.effects;
    const Vec2 core = centre_of(world.chamber().middle);
    const float time = outside_time(world);
    effects.backdrop.cut();
    effects.backdrop.show(open_space, 33);
    if (effects.camera) {
        effects.camera->follow(core, 0.1f, 790, 0.1f);
    }
    const Vec2 ship = core + ship_place_at(time) * magnification_at(time);
    const float angle = ship_angle_at(time);
    effects.emit(presets::embers, {.position = ship - direction(angle) * (0.7f * ship_size_at(time)),
                                   .angle = angle + pi,
                                   .ink = Ink::ship});
    if (time < burst_time) {
        presentation.sound.hold(presentation.cue_at("thrust", ship, 0.6f));
    }
    if (const int passed = places_passed(time); passed > places_passed(outside_time(world, 0))) {
        effects.explode({.position = core + ship_place_at(time - 0.2f), .ink = Ink::flame}, 80);
        presentation.chime_at(passed, ship);
    }
}

} // namespace

bool is_seen_from_outside(const World& world) {
    return outside_time(world) >= 0;
}

void present_ending(const World& world, Presentation& presentation) {
    if (world.ending == 0) {
        return;
    }
    Collapse& collapse = presentation.effects.collapse;
    if (collapse.moment() == Collapse::Moment::burst && outside_time(world) < climb_ends) {
        collapse.begin(star(10, heart_radius, 0.7f * heart_radius), centre_of(world.chamber().middle),
                       Ink::flame);
    } else if (collapse.moment() == Collapse::Moment::burst) {
        presentation.sound.play({"asteroid_bursts"});
    }
    (is_seen_from_outside(world) ? present_outside : shake_chamber)(world, presentation);
}

void draw_outside(const World& world, const Scene& field, const Scene& page) {
    const Vec2 core = centre_of(world.chamber().middle);
    const float time = outside_time(world, field.alpha);
    const float blaze = std::min(1.2f, climb_at(time)) * std::exp(-0.8f * std::max(0.0f, time - burst_time));
    field.layer.light(core, heart_radius + 1.5f * asteroid_radius * blaze,
                      field.palette[Ink::flame] * 0.6f * std::min(1.0f, blaze));
    for (int layer = 0; layer < last_sector; ++layer) {
        for (int wedge = 0; wedge < wedges; ++wedge) {
            draw_shard(world, {wedge, layer}, time, field);
        }
    }
    draw_way_out(core, time, field);
    draw_escaping_ship(world, core, time, field);
    draw_place_names(world, time, page);
}

} // namespace kw::expedition
