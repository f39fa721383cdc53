// How a bot plays Goals. The one of a side who is nearest the ball goes for it, and the other keeps goal.
#include "modes/duel/pilot/cockpit.hpp"

namespace kw::duel {
namespace {

bool is_nearest_of_side(const Cockpit& bot, Vec2 ball) {
    return std::ranges::none_of(bot.world.ships, [&](const Ship& mate) {
        return mate.alive && mate.player != bot.ship.player && !bot.is_foe(mate) &&
               glm::length(bot.world.offset(bot.seen(mate.player).position, ball)) <
                   bot.distance_to(ball) - 30;
    });
}

/// Stands between the ball and the goal.
void keep_goal(Cockpit& bot, Vec2 ball, Vec2 goal) {
    const Vec2 span = bot.world.offset(goal, ball);
    const Vec2 post = space.field.wrap(goal + limited(0.6f * span, 170));
    if (bot.distance_to(post) > 3 * ship_radius) {
        bot.go_to(post);
    } else {
        bot.face(bot.offset_to(ball));
    }
}

} // namespace

void play_goals(Cockpit& bot) {
    const std::size_t side = bot.round.side_of(bot.ship.player);
    const Vec2 own_goal = goal_of(bot.round, side).body.position;
    const Mark their_goal{goal_of(bot.round, 1 - side).body.position};
    if (bot.held != nullptr && bot.round.is_ball(*bot.held)) {
        return deliver(bot, {their_goal.place,
                             bot.held->age > bot.round.rules.ticks<"carry_time">() - space.ticks(0.8f)});
    }
    if (bot.held != nullptr) {
        return play_last_ship(bot);
    }
    const Rock* ball = nullptr;
    for (const Rock& rock : bot.world.rocks) {
        if (bot.round.is_ball(rock) &&
            (ball == nullptr || bot.distance_to(rock.body.position) < bot.distance_to(ball->body.position))) {
            ball = &rock;
        }
    }
    if (ball == nullptr) {
        return keep_goal(bot, space.field.centre(), own_goal);
    }
    const Vec2 place = ball->body.position;
    const std::optional<std::size_t> carrier =
        bot.world.is_ship(ball->holder) ? std::optional{ball->holder - 1} : std::nullopt;
    if (carrier && bot.round.are_foes(*carrier, bot.ship.player)) {
        const Sighting foe = bot.seen(*carrier);
        if (bot.plan.shoots && bot.distance_to(foe.position) < gun_range(bot)) {
            return stand_off(bot, foe);
        }
        return keep_goal(bot, foe.position, own_goal);
    }
    if (carrier || !is_nearest_of_side(bot, place)) {
        return keep_goal(bot, place, own_goal);
    }
    if (ball->hot()) {
        return bot.round.are_foes(ball->heat.player, bot.ship.player) ? keep_goal(bot, place, own_goal)
                                                                      : bot.go_to(place);
    }
    fetch(bot, *ball, their_goal);
}

} // namespace kw::duel
