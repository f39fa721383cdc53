#include "modes/expedition/view/draw.hpp"

namespace kw::expedition {

namespace {

/// The ship's drones, blades and shield, and while it is failing what is left of its hull.
void draw_fittings(const World& world, Vec2 place, const Scene& scene) {
    const Ship& ship = world.ship;
    const Pen pen{scene.palette[Ink::ship], 0.9f, 0.5f};
    const auto draw_helper = [&](std::string_view upgrade, Vec2 at, float angle, float radius) {
        const UpgradeLook* const look = find_row(world.rules.looks->upgrades, upgrade, &UpgradeLook::name);
        draw_sprite(scene.layer, look != nullptr ? look->sprite : sprite_of(Ware::upgrade),
                    place + at - ship.body.position, angle, radius, pen);
    };
    for (int i = 0; i < ship.count<"drone">(); ++i) {
        draw_helper("drone", place_of_drone(world, i), ship.body.angle, 7);
    }
    for (int i = 0; i < ship.count<"blades">(); ++i) {
        draw_helper("blades", place_of_blade(world, i), -14 * scene.clock,
                    0.75f * world.rules.real<"blade_reach">());
    }
    if (ship.has<"shield">() && ship.shield_wait == 0) {
        scene.layer.ring(place, 21, pen);
    }
    if (is_failing(world)) {
        const Pen alarm{scene.palette[Ink::flame] * (0.7f + 0.3f * scene.pulse(1)), 2, 0.8f};
        draw_backed_text(scene.layer, tr("LOW HULL"), place + Vec2{0, 44},
                         {scene.on_field(10),
                          {scene.palette[Ink::text] * (0.7f + 0.3f * scene.pulse(1)), 0.9f, 0},
                          Align::centre});
        const float left = 4 * ship.hull / world.full_hull();
        scene.layer.arc(place, 29, -pi / 2 - 1.2f, 2.4f, {alarm.colour * 0.35f, 1, 0});
        scene.layer.arc(place, 29, -pi / 2 - 1.2f * left, 2.4f * left, alarm);
    }
}

} // namespace

void draw_ship(const World& world, const Scene& scene) {
    const Rules& rules = world.rules;
    const Ship& ship = world.ship;
    const Vec2 place = ship.body.position_at(scene.alpha);
    const Colour colour = scene.palette[Ink::ship];
    draw_fittings(world, place, scene);
    const Pen pen{ship.safe > 0 ? scene.palette[Ink::text] : colour, 1.25f, 1.2f};
    scene.effects.ribbons[0].draw(scene.layer, place, scene.alpha, 14, colour);
    scene.layer.light(place, 75, colour * 0.2f);
    draw_solid_sprite(scene.layer, ship_sprite(world), place, ship.body.angle, ship_radius, pen,
                      scene.effects.blinking(ship_id));
    const int dashed = ship.dash > 0 ? rules.ticks<"dash_time">() - ship.dash : 0;
    for (int ghost = 2; ghost <= std::min(dashed, 10); ghost += 2) {
        draw_sprite(scene.layer, ship_sprite(world), place - ship.body.moved * static_cast<float>(ghost),
                    ship.body.angle, ship_radius, {pen.colour / static_cast<float>(ghost), 0.8f, 0.4f});
    }
    // The parry is shown for a little longer than it lasts, or it would hardly be seen.
    const float fade =
        1 - static_cast<float>(world.parry_recharge() - ship.parry_wait) / space.exact_ticks(0.25f);
    if (ship.parry > 0 || (ship.parry_wait > 0 && fade > 0)) {
        for (const float reach : {1.0f, 0.8f}) {
            scene.layer.arc(
                place, rules.real<"parry_reach">() * reach,
                ship.body.angle - rules.angle<"parry_angle">() * reach,
                2 * rules.angle<"parry_angle">() * reach,
                {scene.palette[Ink::ship] * (reach * (ship.parry > 0 ? 1 : fade)), 2 * reach * reach, 1.4f});
        }
    }
    // The dash's recharge is shown here too, where the player is looking.
    if (ship.dash_wait > 0) {
        const float share = ratio(ship.dash_wait, std::max(ship.dash_wait, world.dash_recharge()));
        scene.layer.arc(place, 24, pi / 2 - share, 2 * share, {scene.palette[Ink::ship] * 0.5f, 0.8f, 0});
    }
    // A short sight, for aiming by stick or keys.
    const Vec2 heading = direction(ship.body.angle);
    scene.layer.dashes(place + heading * 34.0f, place + heading * 76.0f, 14,
                       {scene.palette[Ink::ship] * 0.5f, 0.7f, 0});
}

} // namespace kw::expedition
