// Fetching a rock and throwing it, with each rig.
#include "modes/duel/pilot/cockpit.hpp"

namespace kw::duel {
namespace {

constexpr float on_target = radians(2.5f);

/// Turns toward a direction, with the plan's error. It gives true once the bot would let go.
bool take_aim(Cockpit& bot, Vec2 dir, bool is_urgent) {
    if (bot.face(rotated(dir, direction(bot.plan.aim_error))) > on_target ||
        bot.plan.age < bot.plan.hesitation) {
        return false;
    }
    return is_urgent || --bot.plan.feint < 0;
}

float range_of(const Cockpit& bot, const Rock& rock) {
    const float seconds = bot.round.is_ball(rock) ? bot.round.rules.real<"ball_heat">() + 1
                                                  : bot.world.rules.real<"heat">() - 0.4f;
    return glm::length(throw_velocity(bot.world, bot.ship, rock)) * seconds;
}

/// A bot that cannot come as near as it meant to throws from where it is.
bool is_out_of_patience(const Cockpit& bot) {
    return bot.plan.age > space.ticks(2.5f);
}

void bat(Cockpit& bot, const Rock& rock, const Mark& mark) {
    const float radius = bot.world.radius(rock);
    const Vec2 span = bot.world.offset(rock.body.position, mark.place);
    const Vec2 to_rock = bot.offset_to(rock.body.position);
    const Vec2 dir = unit(bot.offset_to(mark.place));
    const bool is_placed = glm::length(to_rock) < tractor_reach(bot.world, bot.ship) + radius - 5 &&
                           glm::dot(unit(to_rock), dir) > bot.world.rules.real<"bat_arc">() + 0.1f;
    if (!is_placed) {
        bot.go_to(space.field.wrap(rock.body.position - unit(span) * (radius + 45)));
        return;
    }
    const std::optional<Vec2> aim = aim_at(bot, rock.body.position, mark.place, radius, range_of(bot, rock));
    if (take_aim(bot, aim.value_or(dir), mark.is_urgent) && (aim || is_out_of_patience(bot)) &&
        bot.ship.cooldowns.tractor == 0) {
        bot.press(Action::grab);
    }
}

/// Winds up on the way, and lets go when the mark is in reach.
void charge_at(Cockpit& bot, const Mark& mark) {
    const Vec2 offset = bot.offset_to(mark.place);
    const float reach = 0.9f * bot.world.rules.real<"ram_speed">() * bot.world.rules.real<"ram_time">();
    const bool is_open =
        is_way_clear(bot.world, bot.ship.body.position, offset, ship_radius, crossing::Flier::ship);
    bool lets_go = false;
    if (const auto room =
            glm::length(offset) < 0.75f * mark.run_up ? room_from(bot, mark.place) : std::nullopt) {
        bot.go_to(*room);
    } else if (is_open && glm::length(offset) < std::min(reach, bot.plan.range)) {
        bot.face(offset);
        lets_go = wind_of(bot.world, bot.ship) > 0.95f && take_aim(bot, offset, mark.is_urgent);
    } else {
        bot.go_to(mark.place);
    }
    if (!lets_go && (bot.ship.rig.wind > 0 || (is_open && glm::length(offset) < 1.4f * reach))) {
        bot.hold(Action::grab);
    }
}

bool is_fenced_off(const Cockpit& bot, Vec2 place) {
    const Vec2 span = bot.offset_to(place);
    return !is_way_clear(bot.world, bot.ship.body.position, span, 0, crossing::Flier::ship) &&
           is_way_clear(bot.world, bot.ship.body.position, span);
}

/// The loose rock that is quickest to reach. It may be null.
const Rock* rock_to_fetch(Cockpit& bot) {
    const Rock* best = nullptr;
    float least = 1e9f;
    for (const Rock& rock : bot.world.rocks) {
        if (rock.gone || rock.holder != crossing::no_entity || rock.heat.left > 0 || rock.fuse > 0 ||
            bot.will_burn(rock.body.position, 1)) {
            continue;
        }
        const Vec2 offset = bot.offset_to(rock.body.position);
        const float cost = glm::length(offset) + 2 * static_cast<float>(rock.spawn_warning) +
                           (is_way_clear(bot.world, bot.ship.body.position, offset) ? 0.0f : 150.0f) +
                           (rock.id == bot.mind.shunned ? 2000.0f : 0.0f) -
                           (rock.id == bot.mind.fetched ? 80.0f : 0.0f);
        if (cost < least) {
            least = cost;
            best = &rock;
        }
    }
    Mind& mind = bot.mind;
    const EntityId id = best != nullptr ? best->id : crossing::no_entity;
    mind.fetched_for = std::exchange(mind.fetched, id) == id ? mind.fetched_for + 1 : 0;
    mind.shunned = mind.fetched_for > space.ticks(6) ? id : mind.shunned;
    return best;
}

} // namespace

void deliver(Cockpit& bot, const Mark& mark) {
    const Rock& rock = *bot.held;
    if (const auto room =
            bot.distance_to(mark.place) < mark.run_up ? room_from(bot, mark.place) : std::nullopt) {
        bot.go_to(*room);
        return bot.hold(bot.holding_button());
    }
    const bool is_near_enough = mark.is_urgent || rock.returns > 0 || is_out_of_patience(bot) ||
                                bot.distance_to(mark.place) < bot.plan.range;
    const Vec2 from = bot.rig == Rig::tether ? rock.body.position : bot.ship.body.position;
    const std::optional<Vec2> aim =
        is_near_enough ? aim_at(bot, from, mark.place, bot.world.radius(rock), range_of(bot, rock))
                       : std::nullopt;
    if (!is_near_enough) {
        bot.go_to(mark.place);
    } else if (!aim) {
        go_to_station(bot, mark.place, std::min(420.0f, bot.plan.range));
    }
    if (!aim || !take_aim(bot, *aim, mark.is_urgent)) {
        bot.hold(bot.holding_button());
    }
}

void fetch(Cockpit& bot, const Rock& rock, const Mark& mark) {
    if (bot.rig == Rig::bat) {
        return bat(bot, rock, mark);
    }
    if (bot.rig == Rig::ram) {
        const Vec2 onward = unit(bot.world.offset(rock.body.position, mark.place));
        const bool is_behind = glm::dot(unit(bot.offset_to(rock.body.position)), onward) > 0.6f;
        return is_behind || bot.ship.rig.wind > 0
                   ? charge_at(bot, {rock.body.position, true})
                   : bot.go_to(space.field.wrap(rock.body.position - onward * 120.0f));
    }
    bot.go_to(space.field.wrap(rock.body.position + rock.body.velocity * 0.4f));
    const auto at_hand = catchable(bot.world, bot.ship);
    if (at_hand && bot.ship.cooldowns.tractor == 0 && rock.age >= space.ticks(bot.skill.reaction)) {
        bot.hold(Action::grab);
    }
}

void play_last_ship(Cockpit& bot) {
    const Sighting foe = bot.seen(bot.plan.foe);
    const float speed = bot.held != nullptr ? glm::length(throw_velocity(bot.world, bot.ship, *bot.held))
                                            : bot.world.rules.real<"throw_small">();
    const Mark mark{lead_on(bot, foe, speed), foe.open && bot.skill.feints > 0, 2 * run_up(bot.round)};
    if (bot.held != nullptr) {
        return deliver(bot, mark);
    }
    if (bot.rig == Rig::ram && !is_fenced_off(bot, foe.position)) {
        charge_at(bot, mark);
        return use_gun(bot, foe);
    }
    if (!bot.skill.fetches) {
        return stand_off(bot, foe);
    }
    const Rock* const rock = rock_to_fetch(bot);
    const float distance = bot.distance_to(foe.position);
    // For a while it will not turn its back on a foe who has a rock, unless there is one much nearer for
    // itself.
    const bool is_wary = bot.plan.age % space.ticks(8) < space.ticks(3);
    if (foe.armed && (rock == nullptr ||
                      (is_wary && bot.distance_to(rock->body.position) >
                                      std::max(tractor_reach(bot.world, bot.ship), 0.45f * distance)))) {
        return stand_off(bot, foe);
    }
    if (rock != nullptr) {
        fetch(bot, *rock, mark);
    } else if (bot.ship.has<"forge">() && bot.ship.cooldowns.forge == 0) {
        bot.press(Action::grab);
    } else {
        go_to_station(bot, foe.position, 520);
    }
    if (foe.armed) {
        use_gun(bot, foe);
    }
}

} // namespace kw::duel
