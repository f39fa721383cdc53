// A bot's tick: it looks, makes up its mind, and does the most pressing thing.
#include "modes/duel/pilot/cockpit.hpp"

namespace kw::duel {
namespace {

Sighting sighting_of(const Round& round, const Ship& ship) {
    const World& world = round.world();
    const bool can_bat =
        world.type(ship).rig == Rig::bat && std::ranges::any_of(world.rocks, [&](const Rock& rock) {
            return rock.loose() && is_in_swing(world, ship, rock.body.position, world.radius(rock));
        });
    return {ship.body.position, ship.body.velocity,
            ship.body.angle,    held_rock(world, ship.id()) != nullptr || ship.rig.wind > 0 || can_bat,
            ship.rig.rush > 0,  round.fighters[ship.player].recovery > space.ticks(0.3f)};
}

void look(const Match& match, std::size_t player, Mind& mind) {
    const bool is_fresh = mind.tick != match.tick - 1;
    if (is_fresh) {
        mind = {.rng = Rng{Hasher{}.add(match.rng, match.tick, player).value()}};
    }
    mind.tick = match.tick;
    auto& now = mind.sightings[static_cast<std::size_t>(match.tick) % mind.sightings.size()];
    for (const Ship& ship : match.world().ships) {
        now[ship.player] = sighting_of(match.round, ship);
    }
    if (is_fresh) {
        mind.sightings.fill(std::array{now});
    }
}

/// The nearest foe, with a leaning toward one who has more wins.
std::size_t choose_foe(Cockpit& bot) {
    std::size_t best = bot.ship.player;
    float least = 1e9f;
    for (const Ship& other : bot.world.ships) {
        const float cost =
            bot.distance_to(bot.seen(other.player).position) * bot.mind.rng.uniform(0.8f, 1.2f) -
            40 * static_cast<float>(bot.match.figures[other.player].wins);
        if (bot.is_foe(other) && cost < least) {
            least = cost;
            best = other.player;
        }
    }
    return best;
}

void make_up_mind(Cockpit& bot) {
    Plan& plan = bot.plan;
    const bool is_armed = bot.held != nullptr || bot.ship.rig.wind > 0;
    ++plan.age;
    if (--plan.ticks_left > 0 && plan.is_armed == is_armed && bot.is_foe(bot.world.ships[plan.foe])) {
        return;
    }
    Rng& rng = bot.mind.rng;
    const Skill& skill = bot.skill;
    plan = {.age = plan.is_armed == is_armed ? plan.age : 0, .is_armed = is_armed, .foe = choose_foe(bot)};
    plan.ticks_left = space.ticks(rng.uniform(1.5f, 3));
    plan.range = rng.uniform(skill.nearest, skill.farthest);
    plan.aim_error = rng.within(skill.aim_error);
    plan.hesitation = space.ticks(skill.hesitation * rng.uniform(0.7f, 1.5f));
    plan.feint = rng.chance(skill.feints) ? space.ticks(rng.uniform(0.25f, 0.6f)) : 0;
    plan.guess = space.ticks(rng.uniform(0.02f, 0.5f));
    plan.banks = rng.chance(skill.banks) && bot.world.type(bot.ship).focus == 0;
    plan.roams = rng.chance(0.7f);
    plan.covers = rng.chance(skill.cover);
    plan.shoots = rng.chance(skill.shoots);
}

/// It looks along the cards for a moment, as a player would, and takes any.
void choose_card(Cockpit& bot) {
    const int age = bot.match.phase_age;
    if (bot.ship.hand.taken) {
        return;
    }
    if (age == space.ticks(0.7f) && bot.mind.rng.chance(2.0f / 3)) {
        bot.hold(bot.mind.rng.coin() ? Action::left : Action::right);
    } else if (age > space.ticks(1.5f)) {
        bot.press(Action::fire);
    }
}

void haunt(Cockpit& bot) {
    const Vec2 offset = bot.offset_to(bot.seen(bot.plan.foe).position);
    if (bot.face(offset) < 0.5f && glm::length(bot.ship.body.velocity) < bot.skill.cruise / 2) {
        bot.hold(Action::thrust);
    }
    if (bot.plan.shoots && glm::length(offset) < 0.8f * bot.round.rules.real<"gust_reach">()) {
        bot.hold(Action::fire);
    }
}

void play(Cockpit& bot) {
    make_up_mind(bot);
    if (!bot.ship.alive) {
        return bot.round.is_goals() ? void() : haunt(bot);
    }
    if (defend(bot)) {
        return;
    }
    if (bot.round.is_goals()) {
        play_goals(bot);
    } else {
        play_last_ship(bot);
    }
    // Keeping out of harm takes the helm, and leaves the hands to their work.
    const Command work = std::exchange(bot.command, {});
    const bool must_come_in = bot.will_burn(bot.ship.body.position + 0.4f * bot.ship.body.velocity, 1.5f);
    if (must_come_in) {
        bot.go_to(space.field.centre());
    }
    if (!avoid_harm(bot) && !must_come_in) {
        bot.command = work;
    } else if (work.held.has(bot.holding_button()) || bot.plan.is_armed) {
        bot.hold(bot.holding_button());
    }
}

} // namespace

Skill skill_of(Difficulty level) {
    // clang-format off
    constexpr EnumArray<Difficulty, Skill> skills{{{
        {.reaction = 0.36f, .hesitation = 0.9f, .timing_error = 0.1f, .lapses = 0.19f, .aim_error = radians(13), .lead = 0.2f,
         .banks = 0, .feints = 0, .cover = 0.2f, .shoots = 0.3f, .cruise = 165},
        {.reaction = 0.28f, .hesitation = 0.45f, .timing_error = 0.075f, .lapses = 0.08f, .aim_error = radians(6), .lead = 0.7f,
         .banks = 0.1f, .feints = 0.15f, .cover = 0.4f, .shoots = 0.6f, .cruise = 230},
        {.reaction = 0.22f, .hesitation = 0.25f, .timing_error = 0.05f, .lapses = 0.03f, .aim_error = radians(3), .lead = 1,
         .banks = 0.25f, .feints = 0.3f, .cover = 0.4f, .shoots = 0.9f, .cruise = 270}}}};
    // clang-format on
    return skills[level];
}

Command fly(const Match& match, std::size_t player, const Skill& skill, Mind& mind) {
    if (mind.tick == match.tick) {
        return mind.command;
    }
    look(match, player, mind);
    Cockpit bot{match, match.world().ships[player], skill, mind};
    if (match.phase == Phase::cards) {
        choose_card(bot);
    } else if (match.phase == Phase::playing && match.phase_age >= space.ticks(skill.reaction)) {
        play(bot);
    } else {
        mind.plan = {};
    }
    bot.command.pressed = bot.command.held.without(mind.command.held);
    return mind.command = bot.command;
}

} // namespace kw::duel
