#include "modes/duel/pilot/routes.hpp"

#include <bitset>

namespace kw::duel {

using crossing::FixtureKind;
using crossing::Flier;

std::size_t Routes::cell_at(Vec2 place) {
    const glm::ivec2 cell =
        glm::clamp(glm::ivec2{space.field.wrap(place)} / cell_size, {0, 0}, {columns - 1, rows - 1});
    return static_cast<std::size_t>(cell.y) * columns + static_cast<std::size_t>(cell.x);
}

Vec2 Routes::centre_of(std::size_t cell) {
    return (Vec2{glm::ivec2{cell % columns, cell / columns}} + 0.5f) * static_cast<float>(cell_size);
}

Pool<std::pair<std::size_t, int>, 8> Routes::neighbours(const World& world, std::size_t cell) {
    Pool<std::pair<std::size_t, int>, 8> found;
    const glm::ivec2 here{cell % columns, cell / columns};
    for (int y = here.y - 1; y <= here.y + 1; ++y) {
        for (int x = here.x - 1; x <= here.x + 1; ++x) {
            const bool is_over_edge = x < 0 || x == columns || y < 0 || y == rows;
            if ((x != here.x || y != here.y) && !(world.walled && is_over_edge)) {
                found.add({(y + rows) % rows * columns + (x + columns) % columns,
                           x == here.x || y == here.y ? 5 : 7});
            }
        }
    }
    return found;
}

void Routes::add_fixture(const World& world, const crossing::Fixture& fixture, Vec2 centre) {
    const bool harms = fixture.type->kind == FixtureKind::live_wall;
    const float solid = fixture.type->radius + crossing::nose + 3;
    const float near = solid + (harms ? 45.0f : 18.0f);
    const Vec2 reach = glm::abs(fixture.half) + near;
    const glm::ivec2 count{2.0f * reach / static_cast<float>(cell_size) + 1.0f};
    for (int y = 0; y <= count.y; ++y) {
        for (int x = 0; x <= count.x; ++x) {
            const std::size_t cell = cell_at(centre - reach + Vec2{x, y} * static_cast<float>(cell_size));
            const Vec2 offset = world.offset(centre, centre_of(cell));
            const float distance =
                glm::distance(nearest_on_segment(-fixture.half, fixture.half, offset), offset);
            const int beside = harms ? 8 : 3;
            const int roughness = distance < solid ? 60 : (distance < near ? beside : 1);
            roughness_[cell] = std::max(roughness_[cell], static_cast<std::uint8_t>(roughness));
        }
    }
}

void Routes::survey(const World& world) {
    roughness_.fill(1);
    for (const crossing::Fixture& fixture : world.fixtures) {
        const bool is_portal = fixture.type->kind == FixtureKind::portal;
        if (fixture.present && (is_portal || stops(fixture.type->kind, Flier::ship))) {
            add_fixture(world, fixture, fixture.body.position);
        }
        if (fixture.present && is_portal) {
            add_fixture(world, fixture, space.field.wrap(fixture.body.position + fixture.type->exit));
        }
    }
}

// A cell is queued again whenever its cost falls, until none does.
void Routes::lead_to(const World& world, std::size_t goal) {
    costs_.fill(INT32_MAX);
    costs_[goal] = 0;
    std::array<std::size_t, cells> queue{goal};
    std::bitset<cells> queued;
    for (std::size_t first = 0, end = 1; first != end; ++first) {
        const std::size_t cell = queue[first % cells];
        queued[cell] = false;
        for (const auto& [next, length] : neighbours(world, cell)) {
            if (const int cost = costs_[cell] + length * roughness_[next]; cost < costs_[next]) {
                costs_[next] = cost;
                if (!queued[next]) {
                    queued[next] = true;
                    queue[end++ % cells] = next;
                }
            }
        }
    }
    goal_ = goal;
    made_at_ = world.tick;
}

Vec2 Routes::way(const World& world, Vec2 from, Vec2 goal) {
    const Vec2 straight = world.offset(from, goal);
    if (is_way_clear(world, from, straight, crossing::nose - 1, Flier::ship)) {
        return unit(straight);
    }
    const int age = world.tick - made_at_;
    if (goal_ == cells || age < 0 || age > 120 ||
        (age > 30 && space.field.distance(centre_of(goal_), goal) > 3 * cell_size)) {
        survey(world);
        lead_to(world, cell_at(goal));
    }
    // It heads for a cell some way down the slope, which rounds the corners.
    std::size_t cell = cell_at(from);
    for (int i = 0; i < 3 && cell != goal_; ++i) {
        cell = std::ranges::min(neighbours(world, cell), {}, [&](const auto& next) {
                   return costs_[next.first];
               }).first;
    }
    return unit(world.offset(from, centre_of(cell)));
}

} // namespace kw::duel
