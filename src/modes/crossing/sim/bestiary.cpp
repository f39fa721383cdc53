#include "modes/crossing/sim/bestiary.hpp"

namespace kw::crossing {
namespace {

Shape both_sides(const Outline& side) {
    return Shape{mirrored(side)};
}

Shape spiked(int points, float inner, float outer) {
    return Shape{star(2 * points, outer, inner)};
}

Shape cog(int teeth, const Outline& tooth) {
    Outline outline;
    for (int each = 0; each < teeth; ++each) {
        for (const Vec2 corner :
             placed(tooth, {}, tau * static_cast<float>(each) / static_cast<float>(teeth))) {
            outline.add(corner);
        }
    }
    return Shape{outline};
}

/// These outlines collide, so they are rules and not art.
Bestiary bare_rows() {
    // clang-format off
    return {{{
        {"saucer",    Shape{{{22, 0}, {11, 8}, {-11, 8}, {-22, 0}, {-10, -6}, {-6, -13}, {6, -13}, {10, -6}}}},
        {"dart",      both_sides({{14, 0}, {-9, 8}, {-3, 0}})},
        {"satellite", both_sides({{12, 0}, {5, 9}, {13, 12}, {13, 27}, {-13, 27}, {-13, 12}, {-5, 9}, {-12, 0}})},
        {"minelayer", both_sides({{25, 0}, {17, 12}, {-8, 16}, {-25, 16}, {-25, 7}, {-12, 6}})},
        {"lancer",    both_sides({{26, 0}, {10, 20}, {5, 20}, {7, 7}, {-19, 12}, {-13, 0}})},
        {"sniper",    both_sides({{30, 2}, {4, 3}, {-3, 15}, {-15, 10}, {-9, 0}})},
        {"well",      spiked(8, 20, 26)},
        {"tug",       both_sides({{6, 0}, {11, 9}, {23, 8}, {14, 18}, {-6, 15}, {-19, 9}})},
        {"carrier",   both_sides({{44, 0}, {32, 14}, {12, 14}, {12, 27}, {-30, 27}, {-30, 14}, {-42, 10}})},
        {"weaver",    spiked(3, 8, 25)},
        {"seeker",    both_sides({{10, 0}, {2, 4}, {6, 11}, {-6, 11}, {-2, 4}, {-7, 0}})},
        {"mine",      spiked(4, 5, 13), false},
        {"hunter",    both_sides({{9, 0}, {19, 7}, {3, 15}, {-14, 13}, {-4, 6}, {-11, 0}}), false},
        {"plate",     both_sides({{8, 0}, {5, 20}, {-3, 39}, {-15, 35}, {-8, 18}, {-6, 0}}), false},
        {"pod",       both_sides({{22, 4}, {10, 5}, {5, 15}, {-10, 14}, {-16, 0}}), false},
        {"miner",     both_sides({{22, 0}, {32, 22}, {66, 20}, {48, 46}, {8, 52}, {-30, 44}, {-40, 24}, {-58, 18}})},
        {"serpent",   both_sides({{20, 0}, {44, 11}, {24, 24}, {-4, 27}, {-30, 36}, {-20, 14}, {-26, 0}})},
        {"fortress",  spiked(6, 34, 46)},
        {"twin",      both_sides({{16, 0}, {24, 15}, {42, 19}, {18, 36}, {-14, 34}, {-34, 14}, {-42, 0}})},
        {"machine",   cog(4, {{52, -14}, {90, -6}, {76, 30}, {40, 36}})},
    }}};
    // clang-format on
}

} // namespace

Bestiary read_bestiary(const Keys& keys) {
    Bestiary rows = bare_rows();
    for (EnemyRow& row : rows.values) {
        const Keys in = keys.of(row.name);
        row.hull = in.real_or("hull", 0);
        row.armour = in.real_or("armour", 0);
        row.points = in.whole_or("points", 0);
        row.speed = in.real_or("speed", 0);
        row.rest = in.real_or("rest", 0);
        row.agility = in.real_or("agility", 0);
        row.dash = in.real_or("dash", 0);
        row.volley = in.whole_or("volley", 0);
        row.fan = in.real_or("fan", 0);
        row.distance = in.real_or("distance", 0);
        row.reach = in.real_or("reach", 0);
    }
    return rows;
}

} // namespace kw::crossing
