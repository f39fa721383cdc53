#include "modes/expedition/view/draw.hpp"

#include "modes/expedition/sim/steps.hpp"
#include "modes/expedition/view/figures.hpp"

namespace kw::expedition {

namespace {

void draw_ship(const World& world, const DrawContext& context) {
    const Ship& ship = world.ship;
    const Vec2 place = ship.body.position_at(context.alpha);
    const Colour colour = context.palette[Ink::ship];
    const Pen pen{ship.safe > 0 ? context.palette[Ink::text] : colour, 1.25f, 1.2f};
    context.effects.ribbons[0].draw(context.layer, place, context.alpha, 14, colour);
    context.layer.light(place, 75, colour * 0.2f);
    draw_solid_figure(context.layer, ship_figure(), place, ship.body.angle, ship_radius, pen,
                      context.effects.blinking(ship_id));
    const int dashed = ship.dash > 0 ? world.rules.dash_time - ship.dash : 0;
    for (int ghost = 2; ghost <= std::min(dashed, 10); ghost += 2) {
        draw_figure(context.layer, ship_figure(), place - ship.body.moved * static_cast<float>(ghost),
                    ship.body.angle, ship_radius, {pen.colour / static_cast<float>(ghost), 0.8f, 0.4f});
    }
    // The guard is shown for a little longer than it lasts, or it would hardly be seen.
    const float fade =
        1 - static_cast<float>(world.parry_recharge() - ship.parry_wait) / space.exact_ticks(0.25f);
    if (ship.parry > 0 || (ship.parry_wait > 0 && fade > 0)) {
        for (const float reach : {1.0f, 0.8f}) {
            context.layer.arc(place, world.rules.parry_reach * reach,
                              ship.body.angle - parry_half_angle * reach, 2 * parry_half_angle * reach,
                              {context.palette[Ink::ship] * (reach * (ship.parry > 0 ? 1 : fade)),
                               2 * reach * reach, 1.4f});
        }
    }
    // The dash's recharge is shown here too, where the player is looking.
    if (ship.dash_wait > 0) {
        const float share = static_cast<float>(ship.dash_wait) /
                            static_cast<float>(std::max(ship.dash_wait, world.dash_recharge()));
        context.layer.arc(place, 24, pi / 2 - share, 2 * share, {context.palette[Ink::ship] * 0.5f, 0.8f, 0});
    }
    // A short sight, for aiming by stick or keys.
    const Vec2 heading = direction(ship.body.angle);
    context.layer.dashes(place + heading * 34.0f, place + heading * 76.0f, 14,
                         {context.palette[Ink::ship] * 0.5f, 0.7f, 0});
}

std::string_view title_of(const World& world, const Offer& offer) {
    if (offer.ware == Ware::gun) {
        return world.rules.guns[offer.gun].title;
    }
    if (offer.ware == Ware::upgrade) {
        return world.rules.upgrades[offer.upgrade].title;
    }
    return offer.ware == Ware::repair ? "REPAIR" : "";
}

void draw_offer(const World& world, const Offer& offer, bool in_reach, const DrawContext& context) {
    const Pen pen{context.palette[offer.ware == Ware::repair ? Ink::ship_two : Ink::accent] *
                      (in_reach ? 1 : 0.8f),
                  1.1f, in_reach ? 1.5f : 0.8f};
    const Vec2 bob{0, 4 * context.pulse(0.5f) - 2};
    context.layer.light(offer.position, 70, pen.colour * 0.25f);
    draw_figure(context.layer, figure_of(offer), offer.position + bob, 0, 15, pen);
    draw_text(context.layer, title_of(world, offer), offer.position - Vec2{0, 42},
              {10, {pen.colour, 0.8f, 0}, Align::centre});
    const int rings = offer.ware == Ware::way_down ? 3 : 1;
    for (int ring = 0; ring < rings; ++ring) {
        const auto out = static_cast<float>(ring);
        for (const float start : {0.0f, tau / 3, 2 * tau / 3}) {
            context.layer.arc(offer.position, 28 + 8 * out, start + context.clock * (0.6f + 0.5f * out),
                              in_reach ? 1.9f : 1.3f, pen.faded(0.6f - 0.15f * out));
        }
    }
}

void draw_pointer(Vec2 place, const DrawContext& context) {
    for (const Cell side : sides) {
        context.layer.line(place + Vec2{side} * 4.0f, place + Vec2{side} * 9.0f,
                           {context.palette[Ink::text], 0.9f, 0.3f});
    }
}

} // namespace

void draw(const World& world, const View& view, Frame& frame) {
    const float alpha = view.alpha;
    const Effects& effects = view.effects;
    effects.draw(frame, alpha);
    trim_backdrop(world, frame);
    const Palette palette = effects.palette();
    const auto on = [&](Layer& layer) {
        return DrawContext{layer, effects, palette, alpha, effects.clock(alpha)};
    };
    const DrawContext field = on(frame.field);
    draw_rock(world, field);
    const Offer* in_reach = offer_in_reach(world);
    for (const Offer& offer : world.offers) {
        draw_offer(world, offer, &offer == in_reach, field);
    }
    for (const RepairCell& cell : world.cells) {
        draw_figure(frame.field, figure_of(Ware::repair), cell.body.position_at(alpha), 0,
                    7 + 2 * field.pulse(1.5f), {field.palette[Ink::ship_two]});
    }
    draw_enemies(world, field);
    draw_shots(world, field);
    if (world.ship.alive()) {
        draw_ship(world, field);
    }

    draw_hud(world, view.hud, on(frame.hud));
    if (view.hud.map_open) {
        frame.field.brightness = frame.floor.brightness = frame.sky.brightness =
            world.fight.on ? 0.7f : 0.25f;
        draw_map(world, {{192, 70}, {832, 500}}, on(frame.menu));
    } else {
        draw_cards(world, view.hud, on(frame.menu));
    }
    if (view.hud.pointer && !world.over()) {
        draw_pointer(*view.hud.pointer, on(frame.menu));
    }
}

} // namespace kw::expedition
