#include "engine/draw/backdrop/sky.hpp"

#include "engine/core/trig.hpp"
#include "engine/draw/noise.hpp"

namespace kw {
namespace {

/// What the clouds add to the plain sky. In most places it is nothing.
Colour cloud_light(Vec2 place, const SkyView& view) {
    const Vec2 point =
        rotated(place + view.travelled * 0.03f + Vec2{2.5f * view.clock, 0}, {0.85f, 0.52f}) / Vec2{400, 230};
    const Vec2 warped = point + 0.7f * Vec2{smooth_noise(point * 1.3f, 1), smooth_noise(point * 1.3f, 2)};
    const float thickness = glm::smoothstep(0.52f, 0.95f, smooth_noise(warped, 4));
    const float wisps = smooth_noise(warped * 3.2f, 3);
    return blend(view.theme.sky, view.theme.clouds, wisps * thickness) * (0.2f * thickness);
}

/// Only where there are any, and the planet does not hide them: a software renderer pays for every pixel.
void draw_clouds(Layer& layer, const SkyView& view) {
    constexpr glm::ivec2 cells{20, 12};
    const Colour plain = plain_sky(view);
    const Vec2 planet = planet_place(view);
    const auto add = [&](const FillVertex& a, const FillVertex& b, const FillVertex& c) {
        const std::array corners{&a, &b, &c};
        const auto is_plain = [&](const FillVertex* corner) { return Colour{corner->colour} == plain; };
        const auto is_hidden = [&](const FillVertex* corner) {
            return glm::distance(corner->position, planet) < view.theme.planet.radius - 2;
        };
        if (!std::ranges::all_of(corners, is_plain) && !std::ranges::all_of(corners, is_hidden)) {
            layer.triangle(a, b, c);
        }
    };
    std::array<FillVertex, cells.x + 1> above{};
    std::array<FillVertex, cells.x + 1> below{};
    for (int y = 0; y <= cells.y; ++y) {
        for (std::size_t x = 0; x < below.size(); ++x) {
            const Vec2 place = Vec2{x, y} / Vec2{cells} * layer.camera.extent;
            below[x] = {place, {plain + view.dim(cloud_light(place, view)), 1}};
            if (x > 0 && y > 0) {
                add(above[x - 1], above[x], below[x]);
                add(above[x - 1], below[x], below[x - 1]);
            }
        }
        above = below;
    }
}

void draw_stars(Layer& layer, const SkyView& view) {
    const Torus page{layer.camera.extent};
    const Vec2 planet = planet_place(view);
    Rng rng{1866};
    for (int star = 0; star < 2 * view.stars; ++star) {
        const Vec2 home = Vec2{rng.uniform(0, 1), rng.uniform(0, 1)} * page.size;
        const float size = rng.uniform(0, 1);
        const float twinkle = direction(view.clock * rng.uniform(0.5f, 2.2f) + static_cast<float>(star)).x;
        const Vec2 place = page.wrap(home - view.travelled * (0.004f + 0.008f * size));
        if (glm::distance(place, planet) < view.theme.planet.radius + 5) {
            continue;
        }
        const Colour colour =
            view.dim(blend(Colour{1}, view.theme.clouds, 0.3f) * (0.24f + 0.3f * size + 0.06f * twinkle));
        layer.line(place, place, {colour, 0.7f + 0.8f * size * size, 0});
        for (const Vec2 ray : {Vec2{4 + twinkle, 0}, Vec2{0, 4 + twinkle}}) {
            if (size > 0.94f) {
                layer.line(place - ray, place + ray, {colour, 0.5f, 0});
            }
        }
    }
}

/// It is near, so it streaks as the camera moves.
void draw_dust(Layer& layer, const SkyView& view) {
    const Torus page{layer.camera.extent + 40.0f};
    Rng rng{1814};
    for (int mote = 0; mote < view.stars / 2; ++mote) {
        const Vec2 home = Vec2{rng.uniform(0, 1), rng.uniform(0, 1)} * page.size;
        const float nearness = rng.uniform(0.15f, 0.5f);
        const Vec2 place = page.wrap(home - (view.travelled + Vec2{14, 5} * view.clock) * nearness) - 20.0f;
        layer.line(place, place + limited(view.velocity * (0.07f * nearness), 20),
                   {view.dim(view.theme.floor * (0.2f + 0.5f * nearness)), 0.6f + 1.4f * nearness, 0});
    }
}

} // namespace

Colour plain_sky(const SkyView& view) {
    return view.dim(view.theme.sky * 0.12f) + view.flash;
}

void draw_sky(Layer& layer, const SkyView& view) {
    draw_clouds(layer, view);
    draw_stars(layer, view);
    draw_planet(layer, view);
    draw_dust(layer, view);
}

} // namespace kw
