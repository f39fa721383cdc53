// Stages and runs for the tests of sharing.
#pragma once

#include "engine/core/rng.hpp"
#include "game/share/link.hpp"
#include "support/stock.hpp"

#include <fmt/format.h>

namespace kw::test {

inline Script script_from(std::string_view text, std::size_t players = 1) {
    return {text, "test", {players, stage_ticks_per_second}};
}

/// A stage with a comment, and this many things at scattered places.
inline SharedStage scattered_stage(int things, const std::string& proof = "",
                                   std::string_view title = "Scatter") {
    std::string text =
        fmt::format("# A first try.\ntitle = \"{}\"\nstart = {{ x = 60, y = 60 }}  # A corner.\n", title);
    text += proof.empty() ? "" : fmt::format("proof = \"\"\"\n{}\"\"\"\n", proof);
    Rng rng{7};
    for (int i = 0; i < things; ++i) {
        const std::array numbers{rng.between(200, 1100), rng.between(150, 600), rng.between(-99, 99),
                                 rng.between(-99, 99)};
        text += fmt::format("\n[[rocks]]\nx = {}\ny = {}\nvelocity = [{}, {}]\n", numbers[0], numbers[1],
                            numbers[2], numbers[3]);
    }
    return read_stage(text, "test");
}

/// Every stick, aim and button is random in every tick, so it cannot be packed.
inline Script noisy_script(int ticks, std::size_t players = 1) {
    Rng rng{3};
    Script script = script_from("", players);
    for (int tick = 0; tick < ticks; ++tick) {
        Commands commands{};
        for (Command& command : std::span{commands}.first(players)) {
            command.held.bits = static_cast<std::uint16_t>(rng.between(0, (1 << count_of<Action>)-1));
            command.stick_x = static_cast<std::int8_t>(rng.between(-127, 127));
            command.stick_y = static_cast<std::int8_t>(rng.between(-127, 127));
            command.aim = static_cast<std::int16_t>(rng.between(-1, Command::aim_steps - 1));
        }
        script.add_tick(commands);
    }
    return script;
}

} // namespace kw::test
