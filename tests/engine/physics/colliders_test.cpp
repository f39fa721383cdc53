#include "engine/core/rng.hpp"
#include "engine/physics/colliders.hpp"
#include "support/catch.hpp"

#include <set>

using namespace kw;

TEST_CASE("A probe meets exactly the colliders on its way whose layers and masks agree with its own") {
    using enum CollisionLayer;
    Rng rng{1};
    const auto anywhere = [&] {
        const float x = rng.within(3000);
        return Vec2{x, rng.within(3000)};
    };
    std::vector<Collider> all;
    Colliders colliders;
    for (EntityId owner = 1; owner <= 700; ++owner) {
        all.push_back({anywhere(), rng.uniform(1, 150), rng.coin() ? enemy : pickup,
                       rng.coin() ? Mask{player_shot} : Mask{player}, owner});
        colliders.add(all.back());
    }
    colliders.sort();
    std::size_t total = 0;
    for (int attempt = 0; attempt < 200; ++attempt) {
        const Collider probe{anywhere(), 20, player_shot, {enemy, wall}};
        const Vec2 move = anywhere() * rng.uniform(0, 1);
        std::multiset<EntityId> expected;
        for (const Collider& other : all) {
            const float gap = glm::distance(
                other.position, nearest_on_segment(probe.position, probe.position + move, other.position));
            if (other.layer == enemy && other.mask.has(player_shot) && gap <= 20 + other.radius) {
                expected.insert(other.owner);
            }
        }
        std::multiset<EntityId> found;
        colliders.for_each_met(probe, move,
                               [&](const Collider& other, float /*share*/) { found.insert(other.owner); });
        REQUIRE(found == expected);
        total += found.size();
    }
    CHECK(total > 200);
}
