#include "engine/draw/hud_parts.hpp"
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
    Vec2 place{margin + 12, hud_state.bottom() - 29};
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

/// Rows of icons, one for each kind. With the map open, they are a list with their names.
void draw_upgrades(const World& world, bool named, const DrawContext& context) {
    constexpr std::size_t in_a_row = 10;
    const Ship& ship = world.ship;
    Pool<UpgradeKind, most_upgrades> kinds;
    for (const UpgradeKind kind : ship.upgrades) {
        if (std::ranges::count(kinds, kind) == 0) {
            kinds.add(kind);
        }
    }
    const Vec2 first{margin + 6, world.rules.builds ? 122 : 105};
    const float pitch =
        named ? std::min(24.0f, (context.layer.camera.extent.y - 200) / static_cast<float>(kinds.size() + 1))
              : 24;
    const auto place_of = [&](std::size_t i) {
        return first + pitch * (named ? Vec2{0, i} : Vec2{i % in_a_row, i / in_a_row});
    };
    if (!kinds.empty()) {
        const Vec2 last =
            glm::max(place_of(kinds.size() - 1), place_of(std::min(kinds.size(), in_a_row) - 1));
        draw_plate(context.layer, {first - Vec2{18, 15}, last + Vec2{named ? 150 : 18, 15}},
                   context.palette[Ink::rock]);
    }
    for (std::size_t i = 0; i < kinds.size(); ++i) {
        const UpgradeRow& row = world.rules.upgrades[kinds[i]];
        const bool used_up = row.gain.stat == Stat::revival && ship.stats[Stat::revival] == 0;
        const Colour colour =
            used_up ? context.palette[Ink::faint] * 0.5f : context.palette[Ink::accent] * 0.9f;
        draw_figure(context.layer, figure_of(kinds[i]), place_of(i), 0, 0.35f * pitch, {colour, 0.75f, 0});
        draw_text(context.layer, named ? row.title : "", place_of(i) + Vec2{20, 0}, small_print(colour));
        if (const int copies = ship.copies(kinds[i]); copies > 1) {
            draw_text(context.layer, Label{"{}", copies}, place_of(i) + Vec2{8, 7},
                      {6.5f, {context.palette[Ink::text], 0.75f, 0}});
        }
    }
}

void draw_boss_hull(const World& world, const Enemy& boss, float bottom, const DrawContext& context) {
    const bool core = boss.kind == EnemyKind::core;
    const Colour colour =
        context.palette[(core ? !world.core.shielded : boss.stuck > 0) ? Ink::accent : Ink::enemy];
    const std::string_view name = boss.kind == EnemyKind::drill ? "DRILL" : "FORGE";
    draw_plate(context.layer,
               {{context.layer.camera.extent.x / 2 - 226, bottom - 35},
                {context.layer.camera.extent.x / 2 + 178, bottom - 10}},
               colour);
    draw_text(context.layer, core ? "CORE" : name, {context.layer.camera.extent.x / 2 - 172, bottom - 22},
              small_print(colour, Align::right));
    const int parts = core ? core_phases : 1;
    const float parts_left = boss.hull / world.row(boss).hull * static_cast<float>(parts);
    for (int part = 0; part < parts; ++part) {
        draw_meter(context.layer,
                   {context.layer.camera.extent.x / 2 - 162 + 66 * static_cast<float>(part), bottom - 22},
                   core ? 10 : 54, parts_left - static_cast<float>(part), colour);
    }
}

} // namespace

void draw_hud(const World& world, const HudState& hud_state, const DrawContext& context) {
    const Ship& ship = world.ship;
    const Palette& palette = context.palette;
    const bool failing = is_failing(world);
    const Label widest{"{:.0f}", std::max({world.full_hull(), world.rules.energy, 100.0f})};
    draw_plate(context.layer,
               {{margin - 12, 12}, {margin + 205 + text_width(widest, {11}), world.rules.builds ? 103 : 86}},
               palette[Ink::rock]);
    draw_text(context.layer, Label{"{}", Thousands{context.effects.score.shown(world.score)}}, {margin, 32},
              {18, {palette[Ink::text], 1, 0.7f}});
    draw_gauge(context, {margin, 56}, "HULL", {ship.hull, world.full_hull()},
               failing ? palette[Ink::danger] * (0.7f + 0.3f * context.pulse(1.5f)) : palette[Ink::ship]);
    draw_gauge(context, {margin, 73}, "ENERGY", {std::floor(ship.energy), world.rules.energy},
               palette[Ink::accent]);
    if (world.rules.builds) {
        draw_text(context.layer, "SCRAP", {margin, 90}, small_print(palette[Ink::ore] * 0.85f));
        draw_text(context.layer, Label{"{}", ship.scrap}, {margin + 62, 90},
                  {11, {palette[Ink::ore], 0.85f, 0.3f}});
    }
    if (!is_narrow(hud_state.page)) { // They would hide too much of the field. The pause page has them.
        draw_upgrades(world, hud_state.map_open, context);
    }
    draw_guns(world, hud_state, context);

    const float right = std::min(hud_state.page.x - margin, hud_state.right() - 16);
    draw_plate(context.layer, {{right - 108, hud_state.bottom() - 60}, {right + 12, hud_state.bottom() - 12}},
               palette[Ink::rock]);
    draw_recharge(context, {right, hud_state.bottom() - 45}, "DASH", ship.dash_wait, world.dash_recharge());
    draw_recharge(context, {right, hud_state.bottom() - 28}, "PARRY", ship.parry_wait,
                  world.parry_recharge());
    draw_plate(context.layer, {{right - 134, 12}, {right + 12, hud_state.map_open ? 44 : 130}},
               palette[Ink::rock]);
    draw_text(context.layer, Label{"SECTOR {}", world.level}, {right, 28},
              {13, {palette[Ink::text] * 0.8f, 0.85f, 0.5f}, Align::right, 1.2f});
    if (!hud_state.map_open) {
        draw_map(world, {{right - 124, 42}, {right + 2, 116}}, context);
        draw_text(context.layer, hud_state.hint(hud_state.map_control), {right - 124, 120},
                  small_print(palette[Ink::faint] * 0.8f));
    }
    if (const Enemy* boss = world.boss()) {
        draw_boss_hull(world, *boss, hud_state.bottom() - (is_narrow(hud_state.page) ? 64.0f : 0.0f),
                       context);
    }
}

} // namespace kw::expedition
