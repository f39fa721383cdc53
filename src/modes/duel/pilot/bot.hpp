// Duel's bots. A bot sees its foes as they were a moment ago, and works only a player's controls.
#pragma once

#include "modes/duel/pilot/routes.hpp"
#include "modes/duel/sim/match.hpp"

namespace kw::duel {

/// How well a bot plays. Times are in seconds.
struct Skill {
    float reaction;      ///< How old all that it knows of its foes is, and a throw before it notices it.
    float hesitation;    ///< About the least time for which it holds a rock.
    float timing_error;  ///< Standard deviation of its press for a catch.
    float lapses;        ///< Chance that it does not try to catch a throw.
    float aim_error;     ///< The most by which a throw or a shot is off, in radians.
    float lead;          ///< Share of a foe's motion that it allows for.
    float banks;         ///< Chance that it banks a throw that could go straight.
    float feints;        ///< Chance that it aims, and then waits for the foe to press too soon.
    float cover;         ///< Chance that it takes cover from a foe who has a rock.
    float shoots;        ///< Chance that it uses its gun, each time that it makes up its mind.
    float cruise;        ///< The speed at which it likes to fly, in field units a second.
    float nearest = 380; ///< It sets out to throw from somewhere between these distances, in field units.
    float farthest = 700;
    bool catches = true; ///< These two are off only in the benchmark, to see what a dull player gets.
    bool fetches = true;
};

Skill skill_of(Difficulty level);

/// What anyone can see of a ship.
struct Sighting {
    Vec2 position{};
    Vec2 velocity{};
    float angle = 0;
    bool armed = false; ///< It holds a rock, is winding up a charge, or is a bat with a rock in reach.
    bool charging = false;
    bool open = false; ///< It has missed, and cannot catch yet.
};

/// A throw or a charge that is coming at the bot.
struct Incoming {
    EntityId id = 0;  ///< The throw's chain, or the ram.
    int seen_for = 0; ///< Ticks for which it has been on course.
    float error = 0;  ///< How early the press will be, in seconds.
    bool lapse = false;
    bool pressed = false;
    std::optional<float> escape{}; ///< The heading that it dodges along.
};

/// What a bot has made up its mind to do, for a few seconds or until its hands fill or empty.
struct Plan {
    int ticks_left = 0;
    int age = 0; ///< Ticks since it was made.
    bool is_armed = false;
    std::size_t foe = 0;
    float range = 0;               ///< How near it comes before it throws, in field units.
    float aim_error = 0;           ///< Radians.
    int hesitation = 0;            ///< The age before which it does not throw.
    int feint = 0;                 ///< Ticks for which it will still hold a throw that is aimed.
    int guess = 0;                 ///< Ticks until it presses, against a foe who is too near to react to.
    std::optional<Vec2> station{}; ///< A place that it is flying to, with a clear view of its mark.
    bool roams = false;            ///< It keeps moving while it waits for a throw.
    bool banks = false;
    bool covers = false;
    bool shoots = false;
};

/// All that one bot remembers. It starts afresh if a tick has passed without it.
struct Mind {
    int tick = -2;     ///< The match's tick when it last flew.
    Command command{}; ///< What it did then.
    Rng rng{};
    std::array<std::array<Sighting, max_players>, 64> sightings{}; ///< By tick, round and round.
    Incoming threat{};
    Plan plan{};
    EntityId fetched = 0; ///< The rock that it is going for.
    int fetched_for = 0;  ///< Ticks for which it has.
    EntityId shunned = 0; ///< A rock that it has given up on.
    Routes routes{};
};
using Minds = std::array<Mind, max_players>;

/// Asking again in the same tick gives the same command.
Command fly(const Match& match, std::size_t player, const Skill& skill, Mind& mind);

inline Command bot_of(const Match& match, std::size_t player, Difficulty level, Minds& minds) {
    return fly(match, player, skill_of(level), minds[player]);
}

} // namespace kw::duel
