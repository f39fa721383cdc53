// The map: chambers that have been entered, and their neighbours.
#include "modes/expedition/view/draw.hpp"

namespace kw::expedition {

namespace {

bool is_known(const World& world, std::size_t chamber) {
    return world.visited[chamber] || world.visited[world.sector.chambers[chamber].parent];
}

struct MapSymbol {
    const Sprite& sprite;
    Ink ink;
    std::string_view name;
};

MapSymbol symbol_of(const World& world, ChamberType type) {
    static const Sprite cross{{{-0.6f, -0.6f}, {0.6f, 0.6f}}, {{-0.6f, 0.6f}, {0.6f, -0.6f}}};
    static const Sprite price_tag{placed(mirrored({{1.1f, 0}, {0.5f, 0.55f}, {-0.9f, 0.55f}}), {}, -pi / 4),
                                  {{0.35f, -0.35f}}};
    switch (type) {
    case ChamberType::cache:
        // Translators: a store of supplies. Each name on the map has room for 10 letters.
        return {sprite_of(Ware::upgrade), Ink::accent, tr_in("a chamber on the map", "Cache")};
    case ChamberType::shop:
        return {price_tag, Ink::ore, tr_in("a chamber on the map", "Shop")};
    case ChamberType::trial:
        // Translators: an optional fight against elites, for a rare prize.
        return {sprite_of(Ware::trial), Ink::accent, tr_in("a chamber on the map", "Trial")};
    case ChamberType::exit:
        return {sprite_of(Ware::way_down), Ink::repair, tr_in("a chamber on the map", "Exit")};
    case ChamberType::core:
        return {look_of(world, world.rules.region(last_sector).boss.value_or(EnemyKind{})).sprite,
                Ink::danger, tr_in("a chamber on the map", "Boss")};
    case ChamberType::start:
    case ChamberType::combat:
        break;
    }
    return {cross, Ink::enemy, tr_in("a chamber on the map", "Fight")};
}

void draw_symbol(const World& world, std::size_t index, Vec2 place, float size, const Scene& scene) {
    using enum ChamberType;
    const Chamber& chamber = world.sector.chambers[index];
    const ChamberType type = chamber.has_boss() && !world.visited[index] ? core : chamber.type;
    const bool waiting =
        !world.visited[index] || std::ranges::count(world.offers, index, &Offer::chamber) > 0;
    if (waiting || type == core || type == exit || type == shop) {
        const MapSymbol symbol = symbol_of(world, type);
        draw_sprite(scene.layer, symbol.sprite, place, 0, size, {scene.palette[symbol.ink], 0.8f, 0.3f});
    }
}

void draw_legend(const World& world, Vec2 place, const Scene& scene) {
    using enum ChamberType;
    for (const ChamberType type : {combat, cache, shop, trial, exit, core}) {
        if (world.rules.rich_sectors || (type != shop && type != trial)) {
            const MapSymbol symbol = symbol_of(world, type);
            draw_sprite(scene.layer, symbol.sprite, place, 0, 8, {scene.palette[symbol.ink], 0.8f, 0.3f});
            draw_fitted_text(scene.layer, symbol.name, place + Vec2{16, 0},
                             {scene.on_field(10), {scene.palette[Ink::text] * 0.8f, 0.75f, 0}},
                             {scene.on_field(90) - 28, scene.on_field(22)});
            place.x += scene.on_field(90);
        }
    }
}

} // namespace

void draw_map(const World& world, const Rect& area, const Scene& scene) {
    const auto& chambers = world.sector.chambers;
    Cell first = world.chamber().chunk;
    Cell last = first;
    for (std::size_t i = 0; i < chambers.size(); ++i) {
        first = is_known(world, i) ? glm::min(first, chambers[i].chunk) : first;
        last = is_known(world, i) ? glm::max(last, chambers[i].chunk) : last;
    }
    // All that is known fits the area, in chunks of at most a quarter of its height.
    const Vec2 shape = Vec2{chunk_tiles} / float{chunk_tiles.y};
    const Vec2 fit = area.size() / (Vec2{last - first + 1} * shape);
    const Vec2 pitch = shape * std::min({fit.x, fit.y, area.size().y / 4});
    const auto place_of = [&](Vec2 chunk) {
        return area.centre() + (chunk - Vec2{first + last} / 2.0f) * pitch;
    };
    const Vec2 half = pitch * 0.37f;

    for (std::size_t i = 0; i < chambers.size(); ++i) {
        if (!is_known(world, i)) {
            continue;
        }
        const Vec2 place = place_of(chambers[i].chunk);
        const Pen pen{scene.palette[i == world.here ? Ink::ship : Ink::rock] *
                          (world.visited[i] ? 0.8f : 0.35f),
                      0.75f, 0};
        scene.layer.box(Rect{place, place}.grown(half), pen);
        if (const Vec2 back{chambers[chambers[i].parent].chunk - chambers[i].chunk}; i > 0) {
            scene.layer.line(place + back * half, place + back * (pitch - half),
                             {scene.palette[Ink::rock] * 0.7f, 1.2f, 0});
        }
        draw_symbol(world, i, place, 0.65f * half.y, scene);
    }
    const Vec2 within =
        world.ship.body.position / (Vec2{chunk_tiles} * tile_size) - Vec2{world.chamber().chunk} - 0.5f;
    const Vec2 ship = place_of(world.chamber().chunk) + within * half * 2.0f;
    scene.layer.line(ship, ship, {scene.palette[Ink::ship], 2.4f, 0.8f});
    if (area.size().x > page_size.x / 2) {
        draw_legend(world,
                    {area.centre().x - scene.on_field(world.rules.rich_sectors ? 250 : 160), area.max.y + 8},
                    scene);
    }
}

} // namespace kw::expedition
