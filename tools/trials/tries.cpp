#include "tries.hpp"

namespace kw::prover {

Try fly_plan(const Game& start, const Plan& plan, const Flying& flying) {
    Game game = start;
    const std::size_t players = game.stage().players();
    std::vector<Pilot> pilots;
    for (std::size_t player = 0; player < players; ++player) {
        pilots.emplace_back(game, plan, player, flying.hand, flying.seed * max_players + player);
    }
    while (!game.over() && game.world().tick < crossing::space.ticks(flying.seconds)) {
        Commands commands{};
        for (std::size_t player = 0; player < players; ++player) {
            commands[player] = pilots[player].command(players == 2 ? &pilots[1 - player] : nullptr);
        }
        if (flying.watch) {
            flying.watch(game, pilots, commands);
        }
        game.step(commands);
    }
    return {game.outcome(), game.remaining(), game.mishap()};
}

std::vector<Outcome> sample(const Game& start, const Plan& plan, const Hand& hand, int count) {
    std::vector<Outcome> outcomes;
    outcomes.reserve(static_cast<std::size_t>(count));
    for (int i = 0; i < count; ++i) {
        outcomes.push_back(fly_plan(start, plan, {hand, 1000 + static_cast<std::uint64_t>(i)}).outcome);
    }
    std::ranges::stable_sort(outcomes, [&](const Outcome& a, const Outcome& b) {
        return a.result && (!b.result || start.stage().beats(*a.result, *b.result));
    });
    return outcomes;
}

} // namespace kw::prover
