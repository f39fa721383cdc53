// What the replays can prove comes back, nothing else does, and starting afresh is for good.
#include "app/output.hpp"
#include "game/session/fresh_start.hpp"
#include "game/session/stored_runs.hpp"
#include "support/game_driver.hpp"
#include "support/replays.hpp"
#include "support/sessions.hpp"

#include <fmt/ranges.h>

using namespace kw;
using namespace kw::test;
namespace fs = std::filesystem;

namespace {

/// The game's storage, opened as at a launch.
struct Launched {
    explicit Launched(const Scratch& folder, std::uint64_t seed = 1)
        : profile(folder.path()),
          sessions({.setup = stock_setup("arcade", seed), .calendar = stock_launch().calendar}, profile) {}

    std::string notices() { return fmt::format("{}", fmt::join(profile.folder.take_notices(), "\n")); }
    Score play_arcade(int ticks) { return play_and_end(sessions, {&find_mode("arcade")}, ticks); }

    /// Ten jumps in Pocket earn a feat.
    void earn_leap_of_faith() {
        const auto session = sessions.start({&find_mode("pocket")}, {});
        fly(*session, 200);
        for (int tick = 0; tick < 40; ++tick) {
            session->step(tick % 2 == 0 ? tapped(Action::special) : Commands{});
        }
        session->end();
        REQUIRE(profile.progress().of("pocket").count_of("leap_of_faith") == 10);
    }

    Profile profile;
    Sessions sessions;
};

std::vector<Score> sorted_by_run(std::vector<Score> scores) {
    std::ranges::sort(scores, {}, &Score::run);
    std::ranges::for_each(scores, [](Score& score) { score.recovered = false; });
    return scores;
}

} // namespace

TEST_CASE("After an old backup is put back, what the replays can prove returns, under the last name used") {
    const Scratch folder;
    const Scratch backup;
    std::vector<Score> scores;
    Progress progress;
    {
        Launched game{folder};
        game.profile.change_settings({.name = "Zoë"});
        game.play_arcade(600);
        copy_folder(folder.path(), backup.path());
        game.play_arcade(1200);
        game.earn_leap_of_faith();
        play_and_end(game.sessions, {.mode = &find_mode("arcade"), .daily = true}, 900);
        scores = sorted_by_run(game.profile.scores());
        progress = game.profile.progress();
    }
    const std::string file = GENERATE("scores.toml", "progress.toml");
    write_output(folder / file, contents(backup / file));
    {
        Launched game{folder};
        recover(game.sessions);
        CHECK_THAT(game.notices(), mentions(file == "scores.toml" ? "Scores that were missing"
                                                                  : "Progress that was missing"));
    }
    Launched later{folder};
    CHECK(sorted_by_run(later.profile.scores()) == scores);
    CHECK(later.profile.progress() == progress);
    recover(later.sessions);
    CHECK(later.notices().empty());
}

TEST_CASE("A replay that is all that is left of a score is not pruned before it has been recovered") {
    const Scratch folder;
    const Score best = Launched{folder}.play_arcade(2400);
    fs::remove(folder / GENERATE("scores.toml", "progress.toml"));

    Launched game{folder, 2}; // It goes straight into play, where there is no time to recover.
    for (int run = 0; run < 25; ++run) {
        game.play_arcade(400);
    }
    recover(game.sessions);
    CHECK(standings(game.profile.scores(), best.table()).at(0).run == best.run);
    CHECK(game.profile.progress().of("arcade").lifetime().best == best.points);
}

TEST_CASE("A stored run that claims a false score counts only for what its commands give") {
    const std::string mode = GENERATE("arcade", "endless");
    const std::string kind = GENERATE("unfinished", "over", "replay");
    Replay replay = record_autopilot(latest_setup(mode), 1200);
    const Summary truth = replay.ending;
    Status& claimed = replay.ending.status;
    claimed.score = 9'999'999;
    claimed.best = claimed.best ? std::optional{claimed.score} : std::nullopt;
    claimed.over = kind == "over";

    const Scratch folder;
    const std::string name = new_run_name(replay);
    make_folder(folder / "replays");
    if (kind == "replay") {
        write_output(replay_path(folder.path(), name), encode_replay(replay));
    } else {
        write_journal(journal_path(folder.path(), name), replay);
    }
    Launched game{folder};
    CHECK(game.profile.scores().empty());
    CHECK(game.profile.progress() == Progress{});
    recover(game.sessions);

    CHECK_THAT(game.notices(), mentions("claimed 9,999,999 points"));
    CHECK(game.profile.progress().of(mode).lifetime().points == truth.status.points());
    CHECK(game.profile.progress().of(mode).medal == Medal::none);
    CHECK(game.profile.scores().size() == (kind == "replay" || mode == "endless" ? 1 : 0));
    for (const Score& score : game.profile.scores()) {
        CHECK(score.points == truth.status.points());
    }
    CHECK(verify(load_run(game.profile, name).get()) == truth);
    CHECK(game.sessions.saved_runs.all().size() == (kind == "replay" ? 0 : 1));
}

TEST_CASE("A stored run whose hashes are not its own counts for nothing, and is kept") {
    Replay replay = record_autopilot(stock_setup(), 1200);
    ++replay.hashes[3];
    const Scratch folder;
    const Path path = journal_path(folder.path(), new_run_name(replay));
    write_journal(path, replay);
    const std::string bytes = contents(path);
    Launched game{folder};
    recover(game.sessions);
    CHECK_THAT(game.notices(), mentions("does not verify") && mentions("unproved-1"));
    CHECK(contents(Path{path} += ".unproved-1") == bytes);
    CHECK(game.profile.progress() == Progress{});
    CHECK(game.sessions.saved_runs.all().empty());
}

TEST_CASE("A kill between game over and filing, or between a run's replay and its score, loses nothing") {
    const Replay replay = record(stock_setup(), 100'000, [](const Run& /*run*/) {
        return holding({Action::thrust, Action::fire});
    });
    REQUIRE(replay.ending.status.over);
    const Scratch folder;
    const std::string name = new_run_name(replay);
    write_journal(journal_path(folder.path(), name), replay);
    if (GENERATE(false, true)) {
        write_output(replay_path(folder.path(), name), encode_replay(replay));
    }
    Launched game{folder};
    recover(game.sessions);
    CHECK(game.sessions.saved_runs.all().empty());
    CHECK(Profile{folder.path()}.scores().at(0).points == replay.ending.status.score);
    CHECK(verify(load_replay(replay_path(folder.path(), name))) == replay.ending);
    CHECK(run_files(folder.path(), ".journal").empty());
}

TEST_CASE("After a fresh start nothing comes back from a replay, a sync's copy or another copy of the game") {
    const bool of_scores = GENERATE(true, false);
    const std::string stem = of_scores ? "scores" : "progress";
    const Scratch folder;
    Launched game{folder};
    REQUIRE(medal_for(game.play_arcade(7200)) != Medal::none);
    game.earn_leap_of_faith();
    Launched other{folder, 2};
    const std::string old_file = contents(folder / (stem + ".toml"));

    start_afresh(game.profile, of_scores ? Kept::scores : Kept::progress);
    CHECK(contents(folder / (stem + ".toml.before-1")) == old_file);
    write_output(folder / (stem + " (conflicted copy).toml"), old_file);
    recover(other.sessions);
    const Score next = other.play_arcade(600);

    Launched later{folder};
    recover(later.sessions);
    CHECK(later.notices().empty());
    CHECK(later.profile.scores().size() == (of_scores ? 1 : 3));
    const Progress progress = later.profile.progress();
    CHECK(progress.of("arcade").lifetime().runs == (of_scores ? 2 : 1));
    CHECK((progress.of("arcade").medal == Medal::none) == !of_scores);
    CHECK(progress.of("pocket").count_of("leap_of_faith") == (of_scores ? 10 : 0));
    CHECK(std::ranges::count(later.profile.scores(), next) == 1);
}

TEST_CASE(
    "Putting back the files that a fresh start kept undoes it, also with the empty ones left beside them") {
    const Scratch folder;
    const Score score = Launched{folder}.play_arcade(600);
    const Progress progress = Launched{folder}.profile.progress();
    {
        Launched game{folder};
        start_afresh(game.profile, Kept::scores);
        start_afresh(game.profile, Kept::progress);
    }
    for (const std::string stem : {"scores", "progress"}) {
        fs::rename(folder / (stem + ".toml"), folder / (stem + "-empty.toml"));
        fs::rename(folder / (stem + ".toml.before-1"), folder / (stem + ".toml"));
    }
    CHECK(Launched{folder}.profile.scores() == std::vector{score});
    CHECK(Launched{folder}.profile.progress() == progress);
}

TEST_CASE("Scores that were too low for their table do not fill it after a fresh start") {
    const Scratch folder;
    Launched game{folder};
    for (int place = 0; place < 10; ++place) {
        game.profile.enter_score(
            {.run = std::to_string(place), .mode = "endless", .points = 9000, .date = date_of({})});
    }
    fly(*game.sessions.start({&find_mode("endless")}, {}), 1200);
    write_output(folder / "scores 2.toml", "[[scores]]\nrun = 'low'\nmode = 'endless'\nscore = 1");
    start_afresh(game.profile, Kept::scores);
    Launched later{folder};
    recover(later.sessions);
    REQUIRE(later.sessions.saved_runs.all().size() == 1);
    CHECK(later.sessions.saved_runs.all()[0].replay.ending.status.points() > 0);
    CHECK(later.profile.scores().empty());
}

TEST_CASE("A fresh start that cannot be written does not happen, then or later") {
    const Scratch folder;
    Launched game{folder};
    game.play_arcade(600);
    make_folder(folder / "scores.toml.tmp" / "in the way");
    start_afresh(game.profile, Kept::scores);
    CHECK_THAT(game.notices(), mentions("Not saved") && !mentions("afresh"));
    fs::remove_all(folder / "scores.toml.tmp");
    recover(game.sessions);
    CHECK(game.profile.scores().size() == 1);
    CHECK(Profile{folder.path()}.scores().size() == 1);
}

TEST_CASE("When a sync brings a replay before its score, the score's own name replaces the guess") {
    const Scratch anns;
    const Scratch bobs;
    {
        Launched ann{anns};
        ann.profile.change_settings({.name = "Ann"});
        ann.play_arcade(600);
    }
    Launched bob{bobs};
    bob.profile.change_settings({.name = "Bob"});
    copy_folder(anns / "replays", bobs / "replays");
    recover(bob.sessions);
    CHECK(Profile{bobs.path()}.scores().at(0).name == "Bob");
    write_output(bobs / "scores (conflicted copy).toml", contents(anns / "scores.toml"));
    CHECK(Profile{bobs.path()}.scores() == Profile{anns.path()}.scores());
}

TEST_CASE("While the progress is of a newer version, nothing is said to come back and no replay is pruned") {
    const Scratch folder;
    Launched{folder}.play_arcade(600);
    fs::remove(folder / "scores.toml");
    write_output(folder / "progress.toml", "version = 2");
    Launched game{folder, 2};
    recover(game.sessions);
    for (int run = 0; run < 35; ++run) {
        game.play_arcade(400);
    }
    start_afresh(game.profile, Kept::progress);
    CHECK_THAT(game.notices(),
               mentions("newer Kirkwood") && !mentions("come back") && !mentions("started afresh"));
    CHECK(run_files(folder.path(), ".kwr").size() == 36);
}

TEST_CASE(
    "A run whose filing is held up is not offered again, and another copy that continues it keeps one run") {
    const Scratch folder;
    Launched game{folder};
    const Mode& arcade = find_mode("arcade");
    const auto ended = game.sessions.start({&arcade}, {});
    fly(*ended, 600);
    const Path obstacle = replay_path(folder.path(), ended->score().run) += ".tmp";
    make_folder(obstacle / "in the way");
    ended->end();
    recover(game.sessions);
    CHECK(game.sessions.saved_runs.all().empty());

    Launched other{folder};
    const auto continued = resume(other.sessions, other.profile, arcade);
    fly(*continued, 600);
    fs::remove_all(obstacle);
    recover(game.sessions);
    fly(*continued, 600);
    continued->end();
    CHECK(std::distance(fs::directory_iterator{folder / "replays"}, {}) == 1);
    CHECK(Profile{folder.path()}.scores() == std::vector{continued->score()});
}

TEST_CASE("Scores and progress of format 1 that have started afresh open whole") {
    const Scratch folder;
    write_output(folder / "scores.toml", contents(fixture("format-1/scores-afresh.toml")));
    write_output(folder / "progress.toml", contents(fixture("format-1/progress-afresh.toml")));
    Profile profile{folder.path()};
    CHECK(profile.folder.take_notices().empty());
    CHECK(profile.scores().at(0).played_after == std::chrono::year{2026} / 12 / 30);
    CHECK_FALSE(
        profile.lacks(Score{.run = "20261229-100652-crossing-c2f9", .mode = "crossing", .points = 350}));
    CHECK(profile.lacks(Score{.run = "20261229-100652-crossing-c2f9", .mode = "crossing", .points = 351}));
    CHECK(profile.progress().fresh_starts == 1);
    CHECK(profile.progress().forgotten.covers("20261229-100652-crossing-c2f9", 350));
}
