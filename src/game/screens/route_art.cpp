#include "game/screens/route_art.hpp"

#include "game/ui/lettering.hpp"

namespace kw {
namespace {

/// Where a region is drawn.
struct RegionBar {
    Vec2 from;
    Vec2 to;
    Vec2 label;
};

/// The alternatives of one step lie one above the other, with their titles on the outside.
RegionBar bar_of(const RouteMap& route, std::size_t index, const Rect& area) {
    const int step = route.stops[index].step;
    const auto stops = std::span{route.stops};
    const auto count = std::ranges::count(stops, step, &RouteMap::Stop::step);
    const auto above = std::ranges::count(stops.first(index), step, &RouteMap::Stop::step);
    const float lane = static_cast<float>(above) - static_cast<float>(count - 1) / 2;
    const float pitch =
        area.size().x / static_cast<float>(std::ranges::max(stops, {}, &RouteMap::Stop::step).step + 1);
    const Vec2 centre{area.min.x + pitch * (static_cast<float>(step) + 0.5f), area.centre().y + 30 * lane};
    const Vec2 half{0.34f * pitch, 0};
    return {centre - half, centre + half, centre + Vec2{0, lane < 0 ? -16 : 16}};
}

void draw_ending(Vec2 place, bool cleared, const Palette& palette, Layer& layer) {
    if (cleared) {
        const Outline flag{place + Vec2{0, -20}, place + Vec2{13, -15}, place + Vec2{0, -10}};
        layer.line(place, flag[2], {palette[Ink::accent], 1.2f});
        layer.fill(flag, palette[Ink::accent], 0.4f);
        layer.outline(flag, {palette[Ink::accent], 1.2f});
        return;
    }
    for (const Vec2 arm : {Vec2{6, 6}, Vec2{6, -6}}) {
        layer.line(place - arm, place + arm, {palette[Ink::danger], 1.6f});
    }
}

} // namespace

void draw_route(const RouteMap& route, const Rect& area, const Palette& palette, Layer& layer) {
    const Pen unlit{palette[Ink::faint] * 0.45f, 0.7f, 0};
    for (std::size_t i = 0; i < route.stops.size(); ++i) {
        const RegionBar bar = bar_of(route, i, area);
        const bool taken = std::ranges::count(route.taken, i) > 0;
        layer.line(bar.from, bar.to, {unlit.colour, 1.4f, 0});
        write_within(layer, translated(route.stops[i].title), bar.label,
                     lettering(10.5f, taken ? palette[Ink::text] : palette[Ink::faint] * 0.8f, Align::centre),
                     1.4f * (bar.to.x - bar.from.x));
        for (std::size_t next = 0; next < route.stops.size(); ++next) {
            if (route.stops[next].step == route.stops[i].step + 1) {
                layer.line(bar.to, bar_of(route, next, area).from, unlit);
            }
        }
    }
    for (std::size_t i = 0; i < route.taken.size(); ++i) {
        const RegionBar bar = bar_of(route, route.taken[i], area);
        const Colour hue = route.stops[route.taken[i]].colour;
        const Colour colour = hue / std::max({hue.r, hue.g, hue.b, 0.01f}); // At full brightness.
        const bool is_last = i + 1 == route.taken.size();
        const Vec2 end = bar.from + (bar.to - bar.from) * (is_last ? route.cleared : 1);
        layer.line(bar.from, end, {colour, 2.6f});
        if (is_last) {
            draw_ending(end, route.cleared == 1, palette, layer);
        } else {
            layer.line(end, bar_of(route, route.taken[i + 1], area).from,
                       {palette[Ink::text] * 0.8f, 1, 0.5f});
        }
    }
}

} // namespace kw
