#include "engine/draw/meter.hpp"
#include "modes/expedition/sim/steps.hpp"
#include "modes/expedition/view/draw.hpp"
#include "modes/expedition/view/figures.hpp"

namespace kw::expedition {

namespace {

constexpr float margin = 24;

TextStyle small_print(Colour colour, Align align = Align::left) {
    return {9, {colour, 0.75f, 0}, align, 1.3f};
}

void draw_gauge(const DrawContext& context, Vec2 place, std::string_view title, Vec2 value_of_full,
                Colour colour) {
    draw_text(context.layer, title, place, small_print(colour * 0.85f));
    draw_meter(context.layer, place + Vec2{62, 0}, 20, value_of_full.x / std::max(value_of_full.y, 1.0f),
               colour);
    draw_text(context.layer, Label{"{:.0f}", std::ceil(value_of_full.x)}, place + Vec2{192, 0},
              {11, {colour, 0.85f, 0.3f}});
}

void draw_recharge(const DrawContext& context, Vec2 place, std::string_view title, int wait, int full) {
    const Colour colour = context.palette[wait == 0 ? Ink::ship : Ink::faint];
    draw_text(context.layer, title, place - Vec2{56, 0}, small_print(colour * 0.85f, Align::right));
    draw_meter(context.layer, place - Vec2{48, 0}, 8,
               1 - static_cast<float>(wait) / static_cast<float>(std::max(full, 1)), colour);
}

void draw_guns(const World& world, const HudState& hud_state, const DrawContext& context) {
    const std::string_view swap = hud_state.hint(hud_state.controls[Action::swap]);
    Vec2 place{margin + 12, hud_state.bottom - 28};
    for (const GunKind kind : world.ship.guns) {
        const bool in_hand = kind == world.ship.guns[0];
        const bool spent = world.ship.energy < world.energy_cost(kind);
        const Colour colour =
            in_hand && !spent ? context.palette[Ink::shot] : context.palette[Ink::faint] * 0.8f;
        draw_figure(context.layer, figure_of(kind), place, 0, in_hand ? 12 : 8, {colour, 0.85f, 0.3f});
        draw_text(
            context.layer,
            Label{"{}{}  {}", world.rules.guns[kind].title, spent ? " (no energy)" : "", in_hand ? "" : swap},
            place + Vec2{22, 0}, {in_hand ? 13.0f : 10.0f, {colour, 0.85f, 0.2f}});
        place.y -= 24;
    }
}

void draw_core_hull(const World& world, const Enemy& core, float bottom, const DrawContext& context) {
    const Colour colour = context.palette[world.core.shielded ? Ink::enemy : Ink::accent];
    context.layer.shade({{page_size.x / 2 - 216, bottom - 34}, {page_size.x / 2 + 174, bottom - 10}}, 0.85f);
    draw_text(context.layer, "CORE", {page_size.x / 2 - 172, bottom - 22}, small_print(colour, Align::right));
    const float phases_left = core.hull / world.row(core).hull * core_phases;
    for (int phase = 0; phase < core_phases; ++phase) {
        draw_meter(context.layer, {page_size.x / 2 - 162 + 66 * static_cast<float>(phase), bottom - 22}, 10,
                   phases_left - static_cast<float>(phase), colour);
    }
}

void draw_card(const World& world, const Offer& offer, Vec2 top, bool chosen, const DrawContext& context) {
    const Rect card{top - Vec2{122, 0}, top + Vec2{122, 72}};
    const float light = chosen ? 1 : 0.7f;
    context.layer.shade(card, 0.9f);
    context.layer.box(card,
                      {context.palette[chosen ? Ink::accent : Ink::faint] * (chosen ? 0.9f : 0.4f), 0.8f, 0});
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
    constexpr std::array<std::string_view, last_sector> names{"THE CRUST",    "THE GALLERIES", "THE FOUNDRY",
                                                              "THE BARRACKS", "THE DEEP VEIN", "THE CORE"};
    constexpr float seconds = 2.6f;
    const float age = static_cast<float>(world.tick - world.level_began) * space.tick_seconds();
    if (const float light = std::min({1.0f, 0.4f + 4 * age, 2 * (seconds - age)}); light > 0) {
        draw_text(context.layer, Label{"SECTOR {}", world.level}, {page_size.x / 2, 130},
                  {30, {context.palette[Ink::text] * light, 1.25f, 1.3f}, Align::centre, 1.5f + age / 4});
        draw_text(context.layer, names[static_cast<std::size_t>(world.level - 1)], {page_size.x / 2, 168},
                  {13, {context.palette[Ink::accent] * light, 0.9f, 0.5f}, Align::centre, 2.2f});
    }
}

} // namespace

void draw_hud(const World& world, const HudState& hud_state, const DrawContext& context) {
    const Ship& ship = world.ship;
    const Palette& palette = context.palette;
    const bool failing = ship.hull <= world.full_hull() / 4;
    context.layer.shade({{margin - 8, 46}, {margin + 228, 84}}, 0.75f);
    draw_text(context.layer, Label{"{}", world.score}, {margin, 30}, {18, {palette[Ink::text], 1, 0.7f}});
    draw_gauge(context, {margin, 56}, "HULL", {ship.hull, world.full_hull()},
               failing ? palette[Ink::danger] * (0.7f + 0.3f * context.pulse(1.5f)) : palette[Ink::ship]);
    draw_gauge(context, {margin, 73}, "ENERGY", {std::floor(ship.energy), world.rules.energy},
               palette[Ink::accent]);
    Vec2 place{margin, 98};
    for (const UpgradeKind kind : ship.upgrades) {
        const bool used_up =
            world.rules.upgrades[kind].gain.stat == Stat::revival && ship.stats[Stat::revival] == 0;
        draw_text(context.layer, world.rules.upgrades[kind].title, place,
                  small_print(palette[Ink::faint] * (used_up ? 0.35f : 1)));
        place.y += 15;
    }
    draw_guns(world, hud_state, context);

    const float right = page_size.x - margin;
    draw_recharge(context, {right, hud_state.bottom - 45}, "DASH", ship.dash_wait, world.dash_recharge());
    draw_recharge(context, {right, hud_state.bottom - 28}, "PARRY", ship.parry_wait, world.parry_recharge());
    draw_text(context.layer, Label{"SECTOR {}", world.level}, {right, 28},
              {13, {palette[Ink::text] * 0.8f, 0.85f, 0.5f}, Align::right, 1.2f});
    if (!hud_state.map_open) {
        const Rect corner{{right - 130, 46}, {right, 142}};
        context.layer.shade(corner.grown(Vec2{4}), 0.75f);
        draw_map(world, corner, context);
        draw_text(context.layer, hud_state.hint(hud_state.map_control), corner.max + Vec2{0, 14},
                  small_print(palette[Ink::faint] * 0.8f, Align::right));
    }
    if (const auto* core = std::ranges::find(world.enemies, EnemyKind::core, &Enemy::kind);
        core != world.enemies.end()) {
        draw_core_hull(world, *core, hud_state.bottom, context);
    }
}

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
    draw_text(
        context.layer, prompt, {page_size.x / 2, 522},
        {12, {context.palette[in_reach != nullptr ? Ink::accent : Ink::text], 0.85f, 0.3f}, Align::centre});
}

} // namespace kw::expedition
