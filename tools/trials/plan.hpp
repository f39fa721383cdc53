// A plan: the rough way through a stage, which a pilot follows.
//
// A line of a plan is steps with semicolons between them:
//
//     until 1: catch 250 480; stop 390 335; throw 70 335; fly 560 335 300
//
// "until 2:" repeats the line until only two of the goal's things are left, and "until NAME:" until that
// trigger is set. "p2" gives the line to the second player.
//
//     fly X Y SPEED           Flies through a point
//     pass X Y SPEED          Flies toward a point until a gate is passed
//     stop X Y                Stops at a point
//     abreast Y               Stops level with the nearest target
//     close DISTANCE          Closes on the nearest target
//     catch [X Y]             Fetches the rock nearest to a point, or to the ship
//     receive                 Waits for a rock that is thrown to it
//     face DEGREES            Turns its nose
//     aim X Y                 Turns its aiming arrows to a point
//     throw X Y               Throws or charges at a point
//     hit [X Y]               Throws or charges at the target nearest to a point
//     swing X Y               Bats a rock toward a point
//     kick X Y SPEED          Throws so as to recoil toward a point
//     shoot [X Y]             Shoots the nearest target until it is gone
//     snipe X Y               Shoots whatever comes near a point
//     fire, cease             Holds the gun's button, or lets it go
//     burn, coast             Holds the thrust, or lets it go
//     wait SECONDS            Waits for that long
//     at SECONDS [PERIOD]     Waits for the clock
//     meet                    Waits for its partner's "meet"
//
// A pilot steers back toward its waypoints and aims each throw afresh, but it never dodges.
#pragma once

#include "engine/core/enum_array.hpp"
#include "engine/core/vec.hpp"

#include <optional>
#include <string>
#include <vector>

namespace kw::prover {

// clang-format off
enum class Verb : std::uint8_t {
    fly, pass, stop, abreast, close, face, catch_rock, receive, aim, throw_rock, hit, kick, swing, shoot, snipe,
    wait, at, meet, hold_fire, drop_fire, hold_thrust, drop_thrust, last = drop_thrust
};
// clang-format on

struct VerbForm {
    std::string_view name;
    std::size_t needed = 0; ///< How many figures it must have.
    /// For each figure that it may have, the usual size of a change by the search. With 0 it is left alone.
    std::vector<float> strides{};
};

const VerbForm& form_of(Verb verb);

struct Step {
    Verb verb = Verb::wait;
    std::vector<float> figures{};

    Vec2 point() const { return {figures.at(0), figures.at(1)}; }
};

/// One line of a plan. With a condition it is repeated until that holds, and without one it is flown once.
struct Leg {
    std::size_t player = 0;
    std::optional<int> remaining{}; ///< The leg ends when no more than this remains of the goal.
    std::string trigger{};          ///< The leg ends when this trigger is set.
    std::vector<Step> steps{};

    bool repeats() const { return remaining || !trigger.empty(); }
};

using Plan = std::vector<Leg>;

/// Throws Failure at a word that it does not know.
Plan read_plan(std::string_view text);
std::string text_of(const Plan& plan);

} // namespace kw::prover
