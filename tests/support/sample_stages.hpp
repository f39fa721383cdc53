#pragma once

#include "game/run/parcel.hpp"

#include <fmt/format.h>

namespace kw::test {

/// A gate straight ahead, which thrust passes in about a second. So the result is decided by how long the
/// player waits, and a try in which they never thrust fails after 6 s. `more` goes among the top's fields.
inline std::string dash_text(std::string_view title = "Dash", std::string_view more = "", int gate_x = 300) {
    return fmt::format(R"(title = "{}"
goal = "gates"
time = 6
medals = {{ bronze = 5, silver = 3, gold = 2 }}
start = {{ x = 200, y = 324, angle = 0 }}
{}

[[gates]]
from = [{}, 250]
to = [{}, 400]
)",
                       title, more, gate_x, gate_x);
}

inline SharedStage dash(std::string_view title = "Dash", std::string_view more = "", int gate_x = 300) {
    return read_stage(dash_text(title, more, gate_x), "dash");
}

inline constexpr std::string_view dash_proof = R"(proof = "400 thrust")";

/// Commands that wait for so many ticks, and then thrust.
inline Script dash_after(int ticks) {
    return {fmt::format("{}\n400 thrust", ticks), "dash", {}};
}

} // namespace kw::test
