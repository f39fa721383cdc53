// The ships, with their shields and the gadgets that circle them.
#include "modes/crossing/sim/rigs.hpp"
#include "modes/crossing/view/draw.hpp"
#include "modes/crossing/view/seat_marks.hpp"

namespace kw::crossing {
namespace {

void draw_flame(const Scene& scene, Vec2 centre, float angle) {
    const float length = 30 + 4 * scene.pulse(13) + 3 * scene.pulse(21);
    scene.both_sides({{-9, 4}, {-length, 0}}, centre, angle, {scene.palette[Ink::flame], 1, 1.2f});
    scene.both_sides({{-8, 0}, {-0.6f * length, 0}}, centre, angle, {scene.palette[Ink::shot], 1.2f, 0});
}

/// A ring for each hit that it will take, and an arc that closes as the next one charges.
void draw_shield(const Scene& scene, const Ship& ship, Vec2 centre, Colour colour) {
    for (int i = 0; i < ship.shields; ++i) {
        scene.layer.ring(centre, 31 + 4 * static_cast<float>(i), {colour * 0.55f, 0.8f, 0.4f});
    }
    if (ship.shields < full_shields(ship)) {
        scene.layer.arc(centre, 31 + 4 * static_cast<float>(ship.shields), pointing_up,
                        tau * ship.charge / static_cast<float>(scene.world.rules.ticks<"shield_recharge">()),
                        {scene.palette[Ink::flame] * 0.5f, 0.6f, 0});
    }
}

/// It stays upright above the ship, clear of the shields, and goes below near the top of the field. Each seat
/// has its own bearing, so that the numbers of ships in one place do not cover each other.
void draw_number(const Scene& scene, const Ship& ship, Colour colour) {
    if (scene.world.over() || (scene.world.ships.size() <= 2 && !scene.world.rivals)) {
        return;
    }
    const float radius = 8.5f * scene.view.effects.look.text_size;
    const float rank = static_cast<float>(ship.player) - static_cast<float>(scene.world.ships.size() - 1) / 2;
    const Vec2 centre = scene.place(ship.body);
    Vec2 offset = direction(pointing_up + 0.42f * rank) * (39 + radius);
    offset.y *= centre.y + offset.y < radius ? -1.0f : 1.0f;
    draw_seat_number(scene.layer, ship.player, centre + offset, radius, colour);
}

/// Whether the lost ships must wait for a partner, since there is no spare life.
bool has_wrecks(const World& world) {
    return !world.rivals && !world.over() && world.lives <= std::ranges::count_if(world.ships, &Ship::alive);
}

void draw_wreck(const Scene& scene, const Ship& ship, Colour colour) {
    const Rules& rules = scene.world.rules;
    const Vec2 centre = ship.body.position;
    scene.layer.outline(scene.world.solid(ship).outline_at(1), {colour * 0.5f, 0.8f, 0});
    draw_number(scene, ship, colour);
    scene.layer.ring(centre, rules.real<"revive_reach">(),
                     {colour * (0.25f + 0.25f * scene.pulse(1)), 0.8f, 0});
    scene.layer.arc(centre, rules.real<"revive_reach">(), pointing_up,
                    tau * static_cast<float>(ship.revival) /
                        static_cast<float>(std::max(1, rules.ticks<"revive_time">())),
                    {colour, 1.6f, 1});
    // Translators: beside a partner's wreck, which comes back if a ship stays near it.
    draw_backed_text(scene.layer, tr("HOVER TO REVIVE"), centre + Vec2{0, 38},
                     {12 * scene.view.effects.look.text_size, {colour, 0.9f, 0.4f}, Align::centre});
}

void draw_ship(const Scene& scene, const Ship& ship, Colour colour) {
    const Vec2 centre = scene.place(ship.body);
    const float angle = ship.body.angle_at(scene.alpha);
    scene.view.effects.ribbons[ship.player].draw(scene.layer, centre, scene.alpha, 7, colour);
    draw_rig(scene, ship);
    draw_shield(scene, ship, centre, colour);
    if (ship.thrusting) {
        draw_flame(scene, centre, angle + turn_between(ship.body.angle, course_of(scene.world, ship)));
    }
    // It blinks between bright and dim, never off: a player must not lose sight of the ship.
    const float light = ship.safety > 0 && ship.rig.rush == 0 && (ship.safety / 20) % 2 == 1 ? 0.5f : 1;
    draw_craft(scene.layer, scene.palette, scene.world, ship,
               {.centre = centre, .angle = angle, .light = light});
    draw_number(scene, ship, colour);
    if (ship.has<"lance">() && ship.cooldowns.lance == 0) {
        const Vec2 tip = centre + direction(angle) * (nose + 6);
        scene.layer.line(tip, tip, {scene.palette[Ink::text], 2.5f, 1.5f});
    }
    for (int drone = 0; drone < ship.count<"drone">(); ++drone) {
        const Vec2 offset = space.field.delta(ship.body.position, drone_place(scene.world, ship, drone));
        scene.layer.outline(placed({{6, 0}, {-4, 4}, {-2, 0}, {-4, -4}}, centre + offset, angle_of(offset)),
                            {colour, 0.9f, 0.6f});
    }
    for (int blade = 0; blade < ship.count<"blades">(); ++blade) {
        const Vec2 offset = space.field.delta(ship.body.position, blade_place(scene.world, ship, blade));
        scene.layer.outline(placed({{0, -13}, {4, -3}, {2, 11}, {-2, -1}}, centre + offset, angle_of(offset)),
                            {scene.palette[Ink::text], 0.9f, 0.6f});
        scene.layer.arc(centre, glm::length(offset), angle_of(offset) + 0.2f, 0.5f, {colour * 0.3f, 1, 0});
    }
}

} // namespace

void draw_ships(const Scene& scene) {
    const World& world = scene.world;
    for (const Ship& ship : world.ships) {
        const Colour colour = scene.palette[ship_ink(ship.player)];
        if (ship.alive) {
            draw_ship(scene, ship, colour);
        } else if (has_wrecks(world)) {
            draw_wreck(scene, ship, colour);
        }
    }
}

} // namespace kw::crossing
