#include "modes/expedition/view/draw.hpp"

#include "engine/draw/hud_parts.hpp"

namespace kw::expedition {

namespace {

void draw_offer(const World& world, const Offer& offer, bool in_reach, const Scene& scene) {
    const Pen pen{scene.palette[offer.ware == Ware::repair ? Ink::repair : Ink::accent] *
                      (in_reach ? 1 : 0.8f),
                  1.1f, in_reach ? 1.5f : 0.8f};
    const Vec2 bob{0, 4 * scene.pulse(0.5f) - 2};
    scene.layer.light(offer.position, 70, pen.colour * 0.25f);
    draw_sprite(scene.layer, sprite_of(world, offer), offer.position + bob, 0, 15, pen);
    // Large titles are wider than the gap between two offers. The others stand in an arc below the middle
    // one.
    const float aside = offer.position.x - centre_of(world.sector.chambers[offer.chamber].middle).x;
    const float raised = std::abs(aside) < 50 ? scene.on_field(20) - 20 : 0;
    draw_fitted_text(scene.layer, title_of(world, offer),
                     offer.position - Vec2{0, 37 + scene.on_field(5) + raised},
                     {scene.on_field(offer.price > 0 ? 8.5f : 10), {pen.colour, 0.8f, 0}, Align::centre},
                     {scene.on_field(110), scene.on_field(22)});
    if (const int price = world.price_of(offer); price > 0) {
        draw_text(scene.layer, Label{"{}", price}, offer.position + Vec2{0, 44},
                  {scene.on_field(12),
                   {scene.palette[price > world.ship.scrap ? Ink::faint : Ink::ore], 0.9f, 0},
                   Align::centre});
    }
    if (offer.bargain) {
        draw_text(scene.layer, offer.price > 0 ? tr("BARGAIN") : tr_in("at no cost", "FREE"),
                  offer.position + Vec2{0, 46 + scene.on_field(17)},
                  {scene.on_field(9), {scene.palette[Ink::text], 0.85f, 0.3f}, Align::centre});
    }
    const int rings = offer.ware == Ware::way_down ? 3 : 1;
    for (int ring = 0; ring < rings; ++ring) {
        const auto out = static_cast<float>(ring);
        for (const float start : {0.0f, tau / 3, 2 * tau / 3}) {
            scene.layer.arc(offer.position, 28 + 8 * out, start + scene.clock * (0.6f + 0.5f * out),
                            in_reach ? 1.9f : 1.3f, pen.faded(0.6f - 0.15f * out));
        }
    }
}

/// A battery in the colour of the energy gauge. It is named while the gun in hand has run dry.
void draw_energy_cell(const World& world, const EnergyCell& cell, const Scene& scene) {
    static const Sprite battery{
        mirrored({{1.15f, 0.25f}, {0.9f, 0.25f}, {0.9f, 0.6f}, {-1, 0.6f}}),
        {{0.6f, 0.15f}, {-0.1f, -0.25f}, {0, 0.25f}, {-0.7f, -0.15f}, {0, 0.25f}, {-0.1f, -0.25f}}};
    const Vec2 place = cell.body.position_at(scene.alpha);
    const Colour colour = scene.palette[Ink::accent];
    scene.layer.light(place, 40, colour * 0.3f);
    draw_solid_sprite(scene.layer, battery, place, -pi / 2, 11 + 1.5f * scene.pulse(1.5f), {colour, 1, 0.8f},
                      0);
    if (world.ready_gun() != world.ship.guns[0] && &cell == world.energy_cells.begin()) {
        draw_text(scene.layer, tr("ENERGY"), place + Vec2{0, 27},
                  {scene.on_field(10), {colour, 0.8f, 0}, Align::centre});
    }
}

} // namespace

void draw(const World& world, const View& view, Frame& frame) {
    const float alpha = view.alpha;
    const Effects& effects = view.effects;
    effects.draw(frame, alpha);
    const Palette palette = effects.palette();
    const auto on = [&](Layer& layer) { return Scene{layer, effects, palette, alpha, effects.clock(alpha)}; };
    const Scene field = on(frame.field);
    if (is_seen_from_outside(world)) {
        draw_outside(world, field, on(frame.hud));
        return;
    }
    trim_backdrop(world, frame);
    draw_rock(world, field);
    draw_hazards(world, field);
    const Offer* in_reach = offer_in_reach(world);
    for (const Offer& offer : world.offers) {
        draw_offer(world, offer, &offer == in_reach, field);
    }
    for (const RepairCell& cell : world.cells) {
        draw_sprite(frame.field, sprite_of(Ware::repair), cell.body.position_at(alpha), 0,
                    7 + 2 * field.pulse(1.5f), {field.palette[Ink::repair]});
    }
    for (const Scrap& scrap : world.scrap) {
        frame.field.outline(placed(star(4, 5, 3.5f), scrap.body.position_at(alpha), scrap.body.position.x),
                            {palette[Ink::ore] * 0.8f, 0.9f, 0});
    }
    draw_enemies(world, field);
    for (const EnergyCell& cell : world.energy_cells) {
        draw_energy_cell(world, cell, field);
    }
    draw_shots(world, field);
    if (world.ship.alive()) {
        draw_ship(world, field);
    }

    draw_hud(world, view.hud, on(frame.hud));
    if (view.hud.map_open) {
        frame.field.brightness = frame.floor.brightness = frame.sky.brightness =
            world.fight.on ? 0.7f : 0.25f;
        frame.menu.camera = {};
        draw_map(world, {{192, 70}, {832, 500}}, on(frame.menu));
    } else {
        draw_banners(world, view.hud, on(frame.menu));
        draw_cards(world, view.hud, on(frame.menu));
    }
    if (view.hud.pointer && !world.over()) {
        draw_pointer(frame.menu, *view.hud.pointer, palette[Ink::text]);
    }
}

} // namespace kw::expedition
