// How a bot plays Goals. Whoever is nearest the ball goes for it, and the rest keep goal.
#include "modes/duel/pilot/cockpit.hpp"

namespace kw::duel {
namespace {

/// Whether the ball is this bot's to go for: no team mate is nearer, nor a foe if the goal would be left
/// open.
bool should_chase(const Cockpit& bot, Vec2 ball) {
    const bool has_mate = std::ranges::any_of(bot.world.ships, [&](const Ship& other) {
        return other.alive && other.player != bot.ship.player && !bot.is_foe(other);
    });
    return std::ranges::none_of(bot.world.ships, [&](const Ship& other) {
        const float lead =
            bot.distance_to(ball) - glm::length(bot.world.offset(bot.seen(other.player).position, ball));
        if (!other.alive || other.player == bot.ship.player) {
            return false;
        }
        return bot.is_foe(other) ? !has_mate && lead > (bot.plan.covers ? -20.0f : 20.0f) : lead > 30;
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

void carry_ball(Cockpit& bot, Vec2 goal) {
    const int left = bot.round.rules.ticks<"carry_time">() - bot.held->age;
    if (left > space.ticks(0.4f)) {
        deliver(bot, {goal, left < space.ticks(0.8f)});
    } else if (bot.face(bot.offset_to(goal)) > 0.3f) { // It is about to slip, and any way forward will do.
        bot.hold(bot.holding_button());
    }
}

} // namespace

void play_goals(Cockpit& bot) {
    const std::size_t side = bot.round.side_of(bot.ship.player);
    const Vec2 own_goal = goal_of(bot.round, side).body.position;
    const Mark their_goal{goal_of(bot.round, 1 - side).body.position};
    if (bot.held != nullptr && bot.round.is_ball(*bot.held)) {
        return carry_ball(bot, their_goal.place);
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
        const bool is_goal_side =
            glm::dot(unit(bot.offset_to(foe.position)), unit(bot.offset_to(own_goal))) < -0.8f;
        if (bot.plan.shoots && bot.distance_to(foe.position) < gun_range(bot) &&
            (is_goal_side || !bot.plan.covers)) {
            return stand_off(bot, foe);
        }
        return keep_goal(bot, foe.position, own_goal);
    }
    if (carrier || !should_chase(bot, place)) {
        return keep_goal(bot, place, own_goal);
    }
    if (ball->hot()) {
        return bot.round.are_foes(ball->heat.player, bot.ship.player) ? keep_goal(bot, place, own_goal)
                                                                      : bot.go_to(place);
    }
    fetch(bot, *ball, their_goal);
}

} // namespace kw::duel
