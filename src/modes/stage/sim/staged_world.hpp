// Crossing's world on a stage: what arrives when, and what its gates, zones and triggers do. A mode adds the
// goal.
#pragma once

#include "modes/stage/sim/layout.hpp"

namespace kw::staging {

namespace event_kind {
using namespace crossing::event_kind;
inline constexpr EventKind gate_passed{"gate", {.rumble = 0.2f}}; ///< `links` counts the gates so far.
inline constexpr EventKind delivered{"delivered", {.rumble = 0.4f}};
inline constexpr EventKind door{"door"}; ///< A fixture has come or gone.
} // namespace event_kind

/// How far one placement has got.
struct Arrival {
    enum class State : std::uint8_t { waiting, here, gone };

    State state = State::waiting;
    bool was_done = false; ///< It has been gone once, though a spare rock comes back.
    int appears_at = 0;    ///< The tick at which its warning ends.
    EntityId id = 0;       ///< The rock or enemy, while it is here. A zone that takes it clears this.
};

struct TriggerState {
    int done = 0;                ///< Placements of its name that are done with.
    bool is_set = false;         ///< A switch that goes off again unsets it.
    std::optional<int> set_at{}; ///< The tick at which it was first set.
};

/// A plain value, as a World is. Its vectors never change size, so copying onto one allocates nothing.
struct StagedWorld {
    crossing::World world;
    SharedStage stage;
    std::shared_ptr<const Layout> layout;
    std::vector<Arrival> arrivals{};      ///< One for each of the layout's placements.
    std::vector<TriggerState> triggers{}; ///< One for each of its triggers.
    std::size_t waves_begun = 0;
    int crowded_out = 0;       ///< Placements that are due, and wait for room on the field.
    bool guarded_lost = false; ///< Something guarded has been destroyed.
};

// staged_world.cpp
/// The stage's first moment. `rules` must be read from the stage's own tuning.
StagedWorld set_stage(const SharedStage& stage, const crossing::Rules& rules, std::size_t players,
                      Events& events);
void place_at_start(const crossing::World& world, crossing::Ship& ship, const Thing& start);
/// One tick. After the world is over, the field drifts on and nothing arrives.
void step(StagedWorld& staged, const Commands& commands, Events& events);
/// The commands without what the stage forbids.
Command allowed(const Stage& stage, Command command);
std::uint64_t hash_of(const StagedWorld& staged);
/// The tick at which something is there. It is empty while its trigger has not been set.
std::optional<int> due_tick(const StagedWorld& staged, const Timing& timing);

// arrivals.cpp
void send_arrivals(StagedWorld& staged, Events& events);
/// Notes the placements that have left the field.
void note_departures(StagedWorld& staged);
/// Whether the goal `clear` waits for it.
bool is_to_be_cleared(const Placement& placement);
/// The rocks and enemies on the field that the goal `clear` waits for.
int work_on_field(const StagedWorld& staged);

// checkpoints.cpp
void pass_gates(StagedWorld& staged, Events& events);
void fill_zones(StagedWorld& staged, Events& events);

} // namespace kw::staging
