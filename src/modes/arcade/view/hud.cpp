#include "modes/arcade/view/draw.hpp"

#include "modes/common/cards.hpp"

namespace kw::arcade {
namespace {

constexpr float margin = 24;

void draw_lives(const World& world, const Palette& palette, Layer& hud) {
    constexpr int most_icons = 8;
    const Outline icon = scaled(world.rules.shapes[0].outline, 9 / world.rules.nose);
    const Pen pen{palette[Ink::ship] * 0.85f, 0.8f, 0.5f};
    const int icons = world.lives > most_icons ? 1 : world.lives;
    if (icons > 0) {
        draw_backing(hud, {{margin - 1, 54}, {margin - 4 + 17 * static_cast<float>(icons), 72}});
    }
    for (int life = 0; life < icons; ++life) {
        hud.outline(placed(icon, {margin + 6 + 17 * static_cast<float>(life), 64}, pointing_up), pen);
    }
    if (world.lives > most_icons) {
        draw_backed_text(hud, Label{"x {}", world.lives}, {margin + 20, 63}, {12, pen});
    }
}

void draw_charge(const World& world, const Ship& ship, const Palette& palette, Layer& hud) {
    constexpr int cells = 8;
    const int full = world.rules.ticks<"hyperspace_recharge">();
    const int charged = full == 0 ? cells : cells * (full - ship.recharge) / full;
    const Vec2 corner{hud.camera.extent.x - margin, 57 + 17 * static_cast<float>(ship.player)};
    const Colour ready = palette[ship_ink(ship.player)];
    draw_backing(hud, {corner - Vec2{6 * cells - 2, 6}, corner + Vec2{2, 6}});
    draw_meter(hud, corner - Vec2{6 * cells - 3, 0}, cells, static_cast<float>(charged) / cells,
               ready * (charged == cells ? 0.95f : 0.6f));
    draw_backed_text(
        hud, tr("HYPER"), corner - Vec2{6 * cells + 6, 0},
        {9, {charged == cells ? ready * 0.8f : palette[Ink::faint] * 0.7f, 0.7f, 0}, Align::right, 1.3f});
}

void draw_banner(const World& world, const Palette& palette, Layer& page) {
    constexpr float banner_seconds = 2.2f;
    const bool cleared = world.wave.rest > 0;
    const float age = static_cast<float>(cleared ? world.wave.rest : world.wave.age) / ticks_per_second;
    const float length =
        cleared ? static_cast<float>(world.rules.ticks<"wave_pause">()) / ticks_per_second : banner_seconds;
    if (age >= length || world.over()) {
        return;
    }
    const float light = banner_light(age, 0.4f, length);
    const Vec2 place = page.camera.extent * Vec2{0.5f, 0.26f};
    if (cleared) {
        // Translators: a banner, when no rock is left.
        const std::string_view words = tr("FIELD CLEAR");
        draw_text(page, words, place,
                  shrunk_to_fit(words, {18, {palette[Ink::accent] * light}, Align::centre, 2 + age / 3},
                                page.camera.extent.x - 2 * margin));
    } else {
        draw_text(page, tr_label("WAVE {wave}", world.wave.number), place,
                  {34, {palette[Ink::text] * light, 1.25f, 1.3f}, Align::centre, 1.5f + age / 4});
    }
}

} // namespace

void draw_hud(const World& world, const Effects& effects, Frame& frame) {
    const Palette& palette = effects.look.palette;
    Layer& hud = frame.hud;

    // The page takes the field's shape, so that the HUD keeps to the field's corners.
    hud.camera = {world.field().size * (hud.camera.extent.y / world.field().size.y)};

    draw_backed_text(hud, Label{"{}", Thousands{effects.score.shown(world.score)}}, {margin, 33},
                     {20, {palette[Ink::text], 1, 0.7f}});
    draw_lives(world, palette, hud);
    draw_backed_text(hud, tr_label("WAVE {wave}", world.wave.number), {hud.camera.extent.x - margin, 31},
                     {14, {palette[Ink::text] * 0.8f, 0.85f, 0.5f}, Align::right, 1.2f});
    for (const Ship& ship : world.ships) {
        draw_charge(world, ship, palette, hud);
    }
    draw_banner(world, palette, frame.menu);
}

} // namespace kw::arcade
