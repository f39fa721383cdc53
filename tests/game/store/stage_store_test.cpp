#include "game/session/try_log.hpp"
#include "game/store/profile.hpp"
#include "game/store/safe_files.hpp"
#include "modes/stage/stock.hpp"
#include "support/catch.hpp"
#include "support/sample_stages.hpp"
#include "support/stock.hpp"

#ifndef _WIN32
#include "support/full_disk.hpp"
#endif

#include <fmt/ranges.h>

using namespace kw;
using namespace kw::test;

namespace {

StoredTry best_on(const Stage& stage, double value, int ticks = 100) {
    return {.stage = digest_of(stage),
            .title = stage.title,
            .result = TryResult{stage.measure(), value, ticks},
            .commands = dash_after(ticks).text()};
}

TryResult stored_on(const Stage& stage, const Path& folder) {
    const SharedTry best = Profile{folder}.bests.plain(stage);
    REQUIRE(best);
    return best->result;
}

std::string all_notices(Profile& profile) {
    return fmt::format("{}", fmt::join(profile.folder.take_notices(), "\n"));
}

} // namespace

TEST_CASE("A best is the least time, the fewest throws or the most points, and then the shorter try") {
    const auto [measure, best] =
        GENERATE(table<std::string, double>({{"time", 2}, {"throws", 2}, {"score", 4}}));
    const SharedStage stage = read_stage(fmt::format("measure = '{}'\n[[rocks]]\nx = 9\ny = 9", measure), "");
    const Scratch folder;
    Profile profile{folder.path()};
    for (const int ticks : {200, 100, 300}) {
        for (const double value : {3.0, 2.0, 4.0}) {
            profile.bests.enter(best_on(*stage, value, ticks));
        }
    }
    CHECK(stored_on(*stage, folder.path()) == TryResult{stage->measure(), best, 100});
    CHECK(files_in(folder / "bests").size() == 1);
}

TEST_CASE("A best follows a stage through a new title, and waits while the stage is edited") {
    const Scratch folder;
    Profile profile{folder.path()};
    profile.bests.enter(best_on(*dash(), 2));
    CHECK(profile.bests.plain(*dash("Renamed", dash_proof)));
    CHECK_FALSE(profile.bests.plain(*dash("Dash", "", 301)));
    profile.bests.enter(best_on(*dash("Dash", "", 301), 1));
    CHECK(stored_on(*dash(), folder.path()).value == 2);
}

TEST_CASE("Two copies of the game, and a sync's conflicted copy, can only improve a best") {
    const SharedStage stage = dash();
    const Scratch folder;
    Profile first{folder.path()};
    Profile second{folder.path()};
    first.bests.enter(best_on(*stage, 3));
    second.bests.enter(best_on(*stage, 4)); // It has not looked since.
    CHECK(stored_on(*stage, folder.path()).value == 3);
    CHECK(second.bests.plain(*stage)->result.value == 3);

    write_try(folder / "bests/worse (conflicted copy).toml", best_on(*stage, 5));
    write_try(folder / "bests/better (conflicted copy).toml", best_on(*stage, 2));
    first.poll();
    first.refresh();
    CHECK(first.poll());
    CHECK(first.bests.plain(*stage)->result.value == 2);
}

TEST_CASE("A best's file that is damaged or newer is left as it is, and the new best goes beside it") {
    const auto [text, notice] =
        GENERATE(table<std::string, std::string>({{"version = 2\nstage = 'a'\n", "newer"},
                                                  {"stage = \"torn", "could not all be read"},
                                                  {"", "no stage"}}));
    const SharedStage stage = dash();
    const Scratch folder;
    const Path path = folder / fmt::format("bests/{:016x}.toml", digest_of(*stage));
    make_folder(path.parent_path());
    replace_file(path, text);
    Profile profile{folder.path()};
    CHECK_THAT(all_notices(profile), mentions(notice));
    profile.bests.enter(best_on(*stage, 3));
    profile.bests.enter(best_on(*stage, 2));
    CHECK(contents(path) == text);
    CHECK(stored_on(*stage, folder.path()).value == 2);
    CHECK(files_in(folder / "bests").size() == 2);
}

TEST_CASE("A title never chooses a path, the same stage is kept once, and another overwrites nothing") {
    const Scratch folder;
    Profile profile{folder / "data"};
    const std::string title = "../../../settings";
    profile.stages.receive({dash(title, dash_proof), dash_after(1), "../x"});
    profile.stages.receive({dash(title, dash_proof), dash_after(1), "../x"});
    profile.stages.receive({dash(title, "# With a comment, and no proof.")});
    CHECK(profile.stages.all().size() == 1);
    profile.stages.receive({dash(title, "", 400)});
    profile.stages.receive({stock_stage(stock_trial_names()[0]), dash_after(1)});

    std::multiset<std::string> folders;
    for (const auto& entry : std::filesystem::recursive_directory_iterator{folder.path()}) {
        if (entry.path().extension() == ".toml") {
            folders.insert(name_of(entry.path().parent_path().filename()));
            CHECK(name_of(entry.path().stem()).find_first_not_of("0123456789abcdef-") == std::string::npos);
        }
    }
    CHECK(folders == std::multiset<std::string>{"ghosts", "ghosts", "received", "received"});
}

TEST_CASE("One's own stage that comes back with a friend's ghost is not kept twice") {
    const Scratch folder;
    Profile profile{folder.path()};
    const Path own = new_stage_path(profile.folder);
    replace_file(own, dash_text("Dash", dash_proof));
    CHECK(new_stage_path(profile.folder) != own);
    profile.stages.receive({dash(), dash_after(7), "Zoë"});

    Profile next{folder.path()};
    next.stages.open();
    REQUIRE(next.stages.all().size() == 1);
    CHECK(next.stages.all()[0].path == own);
    CHECK(next.stages.ghost_for(*dash())->name == "Zoë");
    CHECK(next.stages.ghost_for(*dash())->commands == dash_after(7).text());
}

TEST_CASE("With no data folder, bests and stages last until the game ends") {
    Profile profile{std::nullopt};
    profile.bests.enter(best_on(*dash(), 2));
    profile.stages.receive({dash(), dash_after(1)});
    profile.refresh();
    CHECK(profile.bests.plain(*dash()));
    CHECK(profile.stages.all().size() == 1);
    CHECK(profile.stages.ghost_for(*dash()));
    CHECK(new_stage_path(profile.folder).empty());
}

#ifndef _WIN32
TEST_CASE("A full disk loses no best, stage or ghost, says so, and has them once there is room") {
    const SharedStage stage = dash();
    const Scratch folder;
    Profile profile{folder.path()};
    profile.bests.enter(best_on(*stage, 3));
    {
        const FullDisk full;
        profile.bests.enter(best_on(*stage, 2));
        profile.stages.receive({stage, dash_after(1), "Ada"});
    }
    CHECK_THAT(all_notices(profile), mentions("Not saved"));
    CHECK(stored_on(*stage, folder.path()).value == 3);
    CHECK(profile.bests.plain(*stage)->result.value == 2);
    CHECK(profile.stages.all().size() == 1);

    profile.refresh();
    Profile next{folder.path()};
    next.stages.open();
    CHECK(stored_on(*stage, folder.path()).value == 2);
    CHECK(next.stages.find(*stage));
    CHECK(next.stages.ghost_for(*stage));
}
#endif

TEST_CASE("The first format's best, received stage and ghost open whole, and play as they did") {
    const Scratch folder;
    copy_folder(fixture("format-1/trials"), folder.path());
    Profile profile{folder.path()};
    profile.stages.open();
    REQUIRE(profile.stages.all().size() == 1);
    const SharedStage stage = profile.stages.all()[0].stage;
    const auto played = [&](const SharedTry& stored) {
        REQUIRE(stored);
        ScriptCheck check{stage, stored->script_for(*stage).value()};
        check.advance();
        return result_of(*stage, check.outcome().value());
    };
    CHECK(played(profile.bests.plain(*stage)) == profile.bests.plain(*stage)->result);
    CHECK(played(profile.stages.ghost_for(*stage)));
    CHECK(profile.stages.ghost_for(*stage)->name == "Ada");
    CHECK(all_notices(profile).empty());
}
