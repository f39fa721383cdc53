// Simulating, showing and keeping are apart: only confirmed ticks are kept.
#include "game/session/run_keeper.hpp"
#include "game/session/stored_runs.hpp"
#include "support/catch.hpp"
#include "support/game_driver.hpp"
#include "support/replays.hpp"
#include "support/sessions.hpp"

using namespace kw;
using namespace kw::test;

TEST_CASE("Ticks that are shown and then taken back leave no mark on the replay, the score or the feats") {
    const bool finishes = GENERATE(true, false);
    const Setup setup = stock_setup("pocket");
    const Mode& mode = *setup.mode;
    const Scratch folder;
    Profile profile{folder.path()};
    SavedRuns saved_runs{profile};
    const Replay expected = record_autopilot(setup, 600);
    const std::string name = new_run_name(expected);

    Run confirmed{setup};
    Run shown{setup};
    shown.start_presenting(mode.look(setup.rules_tuning()));
    int wrong_guesses = 0;
    {
        RunKeeper keeper{{profile, saved_runs, stock_launch().calendar}, confirmed, {name, {.setup = setup}}};
        while (confirmed.status().tick < expected.ticks()) {
            for (int tick = 0; tick < 20; ++tick) {
                const Commands commands = confirmed.autopilot();
                confirmed.step(commands);
                keeper.keep_tick(commands);
            }
            // The shown run goes back to what is certain, and guesses ahead again with auto-fire and jumps.
            wrong_guesses += shown.summary() != confirmed.summary() ? 1 : 0;
            shown.restore(confirmed.snapshot());
            for (int tick = 0; tick < 20; ++tick) {
                shown.step(tick % 2 == 0 ? tapped(Action::special) : holding({Action::autofire}));
                shown.present();
            }
        }
        if (finishes) {
            keeper.finish();
        }
    }

    CHECK(wrong_guesses == 30);
    CHECK(shown.assists().autofire);
    const Replay kept = load_run(profile, name).get();
    CHECK(verify(kept) == expected.ending);
    CHECK_FALSE(kept.assists.autofire);
    CHECK(profile.progress().of("pocket").count_of("leap_of_faith") == confirmed.tally().attempts[1].best());
    CHECK(saved_runs.all().size() == (finishes ? 0 : 1));
    REQUIRE(profile.scores().size() == (finishes ? 1 : 0));
    if (finishes) {
        CHECK(profile.scores()[0].points == expected.ending.status.points());
    }
}

TEST_CASE("Practice needs no replay to start from, and keeps nothing") {
    const Setup setup = stock_setup("arcade");
    const Scratch folder;
    Profile profile{folder.path()};
    SavedRuns saved_runs{profile};
    {
        PlaySession session{{profile, saved_runs, stock_launch().calendar},
                            PlaySession::Kind::practice,
                            LiveRun{setup, setup.mode->look(setup.rules_tuning()), {}},
                            {.run = {"", {.setup = setup}}},
                            {}};
        fly(session, 1200);
        session.end();
        CHECK(session.run().status().score > 0);
        CHECK_FALSE(session.taken_from);
    }
    CHECK(profile.scores().empty());
    CHECK(profile.progress() == Progress{});
    CHECK(run_files(folder.path(), ".kwr").empty());
    CHECK(run_files(folder.path(), ".journal").empty());
}
