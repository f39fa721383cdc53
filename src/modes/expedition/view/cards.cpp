// What is written over the field: a sector's name, and the cards of what is on offer.
#include "engine/draw/hud_parts.hpp"
#include "modes/expedition/sim/steps.hpp"
#include "modes/expedition/view/draw.hpp"
#include "modes/expedition/view/figures.hpp"
#include "modes/expedition/view/places.hpp"

namespace kw::expedition {

namespace {

void draw_card(const World& world, const Offer& offer, Vec2 top, bool chosen, const DrawContext& context) {
    const Rect card{top - Vec2{122, 0}, top + Vec2{122, 72}};
    const float light = chosen ? 1 : 0.7f;
    draw_plate(context.layer, card,
               context.palette[chosen ? Ink::accent : Ink::faint] * (chosen ? 2.0f : 1.0f));
    draw_figure(context.layer, figure_of(offer), top + Vec2{-100, 18}, 0, 9,
                {context.palette[Ink::accent] * light, 0.8f, 0});
    const auto write = [&](std::string_view text, int row, Ink ink) {
        draw_text(context.layer, text, top + Vec2{0, 17 + 20 * row},
                  {row == 0 ? 13.0f : 9.5f, {context.palette[ink] * light, 0.8f, 0}, Align::centre});
    };
    const Ship& ship = world.ship;
    if (offer.ware == Ware::gun) {
        write(Label{"{} GUN", world.rules.guns[offer.gun].title}, 0, Ink::accent);
        write(world.rules.guns[offer.gun].blurb, 1, Ink::text);
        write(ship.guns.full() ? Label{"In place of your {}", world.rules.guns[ship.guns[0]].name}
                               : Label{"Uses energy; kills refill it"},
              2, Ink::flame);
    } else if (offer.ware == Ware::upgrade) {
        const UpgradeRow& row = world.rules.upgrades[offer.upgrade];
        write(row.title, 0, Ink::accent);
        write(Label{"{:g}{}", row.gain.amount, row.gain.words}, 1, Ink::text);
        write(row.price.sign == 0 ? Label{""} : Label{"{:g}{}", row.price.amount, row.price.words}, 2,
              Ink::flame);
    } else if (offer.ware == Ware::repair) {
        write("REPAIR", 0, Ink::ship_two);
        write(Label{"Up to {:g} hull", world.rules.cache_repair}, 1, Ink::text);
        write(ship.hull >= world.full_hull() ? "Your hull is already whole" : "", 2, Ink::flame);
    } else {
        write(Label{"SECTOR {}", world.level + 1}, 0, Ink::accent);
        write(Label{"Full energy, and {:g} hull", world.rules.sector_repair}, 1, Ink::text);
        write("There is no way back", 2, Ink::flame);
    }
}

void draw_banner(const World& world, const DrawContext& context) {
    constexpr float seconds = 2.6f;
    const float age = static_cast<float>(world.tick - world.level_began) * space.tick_seconds();
    if (const float light = std::min({1.0f, 0.4f + 4 * age, 2 * (seconds - age)}); light > 0) {
        draw_backing(context.layer, {{page_size.x / 2 - 135, 110}, {page_size.x / 2 + 135, 180}}, {}, light);
        draw_text(context.layer, Label{"SECTOR {}", world.level}, {page_size.x / 2, 130},
                  {30, {context.palette[Ink::text] * light, 1.25f, 1.3f}, Align::centre, 1.5f + age / 4});
        draw_text(context.layer, place_of_sector(world.level).name, {page_size.x / 2, 168},
                  {13, {context.palette[Ink::accent] * light, 0.9f, 0.5f}, Align::centre, 2.2f});
    }
}

} // namespace

bool shows_cards(const World& world) {
    // From far above, the cards would cover the very things that they describe.
    const Vec2 offset = world.ship.body.position - centre_of(world.chamber().heart);
    return std::ranges::count(world.offers, world.here, &Offer::chamber) > 0 && glm::length(offset) < 260 &&
           offset.y > -125;
}

void draw_cards(const World& world, const HudState& hud_state, const DrawContext& context) {
    draw_banner(world, context);
    const auto count = static_cast<float>(std::ranges::count(world.offers, world.here, &Offer::chamber));
    if (!shows_cards(world)) {
        return;
    }
    const Offer* in_reach = offer_in_reach(world);
    Vec2 top{page_size.x / 2 - 128 * (count - 1), 432};
    for (const Offer& offer : world.offers) {
        if (offer.chamber == world.here) {
            draw_card(world, offer, top, &offer == in_reach, context);
            top.x += 256;
        }
    }
    const std::string_view control = hud_state.controls[Action::take];
    const Label prompt = in_reach == nullptr || control.empty()
                             ? Label{"{}", count > 1 ? "Fly to the one you want" : "Fly to the way down"}
                             : Label{"Press {} to {}", control, count > 1 ? "take it" : "go down"};
    draw_backed_text(
        context.layer, prompt, {page_size.x / 2, 522},
        {12, {context.palette[in_reach != nullptr ? Ink::accent : Ink::text], 0.85f, 0.3f}, Align::centre});
}

} // namespace kw::expedition
