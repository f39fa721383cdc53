// The game of Goals: its ball, and the two zones.
#include "modes/crossing/sim/steps.hpp"
#include "modes/duel/sim/round.hpp"

namespace kw::duel {

const crossing::Fixture& goal_of(const Round& round, std::size_t side) {
    const auto is_zone = [](const crossing::Fixture& fixture) {
        return fixture.type->kind == crossing::FixtureKind::zone;
    };
    const crossing::Fixtures& fixtures = round.world().fixtures;
    const crossing::Fixture* const first = std::ranges::find_if(fixtures, is_zone);
    return side == 0 ? *first : *std::find_if(first + 1, fixtures.end(), is_zone);
}

float goal_radius(const Round& round, std::size_t side, float age) {
    // It grows slowly at first, while it is still worth defending.
    const float closed = closed_share(round, age);
    return goal_of(round, side).type->radius + closed * closed * glm::length(space.field.centre());
}

void tend_ball(Round& round, Events& events) {
    World& world = round.world();
    for (Rock& ball : world.rocks) {
        if (!round.is_ball(ball)) {
            continue;
        }
        if (ball.hot()) {
            round.last_touch = ball.heat.player;
        } else if (world.is_ship(ball.holder)) {
            Ship& carrier = world.ships[ball.holder - 1];
            carrier.body.velocity = limited(carrier.body.velocity, round.rules.real<"carry_speed">());
            round.last_touch = carrier.player;
            if (ball.age >= round.rules.ticks<"carry_time">()) {
                knock_loose(round, ball, limited(ball.body.velocity, world.rules.real<"cold_speed">()),
                            "time", events);
            }
        }
    }
}

std::optional<Decision> judge_goals(const Round& round, Events& events) {
    const World& world = round.world();
    for (const Rock& ball : world.rocks) {
        if (!round.is_ball(ball) || !ball.present() || ball.holder != crossing::no_entity) {
            continue;
        }
        const auto depth_in = [&](std::size_t side) {
            return goal_radius(round, side, static_cast<float>(round.age())) -
                   glm::length(world.offset(ball.body.position, goal_of(round, side).body.position));
        };
        if (depth_in(0) < 0 && depth_in(1) < 0) {
            continue;
        }
        Decision decision{.place = ball.body.position, .age = round.age()};
        if (depth_in(0) != depth_in(1)) {
            const std::size_t side = depth_in(0) > depth_in(1) ? 1 : 0;
            decision.side = side;
            events.add({.kind = event_kind::goal,
                        .position = ball.body.position,
                        .velocity = ball.body.velocity,
                        .player = round.last_touch,
                        .variant = static_cast<int>(side),
                        .name = round.last_touch && round.side_of(*round.last_touch) != side ? "own" : ""});
        }
        return decision;
    }
    return std::nullopt;
}

} // namespace kw::duel
