// The stock trials. `kirkwood-trials` makes their proofs, and checks them more widely: see
// docs/balance.md.
#include "modes/stage/stock.hpp"

#include "game/run/run.hpp"
#include "support/catch.hpp"

#include <set>

namespace kw {
namespace {

/// Plays until the try ends, or for this many ticks. `commands_at` gives the commands for a tick.
Outcome play_stock_trial(const SharedStage& stage, int ticks, const auto& commands_at) {
    Setup setup{.mode = &find_mode("trials")};
    setup.choose(stage);
    Run run{setup};
    for (int tick = 0; tick < ticks && !run.status().over; ++tick) {
        run.step(commands_at(tick));
    }
    return run.simulation().results(run.status()).outcome.value_or(Outcome{});
}

Script proof_of(const Stage& stage) {
    return stage.proof.value_or(Script{"", "no proof", {}});
}

/// The ticks after which a try can earn no medal, or else a minute.
int ticks_with_hope(const Stage& stage) {
    const double bronze = stage.medals.value_or(MedalResults{}).front();
    return static_cast<int>((stage.measure() == Measure::time ? bronze : 60) * stage_ticks_per_second) + 1;
}

/// The fewest ticks between two changes of one of a player's controls. Turning is one control.
int quickest_change(const Script& script, std::size_t player) {
    const auto controls_at = [&](int tick) {
        const Command command = script.at(tick)[player];
        const auto down = [&](Action action) { return command.held.has(action) ? 1 : 0; };
        return std::array{command.stick_x + 1000 * down(Action::left) + 2000 * down(Action::right),
                          down(Action::thrust), down(Action::fire), down(Action::grab)};
    };
    std::array<int, 4> before{};
    std::array<int, 4> changed_at{-1000, -1000, -1000, -1000};
    int quickest = 1000;
    for (int tick = 0; tick < script.ticks(); ++tick) {
        const std::array<int, 4> now = controls_at(tick);
        for (std::size_t i = 0; i < now.size(); ++i) {
            if (std::exchange(before[i], now[i]) != now[i]) {
                quickest = std::min(quickest, tick - std::exchange(changed_at[i], tick));
            }
        }
    }
    return quickest;
}

} // namespace

TEST_CASE("There are five sets of eight trials, and each after the tutorial has two for two players") {
    REQUIRE(trial_sets().size() == 5);
    std::set<std::string> titles;
    for (const StageSet& set : trial_sets()) {
        CAPTURE(set.title);
        CHECK(set.names.size() == 8);
        const auto for_two = std::ranges::count(
            set.names, std::size_t{2}, [](const std::string& name) { return stock_stage(name)->players(); });
        CHECK(for_two == (&set == trial_sets().data() ? 0 : 2));
        for (const std::string& name : set.names) {
            CHECK(titles.insert(stock_stage(name)->title).second);
            CHECK_FALSE(stock_stage(name)->hint.empty());
        }
    }
}

TEST_CASE("The stock trials show every goal, measure, fixture, kind of wall and ship") {
    std::set<Goal> goals;
    std::set<Measure> measures;
    std::set<Sort> sorts;
    std::set<std::string> kinds;
    for (const std::string_view name : stock_trial_names()) {
        const SharedStage stage = stock_stage(name);
        goals.insert(stage->goal);
        measures.insert(stage->measure());
        for (const Thing& thing : stage->things) {
            sorts.insert(thing.sort);
            kinds.insert(thing.kind);
        }
    }
    CHECK(goals.size() == static_cast<std::size_t>(Goal::last_ship));
    CHECK(measures.size() == static_cast<std::size_t>(Measure::last) + 1);
    CHECK(sorts.size() == static_cast<std::size_t>(Sort::last) + 1);
    for (const char* kind :
         {"solid", "fence", "net", "live", "skiff", "crab", "bat", "flail", "turret", "ram"}) {
        CAPTURE(kind);
        CHECK(kinds.contains(kind));
    }
}

TEST_CASE("Each stock trial's proof earns gold, with room to spare") {
    for (const std::string_view name : stock_trial_names()) {
        CAPTURE(name);
        const SharedStage stage = stock_stage(name);
        const Script proof = proof_of(*stage);
        const Outcome outcome =
            play_stock_trial(stage, proof.ticks(), [&](int tick) { return proof.at(tick); });
        CHECK(outcome.medal == Medal::gold);

        const auto [bronze, silver, gold] = stage->medals.value_or(MedalResults{});
        CHECK(stage->beats(gold, silver));
        CHECK(stage->beats(silver, bronze));
        // A count of throws is too small to have a share to spare.
        if (stage->measure() == Measure::time) {
            CHECK(gold >= 1.2 * outcome.result.value_or(gold));
        } else if (stage->measure() == Measure::score) {
            CHECK(gold <= 0.85 * outcome.result.value_or(gold));
        }
    }
}

TEST_CASE("No control in a stock trial's proof changes more often than every 100 ms") {
    for (const std::string_view name : stock_trial_names()) {
        CAPTURE(name);
        const SharedStage stage = stock_stage(name);
        for (std::size_t player = 0; player < stage->players(); ++player) {
            const int quickest = quickest_change(proof_of(*stage), player);
            CHECK(quickest >= stage_ticks_per_second / 10);
            CHECK(quickest < 1000); // Every player does something.
        }
    }
}

TEST_CASE("Doing nothing earns no medal in any stock trial") {
    for (const std::string_view name : stock_trial_names()) {
        CAPTURE(name);
        const SharedStage stage = stock_stage(name);
        CHECK(play_stock_trial(stage, ticks_with_hope(*stage), [](int) { return Commands{}; }).medal ==
              Medal::none);
    }
}

TEST_CASE("Mashing the buttons earns no medal beyond the first set") {
    // Two of the loops that `kirkwood-trials loops` tries. The trials take them in turn, to keep this quick.
    const std::array loops{
        Script{"72 right fire grab p2:right p2:fire p2:grab\n18 thrust p2:thrust", "loop", {2}},
        Script{"30 left grab p2:left p2:grab\n60 thrust fire p2:thrust p2:fire", "loop", {2}}};
    std::size_t turn = 0;
    for (const StageSet& set : trial_sets().subspan(1)) {
        for (const std::string& name : set.names) {
            CAPTURE(name);
            const SharedStage stage = stock_stage(name);
            const Script& loop = loops.at(turn++ % loops.size());
            const auto commands_at = [&](int tick) { return loop.at(tick % loop.ticks()); };
            CHECK(play_stock_trial(stage, ticks_with_hope(*stage), commands_at).medal == Medal::none);
        }
    }
}

} // namespace kw
