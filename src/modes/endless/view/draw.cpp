#include "modes/endless/view/draw.hpp"

#include "engine/core/unicode.hpp"
#include "engine/draw/font.hpp"

namespace kw::endless {
namespace {

constexpr Vec2 digit_size{0.015f, 0.025f};
constexpr float digit_pitch = 1.55f;
constexpr float margin = 0.025f;

/// The top, upper right, lower right, bottom, lower left, upper left and middle of a digit.
constexpr std::array<std::array<Vec2, 2>, 7> segments{{
    {{{0, 0}, {1, 0}}},
    {{{1, 0}, {1, 0.5f}}},
    {{{1, 0.5f}, {1, 1}}},
    {{{0, 1}, {1, 1}}},
    {{{0, 0.5f}, {0, 1}}},
    {{{0, 0}, {0, 0.5f}}},
    {{{0, 0.5f}, {1, 0.5f}}},
}};
constexpr std::array<std::string_view, 10> digit_segments{"abcdef", "bc",     "abdeg", "abcdg",   "bcfg",
                                                          "acdfg",  "acdefg", "abc",   "abcdefg", "abcdfg"};

void draw_ship(const World& world, const Effects& effects, float alpha, Layer& layer) {
    const Palette& palette = effects.look.palette;
    layer.outline(world.ship_solid().outline_at(alpha), {palette[Ink::ship], 1.15f});
    if (world.thrusting) {
        const Outline flame =
            placed(scaled({{-0.43f, 0.2f}, {-0.7f, 0}, {-0.43f, -0.2f}}, world.rules.real<"ship_size">()),
                   world.ship.position_at(alpha), world.ship.angle_at(alpha));
        const Pen pen{palette[Ink::accent] * (0.75f + 0.25f * direction(effects.clock(alpha) * 97).x), 1.2f,
                      1.5f};
        layer.line(flame[0], flame[1], pen);
        layer.line(flame[2], flame[1], pen);
    }
}

/// What is about to happen to the score, while the game waits.
void draw_score_change(const World& world, const Palette& palette, Layer& page) {
    const float light = std::min(1.0f, static_cast<float>(world.waited) / 40);
    const auto write = [&](std::string_view text, float y, float size, Ink ink) {
        draw_text(page, text, page.camera.extent * Vec2{0.5f, 0.3f} + Vec2{0, y},
                  shrunk_to_fit(text, {size, {palette[ink] * light, 0.9f, 0.5f}, Align::centre, 1.8f},
                                page.camera.extent.x - 32));
    };
    if (!world.alive) {
        write(tr("SHIP LOST"), 0, 20, Ink::text);
        if (world.score > 0) {
            write(Label{"{} → {}", Thousands{world.score}, Thousands{world.score_after_death()}}, 36, 15,
                  Ink::flame);
        }
    } else if (world.rocks.empty()) {
        write(tr_label("LEVEL {level} CLEAR", world.level), 0, 20, Ink::text);
        write(Label{"+{}", Thousands{world.level_bonus()}}, 36, 15, Ink::accent);
    }
}

/// Draws what the language puts between thousands, before the digit at `corner`. It returns the width that
/// this adds: a comma or a point fits between two digits, and anything else shows as a gap.
float draw_separator(Layer& layer, char32_t separator, Vec2 corner, Vec2 size, const Pen& pen) {
    if (separator == U',') {
        layer.line(corner + Vec2{-0.2f, 1.05f} * size, corner + Vec2{-0.4f, 1.3f} * size, pen);
    } else if (separator == U'.') {
        layer.line(corner + Vec2{-0.28f, 1} * size, corner + Vec2{-0.28f, 1.08f} * size, pen);
    } else {
        return 0.4f * size.x;
    }
    return 0;
}

void draw_backed_digits(Layer& hud, std::int64_t number, Vec2 corner, Vec2 size, const Pen& pen,
                        Colour paper) {
    const auto digits = static_cast<float>(fmt::format_int{number}.size());
    draw_backing(hud, {corner - 2.0f, corner + Vec2{digit_pitch * digits * size.x, size.y + 2}}, paper);
    draw_digits(hud, number, corner, size, pen);
}

void draw_hud(const World& world, const Effects& effects, Layer& hud) {
    const Palette& palette = effects.look.palette;
    const Colour paper = effects.look.paper;
    const float unit = page_size.y;
    const float side = hud.camera.extent.y;
    hud.camera = {{side, side}};
    const Pen faint{palette[Ink::faint], 0.8f, 0};
    draw_backed_digits(hud, effects.score.shown(world.score), Vec2{margin} * unit, digit_size * unit,
                       {palette[Ink::text]}, paper);
    if (world.best > world.score) {
        const Vec2 corner = Vec2{margin, margin + 0.04f} * unit;
        const Vec2 size = digit_size * (0.65f * unit);
        const TextStyle style{size.y, faint, Align::left, 1.4f};
        // Translators: it stands before the best score of this run.
        const std::string_view best = tr("BEST");
        draw_backed_text(hud, best, corner + Vec2{0, size.y / 2}, style, paper);
        draw_backed_digits(hud, world.best, corner + Vec2{text_width(best, style) + 8, 0}, size, faint,
                           paper);
    }
    draw_backed_text(hud, tr_label("LEVEL {level}", world.level),
                     Vec2{side, 0} + Vec2{-margin, margin + digit_size.y / 2} * unit,
                     {11, faint, Align::right, 1.4f}, paper);
}

} // namespace

Look look(const Tuning& tuning) {
    const auto colour = [&](std::string_view key) {
        return colour_of(static_cast<std::uint32_t>(tuning.whole(key)));
    };
    Look result = read_look(tuning);
    result.paper = Colour{tuning.real("look.endless_grey")};
    for (const Ink ink : {Ink::ship, Ink::shot, Ink::rock, Ink::text}) {
        result.palette[ink] = colour("colour.endless_line");
    }
    result.palette[Ink::faint] = colour("colour.endless_line") * 0.6f;
    result.palette[Ink::accent] = colour("colour.endless_flame");
    result.palette[Ink::flame] = colour("colour.endless_ember");
    result.stars = 0;
    result.beam.width *= 0.85f;
    result.beam.halo_radius *= 0.6f;
    result.beam.bloom_strength *= 0.4f;
    return result;
}

void draw_digits(Layer& layer, std::int64_t number, Vec2 corner, Vec2 size, const Pen& pen) {
    const Label label{"{}", Thousands{number}};
    for (std::string_view rest = label; !rest.empty();) {
        const char32_t digit = take_character(rest);
        if (digit < U'0' || digit > U'9') {
            corner.x += draw_separator(layer, digit, corner, size, pen);
            continue;
        }
        for (const char segment : digit_segments[digit - U'0']) {
            const auto& [a, b] = segments[static_cast<std::size_t>(segment - 'a')];
            layer.line(corner + a * size, corner + b * size, pen);
        }
        corner.x += digit_pitch * size.x;
    }
}

void draw(const World& world, const View& view, Frame& frame) {
    const float alpha = view.alpha;
    const Palette& palette = view.effects.look.palette;
    view.effects.draw(frame, alpha);
    for (const Rock& rock : world.rocks) {
        frame.field.outline(rock.solid().outline_at(alpha), {palette[Ink::rock]});
    }
    for (const Shot& shot : world.shots) {
        const Vec2 point = shot.body.position_at(alpha);
        frame.field.line(point, point, {palette[Ink::shot], 2.4f});
    }
    if (world.alive) {
        draw_ship(world, view.effects, alpha, frame.field);
    }
    draw_hud(world, view.effects, frame.hud);
    draw_score_change(world, palette, frame.menu);
}

} // namespace kw::endless
