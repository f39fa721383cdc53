// Medals, feats, figures, twists and races, with no menu.
#include "game/replay/format.hpp"
#include "support/game_driver.hpp"
#include "support/sessions.hpp"

#include <set>

using namespace kw;
using namespace kw::test;

namespace {

/// Jumps about in Pocket until the run ends or earns Leap of faith.
void leap(PlaySession& session) {
    for (int tick = 0; tick < 40; ++tick) {
        const Commands commands = tick % 2 == 0 ? tapped(Action::special) : Commands{};
        if (session.seats()[0] == Seat::normal_bot) {
            session.live.run.step(commands); // The session would fly its own way.
        } else {
            session.step(commands);
        }
    }
    session.step({});
}

} // namespace

TEST_CASE("A medal takes its score exactly, and no tuned or twisted run earns one") {
    for (const Setup& setup : every_setup()) {
        if (setup.mode->medals.empty()) {
            continue;
        }
        const MedalScores needed = setup.mode->medals.at(static_cast<std::size_t>(setup.rules - 1));
        CHECK((0 < needed[0] && needed[0] < needed[1] && needed[1] < needed[2]));
        Score score{
            .mode = std::string{setup.mode->name}, .assists = {true, true, false}, .rules = setup.rules};
        for (std::size_t rank = 0; rank < needed.size(); ++rank) {
            score.points = needed[rank] - 1;
            CHECK(medal_for(score) == static_cast<Medal>(rank));
            ++score.points;
            CHECK(medal_for(score) == static_cast<Medal>(rank + 1));
        }
        score.assists.tuned = true;
        CHECK(medal_for(score) == Medal::none);
    }
    CHECK(medal_for({.mode = "crossing", .points = INT32_MAX, .difficulty = Difficulty::easy}) ==
          Medal::silver);
    CHECK(medal_for({.mode = "belt", .points = INT32_MAX, .daily = true, .rules = 2}) == Medal::none);
    CHECK(medal_for({.mode = "belt", .points = INT32_MAX, .daily = true, .rules = 1}) == Medal::gold);
}

TEST_CASE("Scores from before there were medals earn them at the first launch") {
    const Scratch folder;
    Profile{folder.path()}.enter_score(
        {.run = "old", .mode = "belt", .points = find_mode("belt").medals[0][1], .date = date_of({})});
    REQUIRE_FALSE(exists(folder / "progress.toml"));
    { const GameDriver driver{stock_launch(), folder.path()}; }
    CHECK(Profile{folder.path()}.progress().of("belt").medal == Medal::silver);
}

TEST_CASE("A feat is on the disk as soon as it is earned, with aids too, but not when tuned or piloted") {
    const std::string_view how = GENERATE("plainly", "with aids", "tuned", "piloted", "in practice");
    const Scratch folder;
    Profile profile{folder.path()};
    profile.change_settings({.autofire = how == "with aids", .game_speed = how == "with aids" ? 0.5f : 1});
    Launch launch = how == "tuned" ? stock_launch({"pocket.lives=9"}) : stock_launch();
    launch.autopilot = how == "piloted";
    Sessions sessions{launch, profile};
    auto session = sessions.start({&find_mode("pocket")}, {});
    if (how == "in practice") {
        ReplayViewer viewer = sessions.view(session->keeper->replay(), {}, {});
        session = sessions.practise(viewer);
    }
    leap(*session);
    REQUIRE(session->run().tally().attempts[1].best() == 10);

    INFO(how);
    const bool earns = how == "plainly" || how == "with aids";
    CHECK((session->keeper ? session->keeper->new_feats().size() : 0) == (earns ? 1 : 0));
    CHECK(Profile{folder.path()}.progress().of("pocket").count_of("leap_of_faith") == (earns ? 10 : 0));
    session->end();
    CHECK(profile.progress().of("pocket").count_of("leap_of_faith") == (earns ? 10 : 0));
}

TEST_CASE("A run counts once, whether it is continued, killed, restored from a backup or watched") {
    const Mode& arcade = find_mode("arcade");
    const Scratch folder;
    const Scratch backup;
    const auto launched = [&](auto act) {
        Profile profile{folder.path()};
        Sessions sessions{stock_launch(), profile};
        act(sessions, profile);
        return profile.progress().of("arcade").lifetime();
    };
    std::int64_t points = 0;
    const auto play_on = [&](int ticks, bool to_the_end) {
        return launched([&](Sessions& sessions, Profile& profile) {
            const auto session = resume(sessions, profile, arcade);
            fly(*session, ticks);
            points = std::max(points, session->run().status().points());
            if (to_the_end) {
                session->end();
                ReplayViewer viewer = sessions.view(session->keeper->replay(), {}, {});
                viewer.seek(viewer.timeline.end());
                viewer.work();
            }
        });
    };
    launched([&](Sessions& sessions, Profile& /*profile*/) {
        const auto session = sessions.start({&arcade}, {});
        fly(*session, 1200);
        copy_folder(folder.path(), backup.path()); // What a kill would leave.
    });
    CHECK(play_on(1200, false).seconds == 20);
    const Lifetime finished = play_on(1200, true);
    CHECK(finished == Lifetime{1, 0, 30, points, points});

    // The finished replay has gone, so nothing but the progress file knows this journal.
    std::filesystem::remove_all(folder / "replays");
    copy_folder(backup / "replays", folder / "replays");
    CHECK(play_on(240, false) == finished);
    const Lifetime at_last = play_on(3360, true);
    CHECK(at_last == Lifetime{1, 0, 40, points, points});
}

TEST_CASE("Each day of a week has its own twist, which changes the game and travels with the replay") {
    for (const Mode* mode :
         std::array{&find_mode("crossing"), &find_mode("expedition"), &find_mode("belt")}) {
        std::set<std::string_view> seen;
        for (std::uint64_t seed = 20300701; seed < 20300708; ++seed) {
            Setup setup = latest_setup(mode->name, seed);
            setup.choose_daily_twist();
            seen.insert(setup.twist().value().name);
            CHECK(setup.played_tuning().fingerprint(mode->name) !=
                  setup.rules_tuning().fingerprint(mode->name));
            CHECK_FALSE(is_tuned(setup));
            CHECK(score_of({"", {.setup = setup}}, "", {}).assists.tuned); // It was not played on its day.
            ++setup.seed;
            CHECK(is_tuned(setup));
        }
        CHECK(seen.size() == 7);
    }

    const Scratch folder;
    Profile profile{folder.path()};
    Sessions sessions{stock_launch(), profile};
    const auto session = sessions.start({&find_mode("crossing"), 1, true}, {});
    fly(*session, 1200);
    session->end();
    const Replay replay = decode_replay(encode_replay(session->keeper->replay()));
    CHECK(replay.setup.twist()->title == "Long arm"); // 4 July 2030 is a Thursday.
    CHECK(verify(replay) == session->run().summary());
    CHECK(score_of({"", replay}, "", {}).table().league == League::daily);
    CHECK(streak_of(profile.progress(), sessions.today()).days == 1);
}

TEST_CASE("A ghost flies its own replay, and changes nothing in the race") {
    const Mode& mode = *GENERATE(from_range(scored_modes()));
    Profile profile{std::nullopt};
    Sessions sessions{stock_launch({"belt.rocks=3000"}), profile};
    const auto first = sessions.start({&mode}, {});
    fly(*first, 400);
    const std::int64_t score = first->run().status().points();
    fly(*first, 100);

    const auto race =
        sessions.start({.mode = &mode, .ghost = std::make_shared<const Replay>(first->keeper->replay())}, {});
    Run alone{first->run().setup()};
    for (int tick = 0; tick < 400; ++tick) {
        race->step(holding({Action::left}));
        alone.step(holding({Action::left}));
    }
    INFO(mode.name);
    CHECK(race->run().summary() == alone.summary());
    CHECK(race->ghost->lead_of(race->run()) == alone.status().points() - score);

    Frame frame;
    race->live.draw(frame);
    const std::pair before{frame.field.segments.size(), frame.canvas.pixels};
    race->ghost->draw(race->run(), {Seat::remote}, 1, frame); // Only a local player's ship has a ghost.
    CHECK((before == std::pair{frame.field.segments.size(), frame.canvas.pixels}));
    race->ghost->draw(race->run(), race->seats(), 1, frame);
    CHECK((mode.scrolls || before != std::pair{frame.field.segments.size(), frame.canvas.pixels}));
}

TEST_CASE("A score says whether its run was won, also when it is read again") {
    const Scratch folder;
    Profile profile{folder.path()};
    Sessions sessions{stock_launch({"crossing.first_wave=19", "crossing.head_start=24"}), profile};
    for (const bool wins : {false, true}) {
        const auto session =
            sessions.start({.mode = &find_mode("crossing"), .difficulty = Difficulty::easy}, {});
        for (int second = 0; second < 300 && (wins || session->run().status().score == 0); ++second) {
            fly(*session, 120);
        }
        session->end();
        REQUIRE(session->run().status().won == wins);
        const std::vector<Score> stored = Profile{folder.path()}.scores();
        const auto score = std::ranges::find(stored, session->score().run, &Score::run);
        REQUIRE(score != stored.end());
        CHECK(score->won == wins);
    }
}
