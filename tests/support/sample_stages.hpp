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

/// Ten minutes among fixtures and rocks that come back, for the tests that every mode must pass.
inline SharedStage busy_stage() {
    static const SharedStage stage = read_stage(R"(goal = "survive"
time = 600
bumpers = [{ x = 300, y = 200, slide = [0, 200] }]
walls = [{ from = [800, 150], to = [900, 400], spin = 20 }]
rocks = [{ x = 576, y = 324, count = 6, formation = "ring", radius = 260, velocity = [0, 30], role = "spare" },
         { x = 760, y = 324 }]
)",
                                                "busy");
    return stage;
}

inline constexpr std::string_view dash_proof = R"(proof = "400 thrust")";

/// Commands that wait for so many ticks, and then thrust.
inline Script dash_after(int ticks) {
    return {fmt::format("{}\n400 thrust", ticks), "dash", {}};
}

} // namespace kw::test
