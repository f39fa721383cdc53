// What lies between two places, and what has met.
#include "modes/crossing/sim/steps.hpp"
#include "modes/duel/sim/round.hpp"

namespace kw::duel {
namespace {

/// Whether a way comes within `reach` of the line from -`half` to `half`.
bool passes_within(Vec2 from, Vec2 span, Vec2 half, float reach) {
    const Vec2 to = from + span;
    const auto is_near = [&](Vec2 a, Vec2 b, Vec2 point) {
        return length_squared(nearest_on_segment(a, b, point) - point) < reach * reach;
    };
    if (half == Vec2{}) {
        return is_near(from, to, {});
    }
    return crossing::crossing_of(from, span, half) || is_near(from, to, half) || is_near(from, to, -half) ||
           is_near(-half, half, to);
}

} // namespace

bool is_way_clear(const World& world, Vec2 from, Vec2 span, float radius, crossing::Flier flier) {
    const Vec2 middle = world.walled ? from + span / 2.0f : space.field.wrap(from + span / 2.0f);
    const auto meets = [&](const crossing::Fixture& fixture, Vec2 centre) {
        const Vec2 offset = world.offset(centre, middle);
        const float reach = radius + fixture.type->radius;
        const Vec2 gap = glm::abs(offset) - glm::abs(fixture.half) - glm::abs(span) / 2.0f;
        return gap.x < reach && gap.y < reach &&
               passes_within(offset - span / 2.0f, span, fixture.half, reach);
    };
    return std::ranges::none_of(world.fixtures, [&](const crossing::Fixture& fixture) {
        const Vec2 centre = fixture.body.position;
        if (fixture.present && fixture.type->kind == crossing::FixtureKind::portal) {
            return meets(fixture, centre) || meets(fixture, space.field.wrap(centre + fixture.type->exit));
        }
        return fixture.present && stops(fixture.type->kind, flier) && meets(fixture, centre);
    });
}

std::optional<float> met_within(const World& world, const Body& a, const Body& b, float reach) {
    const Vec2 move = a.moved - b.moved;
    const Vec2 offset = world.offset(a.position, b.position);
    const std::optional<float> time = first_within(move, offset + move, reach);
    return time && !is_walled_off(world, a.position, b.position) ? time : std::nullopt;
}

} // namespace kw::duel
