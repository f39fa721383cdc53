#include "modes/crossing/view/craft.hpp"
#include "engine/draw/solids.hpp"
#include "modes/crossing/sim/steps.hpp"
#include "modes/crossing/view/seat_marks.hpp"

namespace kw::crossing {
namespace {

constexpr std::array sides{Vec2{1, 1}, Vec2{1, -1}};

void draw_plate_pair(Layer& layer, const Outline& plate, Colour colour, const Placement& where) {
    for (const Vec2 side : sides) {
        Outline corners;
        for (const Vec2 corner : plate) {
            corners.add(corner * side * where.scale);
        }
        corners = placed(corners, where.centre, where.angle);
        fill_body(layer, corners, colour * 0.22f);
        layer.outline(corners, {colour * 0.85f, 0.8f, 0.4f});
    }
}

/// The leading style grows in full. Each other shows half of what it has, behind it.
void draw_growths(Layer& layer, const Palette& palette, const World& world, const Build& build,
                  const Placement& where) {
    const std::optional<Style> leader = leading_style(world, build);
    if (!leader) {
        return;
    }
    const auto& styles = looks_of(world).styles;
    const StyleCounts counts = style_counts(world, build);
    const auto draw_style = [&](const StyleLook& style, int count, float light) {
        for (const Growth& growth : style.growths) {
            if (count >= growth.from && growth.plate.size() >= 3) {
                draw_plate_pair(layer, growth.plate, palette[style.ink] * (light * where.light), where);
            }
        }
    };
    for (const StyleLook& style : styles) {
        if (const Style index = styles.index_of(style); index != *leader) {
            draw_style(style, counts[static_cast<std::size_t>(index)] / 2, 0.6f);
        }
    }
    draw_style(styles[*leader], counts[static_cast<std::size_t>(*leader)], 1);
}

/// The more parts there are, the fainter each is, so that the outline is always what one aims with.
void draw_parts(Layer& layer, const Palette& palette, const World& world, const Ship& ship,
                const Placement& where) {
    const Looks& looks = looks_of(world);
    const Colour own = palette[ship_ink(ship.player)];
    const auto count = static_cast<float>(std::ranges::count_if(ship.build, std::identity{}));
    const float light = where.light * std::max(0.35f, 0.85f - 0.035f * count);
    for (const UpgradeType& type : world.content().upgrades) {
        if (const Upgrade upgrade = world.content().upgrades.index_of(type); ship.build[upgrade] > 0) {
            const Colour tint = palette[type.style ? looks.styles[*type.style].ink : ink_of(type.family)];
            draw_both_sides(layer, scaled(looks.upgrades[upgrade].part, where.scale), where.centre,
                            where.angle,
                            type.keystone > 0 ? Pen{tint * where.light, 1.1f, 0.7f}
                                              : Pen{blend(own, tint, 0.6f) * light, 0.6f, 0});
        }
    }
}

} // namespace

void draw_both_sides(Layer& layer, const Outline& points, Vec2 centre, float angle, const Pen& pen) {
    const Vec2 heading = direction(angle);
    for (const Vec2 side : sides) {
        for (std::size_t i = 1; i < points.size(); ++i) {
            layer.line(centre + rotated(points[i - 1] * side, heading),
                       centre + rotated(points[i] * side, heading), pen);
        }
    }
}

void draw_craft(Layer& layer, const Palette& palette, const World& world, const Ship& ship,
                const Placement& where) {
    const Looks& looks = looks_of(world);
    const Colour colour = palette[ship_ink(ship.player)] * where.light;
    Build build = ship.build;
    if (where.offered) {
        ++build[*where.offered];
    }
    draw_growths(layer, palette, world, build, where);
    draw_tail_of_seat(layer, ship.player, world.solid(ship).shape.outline, colour, where);
    const Outline hull =
        placed(scaled(world.solid(ship).shape.outline, where.scale), where.centre, where.angle);
    fill_body(layer, hull, colour * 0.35f);
    draw_parts(layer, palette, world, ship, where);
    draw_both_sides(layer,
                    scaled(looks.ships[world.content().chosen_ships[ship.player]].marking, where.scale),
                    where.centre, where.angle, {colour * 0.8f, 0.7f, 0});
    layer.outline(hull, {colour, 1.25f, 1.3f});
    if (where.offered) {
        draw_both_sides(layer, scaled(looks.upgrades[*where.offered].part, where.scale), where.centre,
                        where.angle, {palette[Ink::accent] * where.light, 1.5f, 1.2f});
    }
}

Ink ink_of(Family family) {
    constexpr EnumArray<Family, Ink> inks{{Ink::shot, Ink::ship, Ink::ore}};
    return inks[family];
}

} // namespace kw::crossing
