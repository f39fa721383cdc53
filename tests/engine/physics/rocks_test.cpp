#include "engine/physics/rocks.hpp"
#include "support/catch.hpp"

#include <glm/vec3.hpp>

using namespace kw;

namespace {

const Space space{{{1024, 576}}};

/// Momentum in x and y, and energy in z.
glm::dvec3 conserved(const std::vector<Rock>& rocks) {
    glm::dvec3 sum{};
    for (const Rock& rock : rocks) {
        const glm::dvec2 velocity{rock.body.velocity};
        sum += glm::dvec3{velocity, glm::dot(velocity, velocity) / 2} * double{rock.radius * rock.radius};
    }
    return sum;
}

} // namespace

TEST_CASE("A head-on bounce across the edge follows the elastic formula") {
    std::vector<Rock> rocks{{.body = {.position = {1000, 50}, .velocity = {50, 0}}, .radius = 46},
                            {.body = {.position = {35, 50}}, .radius = 14}};
    Events events;
    bounce_rocks(rocks, space.field, 2, events);
    const double heavy = 46 * 46;
    const double light = 14 * 14;
    CHECK(rocks[0].body.velocity.x == about(50 * (heavy - light) / (heavy + light), 1e-4));
    CHECK(rocks[1].body.velocity.x == about(100 * heavy / (heavy + light), 1e-4));
    CHECK(rocks[1].body.position.x == about(35 + heavy / (heavy + light), 1e-3)); // They overlapped by 1.
    CHECK(events.size() == 1);
}

TEST_CASE("A crush of rocks conserves momentum and energy, and none jumps") {
    Rng rng{GENERATE(1U, 2U, 3U)};
    std::vector<Rock> rocks;
    for (std::size_t i = 0; i < 60; ++i) {
        rocks.push_back({.body = {.position = space.field.wrap({rng.within(150), rng.within(150)}),
                                  .velocity = {rng.within(100), rng.within(100)}},
                         .radius = std::array{14.0f, 26.0f, 46.0f}[i % 3]});
    }
    rocks[1].body.position = rocks[0].body.position;
    const glm::dvec3 before = conserved(rocks);

    std::size_t bounces = 0;
    float longest_push = 0;
    Events events;
    for (int tick = 0; tick < 1200; ++tick) {
        for (Rock& rock : rocks) {
            drift(rock.body, space);
        }
        const std::vector<Rock> drifted = rocks;
        events.clear();
        bounce_rocks(rocks, space.field, 2, events);
        bounces += events.size();
        for (std::size_t i = 0; i < rocks.size(); ++i) {
            longest_push = std::max(longest_push,
                                    space.field.distance(drifted[i].body.position, rocks[i].body.position));
        }
    }
    CHECK(bounces > 300);
    CHECK(longest_push == about(2, 1e-3));
    CHECK(conserved(rocks).x == about(before.x, 10)); // One large rock alone has 200,000.
    CHECK(conserved(rocks).y == about(before.y, 10));
    CHECK(conserved(rocks).z / before.z == about(1, 1e-5));
}
