// What sets one planet apart from the rest: bright spots, a corona, or a trail of moons.
#include "engine/draw/backdrop/globe.hpp"
#include "engine/draw/noise.hpp"

namespace kw {
namespace {

/// A glint of salt: a star of four sharp points, in a spray of grains. `seed` scatters the grains.
void draw_glint(Layer& layer, Vec2 centre, float radius, Colour colour, float opacity, int seed) {
    const auto diamond = [&](Vec2 at, Vec2 half) {
        layer.fill({at + Vec2{half.x, 0}, at + Vec2{0, half.y}, at - Vec2{half.x, 0}, at - Vec2{0, half.y}},
                   colour, opacity);
    };
    diamond(centre, Vec2{1.9f, 0.24f} * radius);
    diamond(centre, Vec2{0.24f, 1.9f} * radius);
    diamond(centre, Vec2{0.62f * radius});
    for (int grain = 0; grain < static_cast<int>(radius); ++grain) {
        const Vec2 out = direction(tau * cell_noise({grain, seed}, 5));
        diamond(centre + out * radius * (0.8f + 0.9f * cell_noise({grain, seed}, 6)),
                Vec2{1 + 1.4f * cell_noise({grain, seed}, 7)});
    }
}

/// A lump that is lit from one side. It has no outline, so that it cannot be taken for a rock.
void draw_moon(const Globe& globe, Vec2 centre, float radius, int index) {
    constexpr int sides = 9;
    const SkyView& view = globe.view;
    const float opacity = view.theme.planet.moons;
    const Colour colour =
        view.dim(blend(view.theme.clouds, view.theme.planet.marks, cell_noise({index, 0}, 3)));
    const auto corner = [&](Vec3 point, float size) {
        const float light = 0.1f + 0.85f * Globe::daylight(point);
        return FillVertex{centre + Vec2{point} * size, {(colour * light + view.flash) * opacity, opacity}};
    };
    const auto edge = [&](int side) {
        const float turn = tau * static_cast<float>(side) / sides + 0.1f * view.clock;
        return corner({direction(turn), 0}, radius * (0.8f + 0.3f * cell_noise({index, side % sides}, 4)));
    };
    for (int side = 0; side < sides; ++side) {
        globe.layer.triangle(corner({0, 0, 1}, 0), edge(side), edge(side + 1));
    }
}

} // namespace

/// They face the viewer always, and lie in the dusk, where they stand out most.
void draw_bright_spots(const Globe& globe) {
    const SkyView& view = globe.view;
    const Planet& planet = view.theme.planet;
    const float strength = planet.spots * (1 - planet.storms);
    const Colour colour = view.dim(planet.marks);
    constexpr Vec3 crater{0.3f, 0.22f, 0};
    // x and y are from the middle of the crater, and z is the size. All are shares of the planet's radius.
    constexpr std::array<Vec3, 4> spots{
        {{-0.03f, 0, 0.075f}, {0.12f, -0.08f, 0.03f}, {0.1f, 0.11f, 0.022f}, {-0.42f, 0.4f, 0.035f}}};
    globe.layer.ring(globe.on_page(crater), 0.22f * planet.radius, {colour * (0.7f * strength), 1, 0});
    int seed = 0;
    for (const Vec3 spot : spots) {
        draw_glint(globe.layer, globe.on_page(crater + spot), spot.z * planet.radius, colour, strength,
                   ++seed);
    }
}

void draw_corona(const Globe& globe) {
    constexpr int sides = 96;
    const SkyView& view = globe.view;
    const float strength = view.theme.planet.eclipse;
    const auto streamer = [&](int side) {
        const Vec2 dir = direction(tau * static_cast<float>(side % sides) / sides);
        const float flare = smooth_noise(dir * 5.0f + 0.06f * view.clock, 9);
        const float length =
            (0.25f + 1.1f * flare * flare) * (1 + 0.7f * std::abs(glm::dot(dir, globe.tilt)));
        const auto at = [&](float height, Colour colour, float opacity) {
            return FillVertex{globe.on_page({dir * height, 0}),
                              {(view.dim(colour) + view.flash) * (opacity * strength), opacity * strength}};
        };
        return std::array{at(0.98f, view.theme.clouds, 1),
                          at(1.04f + 0.2f * length, view.theme.planet.marks, 0.8f),
                          at(1.1f + length, view.theme.planet.marks, 0)};
    };
    auto last = streamer(0);
    for (int side = 1; side <= sides; ++side) {
        const auto next = streamer(side);
        for (std::size_t i = 1; i < next.size(); ++i) {
            globe.layer.triangle(last.at(i - 1), last.at(i), next.at(i));
            globe.layer.triangle(last.at(i - 1), next.at(i), next.at(i - 1));
        }
        last = next;
    }
    globe.layer.ring(globe.centre, view.theme.planet.radius,
                     {view.dim(view.theme.clouds) * strength, 1.6f, 0});
}

/// They go round in a wide, thin ring, and those behind the planet are left out.
void draw_moons(const Globe& globe) {
    const float radius = globe.view.theme.planet.radius;
    Rng rng{1847};
    for (int moon = 0; moon < 70; ++moon) {
        const float distance = rng.uniform(2.2f, 4.6f);
        const Vec2 round = direction(rng.uniform(0, tau) + 0.05f * globe.view.clock / distance) * distance;
        const Vec3 point = globe.seen({round.x, rng.within(0.12f), round.y});
        const float luck = rng.uniform(0, 1);
        const float size = (0.025f + 0.1f * luck * luck * luck) * (1 + 0.1f * point.z);
        if (point.z > 0 || glm::length(Vec2{point}) > 1 + size) {
            draw_moon(globe, globe.on_page(point), size * radius, moon);
        }
    }
}

} // namespace kw
