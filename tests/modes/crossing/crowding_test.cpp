#include "modes/crossing/range.hpp"
#include "modes/crossing/sim/crowding.hpp"

namespace kw::crossing {

TEST_CASE("A shot is passed over only where it could hit nothing, at the field's edges too") {
    FiringRange range;
    Rng rng{5};
    const auto somewhere = [&] {
        const float x = rng.uniform(0, space.field.size.x);
        return Vec2{x, rng.uniform(0, space.field.size.y)};
    };
    int hits = 0;
    int passed_over = 0;
    for (int round = 0; round < 40; ++round) {
        range.world.rocks.clear();
        for (int i = 0; i < 8; ++i) {
            Rock rock = new_rock(range.world, RockKind::crystal, 1 + i % 3,
                                 i < 2 ? somewhere() * 0.02f : somewhere(), somewhere() - 500.0f);
            drift(rock.body, space);
            range.world.rocks.add(rock);
        }
        const Crowding crowding{range.world};
        for (int i = 0; i < 400; ++i) {
            Shot shot{.body = {somewhere(), (somewhere() - 500.0f) * 2.0f}};
            drift(shot.body, space);
            const bool hit = std::ranges::any_of(range.world.rocks, [&](const Rock& rock) {
                return first_contact(space.field, {shot.body, point_shape}, rock.solid()).has_value();
            });
            REQUIRE((!hit || crowding.may_touch(shot.body, 0)));
            hits += hit ? 1 : 0;
            passed_over += crowding.may_touch(shot.body, 0) ? 0 : 1;
        }
    }
    CHECK(hits > 300);
    CHECK(passed_over > 12000);
}

} // namespace kw::crossing
