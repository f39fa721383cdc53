// What opens ships and levels of danger, and that it is kept as all other progress is.
#include "game/replay/format.hpp"
#include "game/run/seeds.hpp"
#include "game/session/finished_runs.hpp"
#include "game/session/unlocks.hpp"
#include "support/game_driver.hpp"
#include "support/sessions.hpp"

using namespace kw;
using namespace kw::test;

namespace {

using Dangers = std::map<std::string, std::int64_t>;
using ShipNames = std::vector<std::string_view>;

Score crossing_win(Loadout loadout) {
    return {.run = "win",
            .mode = "crossing",
            .points = 1000,
            .level = 20,
            .date = date_of({}),
            .rules = 2,
            .won = true,
            .loadout = std::move(loadout)};
}

ShipNames open_ships(const Profile& profile) {
    const Unlocks unlocks{latest_setup("crossing"), profile};
    ShipNames names;
    for (const ShipChoice& ship : unlocks.ships()) {
        if (unlocks.is_open(ship)) {
            names.push_back(ship.name);
        }
    }
    return names;
}

} // namespace

TEST_CASE("A win on normal or hard opens the next danger for the ships that flew, up to 10") {
    const auto opened = [](const Score& score) { return achievement_of(score).dangers; };
    CHECK(opened(crossing_win({{"bat"}, 0})) == Dangers{{"bat", 1}});
    CHECK(opened(crossing_win({{"crab", "ram"}, 4})) == Dangers{{"crab", 5}, {"ram", 5}});
    CHECK(opened(crossing_win({{"skiff"}, 10})) == Dangers{{"skiff", 10}});

    Score score = crossing_win({{"bat"}, 2});
    score.difficulty = Difficulty::hard;
    score.assists = {.autofire = true, .slowed = true};
    CHECK(opened(score) == Dangers{{"bat", 3}});
    SECTION("Not on easy") {
        score.difficulty = Difficulty::easy;
    }
    SECTION("Not with changed tuning") {
        score.assists.tuned = true;
    }
    SECTION("Not by a loss") {
        score.won = false;
    }
    SECTION("Not in a mode that has no danger") {
        score.mode = "expedition";
    }
    CHECK(opened(score).empty());
}

TEST_CASE("Each ship is opened by the whole of its own feat") {
    const auto [ship, feat, goal] =
        GENERATE(table<std::string_view, std::string, int>({{"crab", "under_way", 5},
                                                            {"bat", "catch_and_return", 5},
                                                            {"flail", "top_gear", 10},
                                                            {"turret", "untouched", 4},
                                                            {"ram", "jupiter", 1}}));
    const Scratch folder;
    Profile profile{folder.path()};
    profile.enter_progress({.mode = "crossing", .feats = {{feat, goal - 1}}});
    CHECK(open_ships(profile) == ShipNames{"skiff"});
    profile.enter_progress({.mode = "crossing", .feats = {{feat, goal}}});
    CHECK(open_ships(profile) == ShipNames{"skiff", ship});
}

TEST_CASE("A win that an earlier release scored opens the crab, and danger 1 for the skiff") {
    const Scratch folder;
    replace_file(folder / "scores.toml",
                 "version = 1\n[[scores]]\nmode = \"crossing\"\nscore = 900000\nwave = 20\nwon = true\n");
    Profile profile{folder.path()};
    const Sessions sessions{stock_launch(), profile};
    CHECK(open_ships(profile) == ShipNames{"skiff", "crab"});
    CHECK(Profile{folder.path()}.progress().of("crossing").dangers == Dangers{{"skiff", 1}});
}

TEST_CASE("The replay of a win in rules 1 brings back the ships and the danger that it opens", "[slow]") {
    const Scratch folder;
    const std::string name = "20261229-100652-crossing-0001";
    make_folder(folder / "replays");
    std::filesystem::copy_file(fixture("format-1/crossing-won.kwr"), replay_path(folder.path(), name));
    Profile profile{folder.path()};
    Sessions sessions{stock_launch(), profile};
    recover(sessions);
    const Profile reopened{folder.path()};
    CHECK(reopened.progress().of("crossing").dangers == Dangers{{"skiff", 1}});
    for (const std::string_view ship : {"crab", "ram"}) {
        CHECK(std::ranges::count(open_ships(reopened), ship) == 1);
    }
    CHECK_FALSE(claims_more(reopened, {name, load_replay(replay_path(folder.path(), name))}, true));
}

TEST_CASE("A score keeps its ships and its danger, in its file and when it comes back from its replay") {
    const Scratch folder;
    const Loadout loadout{{"flail", "crab"}, 3};
    {
        Profile profile{folder.path()};
        Sessions sessions{stock_launch(), profile};
        const Score score =
            play_and_end(sessions, {.mode = &find_mode("crossing"), .players = 2, .loadout = loadout}, 1500);
        CHECK_FALSE(score.assists.any());
    }
    CHECK(Profile{folder.path()}.scores().at(0).loadout == loadout);
    std::filesystem::remove(folder / "scores.toml");
    Profile profile{folder.path()};
    Sessions sessions{stock_launch(), profile};
    recover(sessions);
    CHECK(profile.scores().at(0).loadout == loadout);
}

TEST_CASE("Of a progress file and its conflicted copy, each ship keeps the higher danger") {
    const Scratch here;
    Profile{here.path()}.enter_progress(
        {.mode = "crossing", .dangers = {{"skiff", 6}, {"bat", 1}, {"ram", 2}}});
    std::filesystem::copy_file(fixture("format-1/progress-dangers.toml"),
                               here / "progress (conflicted copy).toml");
    {
        Profile profile{here.path()};
        Sessions sessions{stock_launch(), profile};
        recover(sessions);
    }
    std::filesystem::remove(here / "progress (conflicted copy).toml");
    CHECK(Profile{here.path()}.progress().of("crossing").dangers ==
          Dangers{{"a_later_ship", 2}, {"bat", 10}, {"ram", 2}, {"skiff", 6}});
}

TEST_CASE("One switch opens everything, and the menus' choice falls back when it is turned off") {
    const Scratch folder;
    const Mode& crossing = find_mode("crossing");
    Profile profile{folder.path()};
    profile.enter_progress({.mode = "crossing", .dangers = {{"skiff", 2}}});
    Sessions sessions{stock_launch(), profile};
    profile.change_setting(&Settings::open_everything, true);
    CHECK(open_ships(profile).size() == 6);
    sessions.choose(crossing, {{"ram"}, 10});
    CHECK(sessions.loadout(crossing) == Loadout{{"ram"}, 10});
    CHECK_FALSE(is_tuned(sessions.setup_for(sessions.chosen_game(crossing))));
    profile.change_setting(&Settings::open_everything, false);
    CHECK(sessions.loadout(crossing) == Loadout{{"skiff"}, 2});
}

TEST_CASE("A game that the launch names ignores the locks and the menus' choice, and the daily game is the "
          "same for all") {
    const Scratch folder;
    const Mode& crossing = find_mode("crossing");
    Profile profile{folder.path()};
    profile.enter_progress({.mode = "crossing", .dangers = {{"skiff", 2}}});
    profile.change_setting(&Settings::loadouts, {{"crossing", {{"skiff"}, 2}}});
    const bool names_them = GENERATE(false, true);
    Launch launch = names_them ? stock_launch({"crossing.ship=6", "crossing.danger=9"}) : stock_launch();
    launch.setup.mode = &crossing;
    launch.skip_title = true;
    Sessions sessions{launch, profile};
    const auto session = sessions.start(sessions.asked_game().value(), {});
    const Loadout expected = names_them ? Loadout{{"ram"}, 9} : Loadout{{"skiff"}, 0};
    CHECK(session->score().loadout == expected);
    CHECK(sessions.setup_for(Sessions::again(*session)).loadout() == expected);
    CHECK(sessions.setup_for({&crossing, 1, true}).loadout() == Loadout{{"skiff"}, 0});
}
