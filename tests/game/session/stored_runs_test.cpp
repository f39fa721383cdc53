#include "app/output.hpp"
#include "game/run/seeds.hpp"
#include "game/session/importing.hpp"
#include "game/session/stored_runs.hpp"
#include "game/session/unfinished_runs.hpp"
#include "support/catch.hpp"
#include "support/replays.hpp"
#include "support/sessions.hpp"

using namespace kw;
using namespace kw::test;
using namespace std::chrono_literals;
namespace fs = std::filesystem;

namespace {

/// A short run that started this many seconds into 4 July 2030.
StoredRun run_at(int second, std::int64_t points = 0) {
    Replay replay = record_autopilot(stock_setup(), 10);
    replay.started = std::chrono::sys_days{2030y / 7 / 4} + std::chrono::seconds{second};
    replay.ending.status.score = points;
    replay.ending.status.over = true;
    return {time_stamp(replay.started) + "-arcade-0000", replay};
}

/// The autopilot's run, but holding thrust from the tick `parting`.
StoredRun flown(std::string_view mode, int ticks, int parting = INT32_MAX) {
    const Replay replay = record(stock_setup(mode), ticks, [&](const Run& run) {
        return run.status().tick < parting ? run.autopilot() : holding({Action::thrust});
    });
    return {fmt::format("19700101-000000-{}-0000", mode), replay};
}

struct Library {
    Scratch folder;
    Profile profile{folder.path()};

    Library() { make_folder(folder / "replays"); }

    void file(const StoredRun& run, const std::string& player = "") {
        file_run(profile, run, score_of(run, player, 2030y / 7 / 4));
    }
    void restore_journal(const StoredRun& run) const {
        write_journal(journal_path(folder.path(), run.name), run.replay);
    }
    std::vector<StoredRun> unfinished() { return unfinished_runs(profile).get(); }
    Path path_of(const StoredRun& run) const { return replay_path(folder.path(), run.name); }
    std::vector<Score> stored_scores() const { return Profile{folder.path()}.scores(); }
};

} // namespace

TEST_CASE("The last twenty runs are kept, and each top-ten run") {
    Library library;
    for (int number = 0; number < 40; ++number) {
        library.file(run_at(number, 1000 - number));
    }
    const std::vector<StoredRun> recent = recent_runs(library.profile).get();
    CHECK(recent.size() == 20);
    CHECK(recent.front().name == run_at(39).name);
    for (int number = 0; number < 40; ++number) {
        CHECK(fs::exists(library.path_of(run_at(number))) == (number < 10 || number >= 20));
    }
}

TEST_CASE("Replays that are imported push none of the player's own out, nor are they pushed out") {
    Library here;
    Library there;
    for (int number = 0; number < 15; ++number) {
        here.file(run_at(number));
        there.file(run_at(100 + number));
    }
    const std::string exported = export_data(there.profile, {}).get().file.text;
    REQUIRE(import_data(here.profile, std::make_shared<const Import>(read_import(exported))).get().replays ==
            15);
    for (int number = 200; number < 225; ++number) {
        here.file(run_at(number));
    }
    CHECK(fs::exists(here.path_of(run_at(0))));
    CHECK(run_files(here.folder.path(), ".kwr").size() == 15 + 15 + 20);
}

TEST_CASE("Only a replay that the game named, and that is as it left it, is ever removed") {
    Library library;
    const std::string bytes = encode_replay(run_at(0).replay);
    const std::vector<std::pair<std::string, std::string>> mine{
        {"my favourite", bytes},
        {"20300704-000000-arcade-0000-best", bytes},
        {"20300704-000000-arcade-best", bytes},
        {"20300704-000000-arcade-0000 (copy)", bytes},
        {"20300704-000000-best-arcade-0000", bytes},
        {"20300704-000000-lucky-0000", bytes},
        {"20200101-000000-arcade-0000", bytes},
        {"20300704-000000-arcade-0001", "from a later version, or damaged"}};
    for (const auto& [name, text] : mine) {
        write_output(replay_path(library.folder.path(), name), text);
    }
    for (int number = 0; number < 30; ++number) {
        library.file(run_at(number));
    }
    CHECK_FALSE(fs::exists(library.path_of(run_at(0))));
    for (const auto& [name, text] : mine) {
        CHECK(contents(replay_path(library.folder.path(), name)) == text);
    }
}

TEST_CASE("The latest runs stay, whatever the files' times or the clock say") {
    Library library;
    for (int number = 100; number < 120; ++number) {
        library.file(run_at(number));
        fs::last_write_time(library.path_of(run_at(number)), fs::file_time_type::clock::now() + 1000h);
    }
    const int first = GENERATE(0, 200); // With 0, the clock has gone back too.
    library.file(run_at(first));
    library.file(run_at(first + 1));
    CHECK(fs::exists(library.path_of(run_at(first))));
    CHECK(recent_runs(library.profile).get().front().name == run_at(first + 1).name);
}

TEST_CASE("An early journal that a backup brings back costs a finished run nothing") {
    const std::string mode = GENERATE("arcade", "endless");
    const StoredRun whole = flown(mode, 2400);
    Library library;
    library.file(whole, "Zoë");
    const std::vector<Score> scores = library.stored_scores();
    const std::string replay = contents(library.path_of(whole));
    const StoredRun early = flown(mode, 600);
    REQUIRE(early.replay.ending.status.points() < scores.at(0).points);

    library.restore_journal(early);
    CHECK(load_run(library.profile, whole.name).get().ending == whole.replay.ending);
    CHECK(library.unfinished().empty());
    CHECK_FALSE(fs::exists(journal_path(library.folder.path(), early.name)));
    library.file(early); // As a second machine that still had it would.
    CHECK(library.stored_scores() == scores);
    CHECK(contents(library.path_of(whole)) == replay);
}

TEST_CASE("A run that was played on in two ways keeps both") {
    const StoredRun better = flown("arcade", 2400);
    const StoredRun worse = flown("arcade", 700, 600);
    Library library;
    SECTION("as a journal and a replay") {
        library.file(better);
        library.restore_journal(worse);
        library.file({library.unfinished().at(0).name, worse.replay});
    }
    SECTION("as two replays") {
        const bool better_first = GENERATE(true, false);
        library.file(better_first ? better : worse);
        library.file(better_first ? worse : better);
    }
    CHECK(recent_runs(library.profile).get().size() == 2);
    CHECK(load_replay(library.path_of(better)).ending == better.replay.ending);
    CHECK(library.stored_scores().at(0).points == better.replay.ending.status.score);
}

TEST_CASE("A sync's conflicted copy of a journal is merged: the longer stays, or both if they part ways") {
    const auto [own, copy, kept] = GENERATE(table<int, int, std::vector<int>>(
        {{900, 600, {900}}, {600, 900, {900}}, {0, 600, {600}}, {900, 700, {700, 900}}}));
    Library library;
    if (own > 0) {
        library.restore_journal(flown("arcade", own));
    }
    const StoredRun theirs = flown("arcade", copy, copy == 700 ? 600 : INT32_MAX);
    const Path path = library.folder / "replays" /
                      (theirs.name + GENERATE(" (conflicted copy)", ".sync-conflict-1-2") + ".journal");
    write_journal(path, theirs.replay);

    std::vector<int> ticks;
    for (const StoredRun& run : library.unfinished()) {
        ticks.push_back(run.replay.ticks());
    }
    std::ranges::sort(ticks);
    CHECK(ticks == kept);
    CHECK_FALSE(fs::exists(path));
    CHECK_THAT(library.profile.folder.take_notices().at(0), mentions("has been merged"));
}

TEST_CASE("A second unreadable journal does not replace the first") {
    Library library;
    const Path path = journal_path(library.folder.path(), run_at(0).name);
    for (const char* text : {"one", "two"}) {
        write_output(path, text);
        CHECK(library.unfinished().empty());
    }
    CHECK(contents(Path{path} += ".unreadable-1") == "one");
    CHECK(contents(Path{path} += ".unreadable-2") == "two");
}
