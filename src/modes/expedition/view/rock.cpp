#include "modes/expedition/sim/walls.hpp"
#include "modes/expedition/view/draw.hpp"

namespace kw::expedition {

namespace {

int open_corners(const Tiles& tiles, Cell square) {
    return static_cast<int>(
        std::ranges::count_if(corners_of(square), [&](Cell tile) { return tiles.open(tile); }));
}

void draw_contour(const World& world, Cell square, const DrawContext& context) {
    const bool door = open_corners(world.dug, square) != open_corners(world.sector.tiles, square);
    const Pen pen = door ? Pen{context.palette[Ink::enemy] * (0.7f + 0.3f * context.pulse(1)), 1.5f, 1.3f}
                         : Pen{context.palette[Ink::rock] * 0.9f, 1.1f, 0.8f};
    for (const Wall& wall : walls_in(world.sector, square)) {
        context.layer.line(wall.a, wall.b, pen);
    }
}

/// Dots on the floor show the ship's motion in open space, and scratches in the rock its grain.
void draw_texture(const World& world, Cell square, bool solid, const DrawContext& context) {
    const Vec2 middle = centre_of(square) + tile_size / 2;
    Rng rng{world.sector.grain + static_cast<std::uint64_t>(square.y * 1024 + square.x)};
    if (solid && rng.chance(0.22f)) {
        const Vec2 half = direction(rng.within(0.3f) - 0.7f) * 9.0f;
        context.layer.line(middle - half, middle + half, {context.palette[Ink::rock] * 0.25f, 0.8f, 0});
    } else if (!solid && square.x % 2 == 0 && square.y % 2 == 0) {
        context.layer.line(middle, middle, {context.palette[Ink::faint] * 0.4f, 0.9f, 0});
    }
}

void draw_row(const World& world, int y, int left, int right, const DrawContext& context) {
    const Colour shade = context.palette[Ink::rock] * 0.11f;
    int run = left; // Where the present run of wholly solid squares began. Each run is one fill.
    for (int x = left; x <= right; ++x) {
        const int open = open_corners(world.sector.tiles, {x, y});
        if (open > 0 || x == right) {
            const Vec2 min = centre_of({run, y});
            const Vec2 max = centre_of({x, y + 1});
            context.layer.fill(x > run ? Outline{min, {max.x, min.y}, max, {min.x, max.y}} : Outline{}, shade,
                               1);
            run = x + 1;
        }
        if (open == 0 || open == 4) {
            draw_texture(world, {x, y}, open == 0, context);
        } else {
            context.layer.fill(rock_in(world.sector, {x, y}), shade, 1);
            draw_contour(world, {x, y}, context);
        }
    }
}

} // namespace

void draw_rock(const World& world, const DrawContext& context) {
    const Rect view = context.layer.camera.view();
    const Cell first = tile_at(view.min) - 1;
    const Cell last = tile_at(view.max) + 1;
    for (int y = first.y; y <= last.y; ++y) {
        draw_row(world, y, first.x, last.x, context);
    }
    for (const Boulder& boulder : world.boulders) {
        context.layer.outline(boulder.rock.solid().outline_at(context.alpha),
                              {context.palette[Ink::rock], 1.1f});
    }
}

} // namespace kw::expedition
