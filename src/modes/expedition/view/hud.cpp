#include "engine/draw/hud_parts.hpp"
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
    Vec2 place{margin + 12, hud_state.bottom - 29};
    Rect plate{{margin - 12, place.y}, place + 17.0f};
    for (const GunKind kind : world.ship.guns) {
        const bool in_hand = kind == world.ship.guns[0];
        const bool spent = world.ship.energy < world.energy_cost(kind);
        const Colour colour = in_hand && !spent ? context.palette[Ink::shot] : context.palette[Ink::faint];
        const Label words{"{}{}{}{}", world.rules.guns[kind].title, spent ? " (no energy)" : "",
                          in_hand ? "" : "  ", in_hand ? "" : swap};
        const TextStyle style{in_hand ? 13.0f : 10.0f, {colour, 0.85f, 0.2f}};
        draw_figure(context.layer, figure_of(kind), place, 0, in_hand ? 12 : 8, {colour, 0.85f, 0.3f});
        draw_text(context.layer, words, place + Vec2{22, 0}, style);
        plate.min.y = place.y - 17;
        plate.max.x = std::max(plate.max.x, place.x + 38 + text_width(words, style));
        place.y -= 24;
    }
    draw_plate(context.layer, plate, context.palette[Ink::rock]);
}

/// A row of icons. With the map open, they are a list with their names.
void draw_upgrades(const World& world, bool named, const DrawContext& context) {
    const Ship& ship = world.ship;
    Vec2 place{margin + 6, 105};
    const Vec2 step = named ? Vec2{0, 24} : Vec2{24, 0};
    if (!ship.upgrades.empty()) {
        const Vec2 last = place + step * static_cast<float>(ship.upgrades.size() - 1);
        draw_plate(context.layer, {place - Vec2{18, 15}, last + Vec2{named ? 140 : 18, 15}},
                   context.palette[Ink::rock]);
    }
    for (const UpgradeKind kind : ship.upgrades) {
        const bool used_up =
            world.rules.upgrades[kind].gain.stat == Stat::revival && ship.stats[Stat::revival] == 0;
        const Colour colour =
            used_up ? context.palette[Ink::faint] * 0.5f : context.palette[Ink::accent] * 0.9f;
        draw_figure(context.layer, figure_of(kind), place, 0, 8.5f, {colour, 0.75f, 0});
        draw_text(context.layer, named ? world.rules.upgrades[kind].title : "", place + Vec2{18, 0},
                  small_print(colour));
        place += step;
    }
}

void draw_core_hull(const World& world, const Enemy& core, float bottom, const DrawContext& context) {
    const Colour colour = context.palette[world.core.shielded ? Ink::enemy : Ink::accent];
    draw_plate(context.layer, {{page_size.x / 2 - 220, bottom - 35}, {page_size.x / 2 + 178, bottom - 10}},
               colour);
    draw_text(context.layer, "CORE", {page_size.x / 2 - 172, bottom - 22}, small_print(colour, Align::right));
    const float phases_left = core.hull / world.row(core).hull * core_phases;
    for (int phase = 0; phase < core_phases; ++phase) {
        draw_meter(context.layer, {page_size.x / 2 - 162 + 66 * static_cast<float>(phase), bottom - 22}, 10,
                   phases_left - static_cast<float>(phase), colour);
    }
}

} // namespace

void draw_hud(const World& world, const HudState& hud_state, const DrawContext& context) {
    const Ship& ship = world.ship;
    const Palette& palette = context.palette;
    const bool failing = ship.hull <= world.full_hull() / 4;
    const Label widest{"{:.0f}", std::max({world.full_hull(), world.rules.energy, 100.0f})};
    draw_plate(context.layer, {{margin - 12, 12}, {margin + 205 + text_width(widest, {11}), 86}},
               palette[Ink::rock]);
    draw_text(context.layer, Label{"{}", Thousands{context.effects.score.shown(world.score)}}, {margin, 32},
              {18, {palette[Ink::text], 1, 0.7f}});
    draw_gauge(context, {margin, 56}, "HULL", {ship.hull, world.full_hull()},
               failing ? palette[Ink::danger] * (0.7f + 0.3f * context.pulse(1.5f)) : palette[Ink::ship]);
    draw_gauge(context, {margin, 73}, "ENERGY", {std::floor(ship.energy), world.rules.energy},
               palette[Ink::accent]);
    draw_upgrades(world, hud_state.map_open, context);
    draw_guns(world, hud_state, context);

    const float right = page_size.x - margin;
    draw_plate(context.layer, {{right - 108, hud_state.bottom - 60}, {right + 12, hud_state.bottom - 12}},
               palette[Ink::rock]);
    draw_recharge(context, {right, hud_state.bottom - 45}, "DASH", ship.dash_wait, world.dash_recharge());
    draw_recharge(context, {right, hud_state.bottom - 28}, "PARRY", ship.parry_wait, world.parry_recharge());
    draw_plate(context.layer, {{right - 134, 12}, {right + 12, hud_state.map_open ? 44 : 130}},
               palette[Ink::rock]);
    draw_text(context.layer, Label{"SECTOR {}", world.level}, {right, 28},
              {13, {palette[Ink::text] * 0.8f, 0.85f, 0.5f}, Align::right, 1.2f});
    if (!hud_state.map_open) {
        draw_map(world, {{right - 124, 42}, {right + 2, 116}}, context);
        draw_text(context.layer, hud_state.hint(hud_state.map_control), {right - 124, 120},
                  small_print(palette[Ink::faint] * 0.8f));
    }
    if (const auto* core = std::ranges::find(world.enemies, EnemyKind::core, &Enemy::kind);
        core != world.enemies.end()) {
        draw_core_hull(world, *core, hud_state.bottom, context);
    }
}

} // namespace kw::expedition
