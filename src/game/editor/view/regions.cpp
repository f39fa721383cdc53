#include "game/editor/view/regions.hpp"

#include "modes/stage/stage.hpp"

namespace kw::editor {
namespace {

/// These take a strip off one side of `rest`.
Rect take_low(Rect& rest, int axis, float size) {
    Rect strip = rest;
    strip.max[axis] = rest.min[axis] += size;
    return strip;
}

Rect take_high(Rect& rest, int axis, float size) {
    Rect strip = rest;
    strip.min[axis] = rest.max[axis] -= size;
    return strip;
}

} // namespace

Regions regions_for(const Look& look, const ScreenEvent& screen) {
    const Camera page{look.page()};
    const Size size = glm::max(Size{screen.size}, 1);
    const Vec2 corner = page.from_pixels({}, size);
    Regions regions{
        .camera = {page.from_pixels(Vec2{size}, size) - corner, corner},
        .safe = {page.from_pixels(screen.safe_min, size), page.from_pixels(screen.safe_max, size)},
        .button = glm::max(Vec2{46, 42}, look.finger),
        .row = std::max(25.0f, look.finger),
        .grab = std::max(11.0f, look.finger / 2),
        .for_fingers = look.finger > 0};
    const Vec2 button = regions.button;
    Rect rest = regions.safe;
    const bool is_upright = rest.size().y > rest.size().x;
    regions.bar = take_low(rest, 1, button.y);
    regions.status = is_upright ? take_low(rest, 1, button.y)
                                : Rect{regions.bar.min + Vec2{button.x, 0},
                                       regions.bar.max - Vec2{bar_buttons * button.x, 0}};
    if (is_upright) {
        regions.panel = take_high(rest, 1, rest.size().y / 2);
    } else {
        regions.panel = take_high(rest, 0, regions.for_fingers ? 4 * button.x + 16 : 224);
    }
    const float rows = std::max(1.0f, std::floor(rest.size().y / button.y));
    regions.rail = take_low(rest, 0, button.x * std::ceil((count_of<Sort> + 1) / rows));
    regions.timeline = take_high(rest, 1, std::max(48.0f, button.y + 8));
    regions.track = {regions.timeline.min + Vec2{2 * button.x + 18, 0}, regions.timeline.max - Vec2{16, 0}};
    regions.field = rest;
    return regions;
}

} // namespace kw::editor
