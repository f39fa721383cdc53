// Blind play: doing nothing, and short loops of presses.
#include "tries.hpp"

#include <fmt/format.h>

namespace kw::prover {
namespace {

/// Two sets of buttons, held in turn. Every player does the same.
struct Loop {
    std::array<Actions, 2> held{};
    std::array<int, 2> ticks{1, 1};
};

constexpr std::array<std::array<int, 2>, 5> rhythms{{{12, 12}, {30, 60}, {72, 18}, {120, 45}, {45, 180}}};

/// Every set of buttons that the stage allows, with at most one of left and right.
std::vector<Actions> chords_of(const Stage& stage) {
    std::vector<Actions> chords{{}};
    if (!stage.forbids("turn")) {
        chords.resize(3);
        chords[1].add(Action::left);
        chords[2].add(Action::right);
    }
    for (const Action action : {Action::thrust, Action::fire, Action::grab}) {
        const std::size_t count = stage.forbids(action_names[action]) ? 0 : chords.size();
        for (std::size_t i = 0; i < count; ++i) {
            chords.push_back(chords[i]);
            chords.back().add(action);
        }
    }
    return chords;
}

/// It plays for a minute, or until bronze is out of reach.
bool earns_a_medal(const Game& start, const Loop& loop) {
    const Stage& stage = start.stage();
    const double bronze = stage.medals ? stage.medals->front() : 60;
    const double seconds = stage.measure() == Measure::time ? std::min(60.0, bronze) : 60;
    Game game = start;
    const auto has_hope = [&] {
        return game.world().tick <= seconds * stage_ticks_per_second &&
               (stage.measure() != Measure::throws || game.throws() <= bronze);
    };
    while (!game.over() && has_hope()) {
        const bool second = game.world().tick % (loop.ticks[0] + loop.ticks[1]) >= loop.ticks[0];
        Commands commands{};
        commands.fill({.held = loop.held.at(second ? 1 : 0)});
        game.step(commands);
    }
    return game.outcome().medal != Medal::none;
}

std::string words_of(const Loop& loop) {
    std::string words;
    for (std::size_t i = 0; i < loop.held.size(); ++i) {
        words += fmt::format("{}{}", i == 0 ? "" : ", ", loop.ticks[i]);
        for (const Action action : every<Action>()) {
            words += loop.held[i].has(action) ? fmt::format(" {}", action_names[action]) : "";
        }
    }
    return words;
}

} // namespace

bool idling_earns_a_medal(const Game& start) {
    return earns_a_medal(start, {});
}

LoopCheck check_loops(const Game& start) {
    LoopCheck check;
    const std::vector<Actions> chords = chords_of(start.stage());
    for (const Actions first : chords) {
        for (const Actions second : chords) {
            for (const auto& rhythm : std::span{rhythms}.first(first == second ? 1 : rhythms.size())) {
                ++check.tried;
                if (const Loop loop{{first, second}, rhythm}; earns_a_medal(start, loop)) {
                    check.winners.push_back(words_of(loop));
                }
            }
        }
    }
    return check;
}

} // namespace kw::prover
