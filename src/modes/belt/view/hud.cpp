#include "modes/belt/view/draw.hpp"

#include "engine/draw/hud_parts.hpp"

namespace kw::belt {

namespace {

constexpr float margin = 24;
constexpr float plates_foot = 72; // The lower edge of the two plates at the top of the page.

/// A dot for the rocks of each square of the belt round the ship, larger where they are thick.
void draw_radar(const World& world, const HudState& hud_state, const Palette& palette, Layer& hud) {
    constexpr float range = 2400;
    constexpr float square = 340;
    constexpr int squares = 7;
    // It has no words, so it does not grow with them.
    const float radius = 58 * hud_state.page.x / page_size.x;
    const float inset = margin + radius - 6;
    const float highest = plates_foot + radius + 12;
    // A thumb and its buttons would cover the usual corner.
    const bool has_buttons = hud_state.buttons_from || hud_state.buttons_until;
    const Vec2 centre{hud_state.buttons_from ? inset : hud_state.page.x - inset,
                      has_buttons ? highest : std::max(highest, hud_state.bottom() - inset)};
    const Vec2 ship = world.ship.body.position;
    Outline disc;
    for (int corner = 0; corner < 16; ++corner) {
        disc.add(centre + direction(tau * static_cast<float>(corner) / 16) * (radius + 4));
    }
    hud.fill(disc, {}, 0.88f);
    hud.ring(centre, radius + 3, {palette[Ink::faint] * 0.6f, 0.7f, 0});
    for (int y = -squares; y <= squares; ++y) {
        for (int x = -squares; x <= squares; ++x) {
            const Vec2 place = (glm::round(ship / square) + Vec2{x, y}) * square;
            if (glm::distance(place, ship) < range) {
                const float thick = std::min(1.0f, world.swarm.density(place, square) * area_per_rock / 1.8f);
                const Vec2 dot = centre + (place - ship) * (radius / range);
                hud.line(
                    dot, dot,
                    {palette[Ink::rock] * (0.12f + 0.88f * thick * thick), 0.8f + 2.6f * thick * thick, 0});
            }
        }
    }
    for (const Chain& chain : world.chains) {
        const Vec2 front = centre + limited(world.offset_to(chain.front), range) * (radius / range);
        hud.line(front, front,
                 {palette[Ink::hot], 1.5f + std::min(3.0f, static_cast<float>(chain.links) / 8), 0.8f});
    }
    if (const Vein& vein = world.vein; vein.left > 0) {
        const Vec2 middle = centre + limited(world.offset_to(vein.middle), range) * (radius / range);
        const Vec2 half = vein.half * (radius / range);
        hud.line(middle - half, middle + half, {palette[Ink::accent], 4, 1});
    }
    hud.outline(placed(scaled(world.rules.ship.outline, 0.4f), centre, world.ship.body.angle),
                {palette[Ink::ship], 0.9f, 0.4f});
}

void draw_clock(const World& world, std::string_view bomb_control, const Palette& palette, Layer& hud) {
    const int rate = world.rules.space.ticks_per_second;
    const int seconds = (std::max(0, world.rules.ticks<"time">() - world.tick) + rate - 1) / rate;
    const float right = hud.camera.extent.x - margin;
    const Colour colour = palette[world.bomb_ready() ? Ink::accent : Ink::faint];
    const TextStyle style{9, {colour, 0.75f, 0}, Align::right, 1.3f};
    const Label bomb = tr_label("BOMB");
    const Label named = bomb_control.empty() ? bomb : Label{"{}: {}", bomb_control, bomb};
    draw_plate(hud, {{right - 92 - text_width(named, style), 12}, {right + 12, plates_foot}},
               palette[Ink::rock]);
    draw_text(hud, Label{"{}:{:02}", seconds / 60, seconds % 60}, {right, 32},
              {20, {palette[seconds <= 10 ? Ink::danger : Ink::text], 1, 0.7f}, Align::right});
    draw_text(hud, world.bomb_ready() ? named : bomb, {right - 80, 57}, style);
    draw_meter(hud, {right - 70, 57}, 12, fraction(world.bomb_charge, world.rules.whole<"ore_per_bomb">()),
               colour);
}

void announce(Layer& hud, std::string_view words, float y, const TextStyle& usual) {
    constexpr float side = 120; // It keeps clear of the radar.
    const TextStyle style = shrunk_to_fit(words, usual, hud.camera.extent.x - 2 * side);
    const Vec2 place{hud.camera.extent.x / 2, y};
    draw_plate(hud, Rect{place, place}.grown({text_width(words, style) / 2 + 16, style.size / 2 + 9}),
               style.pen.colour);
    draw_text(hud, words, place, style);
}

/// What is left of the vein, and while that is out of the picture an arrow toward it.
void point_to_vein(const World& world, Vec2 on_page, float top, const Palette& palette, Layer& hud) {
    const int rate = world.rules.space.ticks_per_second;
    const Pen pen{palette[Ink::accent], 1, 0.6f};
    const int seconds = (world.vein.left + rate - 1) / rate;
    announce(hud,
             world.vein.gold == world.rules.whole<"vein_gold">()
                 ? tr_label("CUT THE GOLD ROCKS: {seconds} s", seconds)
                 : tr_label("GOLD: {gold} LEFT, {seconds} s", world.vein.gold, seconds),
             top, {12, pen, Align::centre, 1.3f});
    if (!Rect{{}, page_size}.contains(on_page)) {
        const Vec2 offset = on_page - page_size / 2.0f;
        const Outline arrow =
            placed({{15, 0}, {-9, 11}, {-9, -11}},
                   hud.camera.extent / 2.0f + unit(offset) * (hud.camera.extent / 2.0f - Vec2{172, top + 36}),
                   angle_of(offset));
        hud.fill(arrow, pen.colour * 0.6f, 1);
        hud.outline(arrow, pen);
        draw_backed_text(hud, tr("GOLD"), arrow[0] - unit(offset) * Vec2{58, 42}, {11, pen, Align::centre});
    }
}

} // namespace

void draw_hud(const World& world, const View& view, Frame& frame) {
    const HudState& hud_state = view.hud;
    const Palette palette = view.effects.palette();
    Layer& hud = frame.hud;
    const Label score{"{}", Thousands{view.effects.score.shown(world.score)}};
    const TextStyle style{20, {palette[Ink::text], 1, 0.7f}};
    draw_plate(hud,
               {{margin - 12, 12}, {margin + std::max(128.0f, text_width(score, style) + 14), plates_foot}},
               palette[Ink::rock]);
    draw_text(hud, score, {margin, 32}, style);
    draw_meter(hud, {margin, 58}, 10, fraction(world.ore_held, world.ore_needed()), palette[Ink::ore]);
    draw_text(hud, Label{"x{}", world.multiplier}, {margin + 72, 58}, {14, {palette[Ink::ore], 0.9f, 0.5f}});
    draw_clock(world, hud_state.hint(hud_state.controls[the_player][bomb_button]), palette, hud);
    draw_radar(world, hud_state, palette, hud);
    const float top = is_narrow(hud_state.page) ? 92 : 52;
    if (const auto& camera = view.effects.camera; camera && world.vein.left > 0) {
        point_to_vein(world, camera->on_page(world.vein.middle), top, palette, hud);
    }
    if (world.in_finale() && !world.over()) {
        announce(hud, finale_title(world.rules), top + (world.vein.left > 0 ? 34.0f : 0.0f),
                 {14, {palette[Ink::hottest], 1, 0.8f}, Align::centre, 1.4f});
    }
    if (!world.ship.alive() && !world.over()) {
        // Translators: x1 is the multiplier of the score.
        announce(hud, tr("CRASH: BACK TO x1"), 200,
                 {16, {palette[Ink::danger], 1, 0.7f}, Align::centre, 1.4f});
    }
    if (const int links = running_links(world); links >= 3) {
        const float depth = std::min(1.0f, static_cast<float>(links) / 40);
        const Pen pen{glm::mix(palette[Ink::hot], palette[Ink::hottest], depth), 1 + 0.3f * depth,
                      0.6f + depth};
        announce(hud, tr_label("CHAIN {links}", links), hud_state.bottom() - 26,
                 {13 + 4 * depth, pen, Align::centre, 1.4f});
    }
}

} // namespace kw::belt
