// Catching, dodging, taking cover and using the gun.
#include "modes/duel/pilot/cockpit.hpp"

namespace kw::duel {
namespace {

constexpr float forecast_step = 1.0f / 30; ///< Seconds.

/// A throw, or a charging ram.
struct Missile {
    EntityId id = 0;
    std::size_t player = 0;
    Body body{};
    float radius = 0;
    float curve = 0;   ///< Radians a second.
    float seconds = 0; ///< Time for which it is still dangerous.
    bool is_noticed = false;
};

struct Forecast {
    float closest = 1e9f;         ///< The least gap between the missile's edge and the ship's centre.
    std::optional<float> arrival; ///< Seconds until it touches the circle in which it can be caught.
    Vec2 moved{};                 ///< How far the ship has flown by then.
};

/// Flies both ahead, with no walls. With a `heading`, the ship turns that way and thrusts.
Forecast forecast(const Cockpit& bot, const Missile& missile, std::optional<float> heading) {
    const Flight flight = flight_of(bot.world, bot.ship);
    const float reach = catch_reach(bot.round, bot.ship);
    const float turn = heading ? std::abs(turn_between(bot.ship.body.angle, *heading)) : 0;
    const Vec2 push = heading ? direction(*heading) * (flight.thrust * forecast_step) : Vec2{};
    const float speed = std::max(1.0f, glm::length(missile.body.velocity));
    Vec2 offset = -bot.offset_to(missile.body.position);
    Vec2 course = missile.body.velocity / speed;
    Vec2 velocity = bot.ship.body.velocity;
    Forecast result;
    for (int i = 0; static_cast<float>(i) * forecast_step < std::min(1.2f, missile.seconds); ++i) {
        const float time = static_cast<float>(i) * forecast_step;
        const Vec2 toward = unit(offset);
        if (const float most = missile.curve * forecast_step; glm::dot(course, toward) > 0.82f) {
            course = unit(course + perpendicular(course) * std::clamp(cross(course, toward), -most, most));
        }
        velocity = 0.96f * (velocity + (time * flight.turn_rate + 0.5f > turn ? push : Vec2{}));
        const Vec2 move = (course * speed - velocity) * forecast_step;
        if (const auto share =
                result.arrival ? std::nullopt : first_within(move, offset, reach + missile.radius)) {
            result.arrival = time + *share * forecast_step;
        }
        result.closest = std::min(
            result.closest, glm::distance(nearest_on_segment({}, move, offset), offset) - missile.radius);
        result.moved += velocity * forecast_step;
        offset -= move;
        if (glm::dot(offset, move) < 0) {
            break;
        }
    }
    return result;
}

/// Of all that would come in reach, what comes first.
std::optional<std::pair<Missile, Forecast>> first_coming(const Cockpit& bot) {
    std::optional<std::pair<Missile, Forecast>> first;
    const auto consider = [&](const Missile& missile) {
        const Vec2 span = -bot.offset_to(missile.body.position);
        if (glm::dot(span, missile.body.velocity) <= 0 ||
            !is_way_clear(bot.world, missile.body.position, span)) {
            return;
        }
        if (const Forecast ahead = forecast(bot, missile, std::nullopt);
            ahead.arrival && (!first || ahead.arrival < first->second.arrival)) {
            first.emplace(missile, ahead);
        }
    };
    for (const Rock& rock : bot.world.rocks) {
        if (is_throw(rock) && bot.round.are_foes(rock.heat.player, bot.ship.player)) {
            consider({rock.heat.chain, rock.heat.player, rock.body, bot.world.radius(rock),
                      rock.heat.chip || bot.round.is_ball(rock)
                          ? 0
                          : curve_of(bot.round, rock.heat.player, rock.returns),
                      static_cast<float>(rock.heat.left) * space.tick_seconds(),
                      rock.age >= space.ticks(bot.skill.reaction)});
        }
    }
    for (const Ship& ram : bot.world.ships) {
        if (bot.is_foe(ram) && ram.rig.rush > 0) {
            consider({ram.id(), ram.player, ram.body, ship_radius, 0,
                      static_cast<float>(ram.rig.rush) * space.tick_seconds(),
                      bot.seen(ram.player).charging});
        }
    }
    return first;
}

/// The sum of three draws is nearly normal, with a standard deviation of 1.
float roughly_normal(Rng& rng) {
    float sum = 0;
    for (int i = 0; i < 3; ++i) {
        sum += rng.within(1);
    }
    return sum;
}

float best_escape(const Cockpit& bot, const Missile& missile) {
    float best = bot.ship.body.angle;
    float most = -1e9f;
    for (int i = 0; i < 8; ++i) {
        const float heading = bot.ship.body.angle + tau * fraction(i, 8);
        const Forecast ahead = forecast(bot, missile, heading);
        const Vec2 end = space.field.wrap(bot.ship.body.position + ahead.moved);
        const bool is_blocked =
            !is_way_clear(bot.world, bot.ship.body.position, ahead.moved, ship_radius, crossing::Flier::ship);
        const bool is_covered =
            !is_way_clear(bot.world, missile.body.position, bot.world.offset(missile.body.position, end));
        if (const float worth =
                ahead.closest + (is_blocked ? -40.0f : 0.0f) + (is_covered && !is_blocked ? 40.0f : 0.0f);
            worth > most) {
            most = worth;
            best = heading;
        }
    }
    return best;
}

/// A crab catches with the claw that is free. Any other ship throws what it holds, to free its hands.
Action catching_button(const Cockpit& bot) {
    return bot.rig == Rig::claws && bot.held != nullptr && bot.held->claw == 0 ? Action::fire : Action::grab;
}

void dodge(Cockpit& bot, const Missile& missile) {
    Incoming& threat = bot.mind.threat;
    if (!threat.escape || threat.seen_for % 24 == 0) {
        threat.escape = best_escape(bot, missile);
    }
    if (bot.face(direction(*threat.escape)) < 0.5f) {
        bot.hold(Action::thrust);
    }
}

std::optional<Vec2> cover_from(const Cockpit& bot, Vec2 foe) {
    std::optional<Vec2> best;
    float nearest = 260;
    for (const crossing::Fixture& fixture : bot.world.fixtures) {
        const Vec2 behind = fixture.body.position +
                            unit(bot.world.offset(foe, fixture.body.position)) * (fixture.type->radius + 65);
        if (fixture.present && stops(fixture.type->kind, crossing::Flier::rock) &&
            fixture.type->kind != crossing::FixtureKind::live_wall &&
            behind == glm::clamp(behind, Vec2{40}, space.field.size - 40.0f) &&
            bot.distance_to(behind) < nearest && !bot.will_burn(behind, 3)) {
            nearest = bot.distance_to(behind);
            best = behind;
        }
    }
    return best;
}

} // namespace

bool defend(Cockpit& bot) {
    Incoming& threat = bot.mind.threat;
    const auto coming = first_coming(bot);
    if (!coming) {
        threat.seen_for = 0;
        return false;
    }
    const auto& [missile, ahead] = *coming;
    if (threat.id != missile.id || (threat.seen_for == 0 && bot.fighter.window == 0)) {
        threat = {.id = missile.id, .error = bot.skill.timing_error * roughly_normal(bot.mind.rng)};
        threat.lapse = bot.mind.rng.chance(bot.skill.lapses) || !bot.skill.catches;
    }
    // A bounce is a smaller surprise than a throw.
    if (++threat.seen_for < space.ticks(0.7f * bot.skill.reaction) || !missile.is_noticed) {
        return false;
    }
    const float arrival = ahead.arrival.value_or(0);
    const float recovery = static_cast<float>(bot.fighter.recovery) * space.tick_seconds();
    const bool can_catch = !threat.lapse && recovery <= arrival + 0.05f;
    if (!can_catch && ahead.closest > 2 * ship_radius) {
        return false;
    }
    if (bot.mind.command.held.has(bot.holding_button())) {
        bot.hold(bot.holding_button());
    }
    if (!can_catch) {
        dodge(bot, missile);
        return true;
    }
    bot.face(bot.offset_to(bot.round.is_goals()
                               ? goal_of(bot.round, 1 - bot.round.side_of(bot.ship.player)).body.position
                               : bot.seen(missile.player).position));
    // The best press is midway between the earliest that catches and the last before the hit.
    const float window = static_cast<float>(window_ticks(bot.round, bot.ship)) * space.tick_seconds();
    const float grace = (catch_reach(bot.round, bot.ship) - ship_radius) / glm::length(missile.body.velocity);
    const float due = std::max(0.0f, (window - grace) / 2) + threat.error;
    const float gap =
        bot.distance_to(missile.body.position) - missile.radius - catch_reach(bot.round, bot.ship);
    if (threat.pressed && bot.fighter.window > 0) {
        bot.hold(bot.fighter.claw == 1 ? Action::fire : Action::grab);
    } else if (!threat.pressed && (gap > 0 ? arrival : gap / glm::length(missile.body.velocity)) <= due) {
        threat.pressed = bot.press(catching_button(bot));
    }
    return true;
}

bool avoid_harm(Cockpit& bot) {
    const Body& body = bot.ship.body;
    const Vec2 ahead = body.velocity * 0.55f;
    for (const crossing::Fixture& wall : bot.world.fixtures) {
        if (wall.type->kind != crossing::FixtureKind::live_wall || !wall.present) {
            continue;
        }
        const Vec2 here = bot.world.offset(wall.body.position, body.position);
        const Vec2 nearest = nearest_on_segment(-wall.half, wall.half, here);
        const Vec2 span = ahead - (wall.body.velocity + perpendicular(nearest) * wall.body.spin) * 0.55f;
        const Vec2 then = here + span;
        if (glm::dot(span, here - nearest) < -5 &&
            (crossing::crossing_of(here, span, wall.half) ||
             glm::distance(nearest_on_segment(-wall.half, wall.half, then), then) < 2 * crossing::nose)) {
            if (bot.face(here - nearest) < 1) {
                bot.hold(Action::thrust);
            }
            return true;
        }
    }
    return false;
}

std::optional<Vec2> room_from(const Cockpit& bot, Vec2 foe) {
    constexpr float enough = 420;
    std::optional<Vec2> best;
    float farthest = bot.distance_to(foe) + 40;
    for (int i = 0; i < 8 && bot.distance_to(foe) < enough; ++i) {
        const Vec2 span = direction(tau * fraction(i, 8)) * 150.0f;
        const Vec2 place = space.field.wrap(bot.ship.body.position + span);
        if (const float distance = glm::length(bot.world.offset(foe, place));
            distance > farthest && !bot.will_burn(place, 3) &&
            is_way_clear(bot.world, bot.ship.body.position, 1.3f * span, ship_radius,
                         crossing::Flier::ship)) {
            farthest = distance;
            best = place;
        }
    }
    return best;
}

float gun_range(const Cockpit& bot) {
    const Gun gun = gun_of(bot.world, bot.ship);
    return bot.ship.has<"no_gun">()
               ? 0
               : gun.shot_speed * gun.shot_life * space.tick_seconds() + 3 * crossing::nose;
}

void use_gun(Cockpit& bot, const Sighting& foe) {
    const Vec2 offset = bot.offset_to(foe.position);
    const Vec2 heading = direction(bot.ship.body.angle);
    if (bot.plan.shoots && glm::length(offset) < gun_range(bot) && glm::dot(heading, offset) > 0 &&
        std::abs(cross(heading, offset)) < 2 * crossing::nose) {
        bot.hold(Action::fire);
    }
}

void stand_off(Cockpit& bot, const Sighting& foe) {
    const Vec2 offset = bot.offset_to(foe.position);
    const float distance = glm::length(offset);
    const bool is_exposed = is_way_clear(bot.world, foe.position, -offset);
    const bool would_shoot = bot.plan.shoots && is_exposed && distance < gun_range(bot) + 40;
    const std::optional<Vec2> cover =
        bot.plan.covers && !would_shoot ? cover_from(bot, foe.position) : std::nullopt;
    if (cover && bot.distance_to(*cover) > 2 * ship_radius) {
        bot.go_to(*cover);
    } else if (const std::optional<Vec2> refuge =
                   would_shoot || !is_exposed ? std::nullopt : room_from(bot, foe.position)) {
        bot.go_to(*refuge);
    } else if (bot.plan.roams && !cover && !would_shoot && !bot.round.is_goals()) {
        go_to_station(bot, foe.position, 560);
    } else {
        bot.face(rotated(offset, direction(bot.plan.aim_error)));
        use_gun(bot, foe);
    }
    // From so near, a throw would arrive before the bot had seen it leave. It can only guess.
    const float warning = (distance - 90) / bot.world.rules.real<"throw_small">();
    const bool is_aimed_at = glm::dot(direction(foe.angle), -offset) > 0.95f * distance;
    if (bot.skill.catches && is_exposed && is_aimed_at && warning < 0.8f * bot.skill.reaction &&
        --bot.plan.guess == 0) {
        bot.press(Action::grab);
    }
}

} // namespace kw::duel
