// A trial: a stage, with its goal to be met before something goes wrong.
#pragma once

#include "modes/stage/sim/staged_world.hpp"

namespace kw::trials {

namespace event_kind {
using namespace staging::event_kind;
inline constexpr EventKind trial_won{"won", {.rumble = 0.5f}};
inline constexpr EventKind trial_failed{"failed"}; ///< `name` says why.
} // namespace event_kind

enum class Mishap : std::uint8_t {
    none,
    ship_lost,
    guarded_lost,
    out_of_time,
    out_of_throws,
    out_of_rocks,
    last = out_of_rocks
};
inline constexpr EnumArray<Mishap, std::string_view> mishap_names{
    {"", "ship_lost", "guarded_lost", "out_of_time", "out_of_throws", "out_of_rocks"}};

/// A plain value, so that a copy is a snapshot.
struct Trial {
    staging::StagedWorld staged;
    std::array<Actions, max_players> held{}; ///< Each player's buttons in the last tick.
    int still_for = 0; ///< Ticks for which no throw has been left, and nothing has flown.
    Mishap mishap = Mishap::none;
    int ticks = 0;  ///< Ticks that the try has lasted. These two stop when it ends.
    int throws = 0; ///< Throws by all the players.

    const crossing::World& world() const { return staged.world; }
    const Stage& stage() const { return *staged.stage; }
};

Trial start(const SharedStage& stage, const crossing::Rules& rules, Events& events);

/// One tick. A press counts as being held, and only that, so that a script can hold any run exactly.
void step(Trial& trial, const Commands& commands, Events& events);

/// The gates, deliveries, targets or things to clear that the goal still needs. It is 0 for a goal of time
/// alone.
int work_left(const Trial& trial);

/// The try so far, in the stage's measure. A time is to the hundredth of a second.
double result_so_far(const Trial& trial);

std::uint64_t hash_of(const Trial& trial);

} // namespace kw::trials
