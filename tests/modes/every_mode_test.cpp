// What holds for each mode in the catalogue.
#include "support/allocations.hpp"
#include "support/catch.hpp"
#include "support/listening.hpp"
#include "support/stock.hpp"

#include <set>

using namespace kw;
using namespace kw::test;

namespace {

Setup each_setup() {
    return GENERATE(from_range(every_setup()));
}

Setup with_seed(Setup setup, std::uint64_t seed) {
    setup.seed = seed;
    return setup;
}

Summary piloted(const Setup& setup, int ticks, bool watched = false) {
    Run run{setup};
    Frame frame;
    if (watched) {
        run.start_presenting(setup.mode->look(setup.tuning));
    }
    for (int tick = 0; tick < ticks; ++tick) {
        run.step(run.autopilot());
        run.present();
        if (watched && tick % 50 == 0) {
            run.draw(frame, 0.5f);
        }
    }
    return run.summary();
}

} // namespace

TEST_CASE("A seed decides the game, and watching it changes nothing") {
    const Setup setup = each_setup();
    const Summary first = piloted(with_seed(setup, 7), 3000);
    CHECK(piloted(with_seed(setup, 7), 3000, true) == first);
    CHECK((piloted(with_seed(setup, 8), 3000).hash == first.hash) ==
          setup.mode->has_trials()); // It has its own.
}

TEST_CASE("The autopilot's median game over seeds 1 to 20 reaches level 4", "[slow]") {
    const Setup setup = each_setup();
    const Mode& mode = *setup.mode;
    if (mode.has_trials()) {
        return; // A stage is one level, and the stock ones have their proofs.
    }
    int reached = 0;
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        Run run{with_seed(setup, seed)};
        while (!run.stopped() && run.status().level < 4 && run.status().tick < 600 * mode.ticks_per_second) {
            run.step(run.autopilot());
        }
        reached += run.status().level >= 4 ? 1 : 0;
    }
    INFO(mode.name);
    CHECK(reached > 10);
}

TEST_CASE("Every sound that a mode asks for has a recipe of the right kind", "[slow]") {
    std::set<std::pair<std::string, bool>> recipes;
    for (const Recipe& recipe : stock_recipes()) {
        recipes.emplace(recipe.name, recipe.loop);
    }
    std::set<std::pair<std::string, bool>> asked;
    const Setup setup = each_setup();
    const Mode& mode = *setup.mode;
    Run run{setup};
    run.start_presenting(read_look(stock_tuning()));
    Soundtrack& sound = run.presentation().sound;

    // Played well for a while, and then recklessly.
    for (int tick = 0; tick < 300 * mode.ticks_per_second; ++tick) {
        const Action reckless = tick % 500 == 0 ? Action::special : Action::thrust;
        run.step(tick < 150 * mode.ticks_per_second ? run.autopilot() : tapped(reckless));
        run.present();
        for (const Cue& cue : sound.cues) {
            asked.emplace(cue.sound, false);
        }
        for (const Cue& cue : sound.loops) {
            asked.emplace(cue.sound, true);
        }
        sound.cues.clear();
    }
    CHECK(asked.size() >= 4);
    CHECK(std::ranges::includes(recipes, asked));
}

TEST_CASE("Steady play allocates nothing, per tick or per frame", "[slow]") {
    const Setup setup = each_setup();
    const Mode& mode = *setup.mode;
    const std::size_t at_launch = allocations();
    Run run{setup};
    run.start_presenting(read_look(stock_tuning()));
    Frame frame;
    run.draw(frame, 1);
    const std::size_t before = allocations();
    REQUIRE(before > at_launch);
    for (int tick = 0; tick < 200 * mode.ticks_per_second; ++tick) {
        run.step(run.autopilot());
        run.present();
        if (tick % 10 == 0) {
            run.draw(frame, 0.5f);
        }
    }
    CHECK(allocations() == before);
    CHECK((mode.has_trials() ? run.status().score > 0 : run.status().level > 1));
}
