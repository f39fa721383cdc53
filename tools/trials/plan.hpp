// A plan: the rough way through a stage, which a pilot follows. docs/stock-trials.md explains its words.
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
