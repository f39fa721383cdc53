#include "engine/core/text.hpp"
#include "modes/stage/stock.hpp"
#include "support/catch.hpp"
#include "support/game_driver.hpp"

#include <nlohmann/json.hpp>

using namespace kw;
using namespace kw::test;

namespace {

void check_unfinished_runs(GameDriver& driver, std::string_view summaries, std::size_t count) {
    const std::string text = contents(fixture(summaries));
    const std::vector<std::string_view> lines = split(text, "\n");
    REQUIRE(lines.size() == count);
    for (const std::string_view line : lines) {
        const auto left = nlohmann::json::parse(line);
        const Mode& mode = find_mode(left["mode"].get<std::string>());
        driver.choose({"Saved runs", fmt::format("{}{}", mode.title, mode.versus ? " for two" : "")});
        driver.wait(1);
        CHECK(driver.page() == "Paused");
        CHECK(driver.run().status().tick == left["ticks"].get<int>());
        CHECK(driver.run().status().score == left["score"].get<std::int64_t>());
        CHECK(fmt::format("{:016x}", driver.run().summary().hash) == left["hash"].get<std::string>());
        driver.choose({"Leave", "Save and leave"});
    }
}

} // namespace

TEST_CASE("Release 1.0's data folder opens whole, and each of its runs continues where it was left") {
    const Scratch folder;
    copy_folder(fixture("release-1.0/data"), folder.path());
    GameDriver driver{stock_launch(), folder.path()};

    Settings expected{.master_volume = 0.6f, .shake = 0.7f, .name = "Zoe"};
    expected.bindings.bind({Scheme::solo, Role::left, 0}, control_named("X").value());
    CHECK(driver.profile.settings() == expected);
    const std::vector<Score> scores = driver.profile.scores();
    REQUIRE(scores.size() == 2);
    CHECK(scores[0].name == "Zoe");
    CHECK(verify(load_replay(replay_path(folder.path(), scores[0].run))).status.score == 770);

    check_unfinished_runs(driver, "release-1.0/unfinished.jsonl", 5);
    CHECK(driver.profile.progress().of("arcade").lifetime().points ==
          770 + 300); // That release kept no figures.
    CHECK(driver.notices.empty());
}

TEST_CASE("Release 2.0's data folder opens whole, and each of its runs continues where it was left") {
    const Scratch folder;
    copy_folder(fixture("release-2.0/data"), folder.path());
    GameDriver driver{stock_launch(), folder.path()};

    CHECK(driver.profile.settings().difficulty == Difficulty::hard);
    const std::vector<Score> scores = driver.profile.scores();
    REQUIRE(scores.size() == 1);
    CHECK(scores[0].difficulty == Difficulty::hard);
    CHECK(verify(load_replay(replay_path(folder.path(), scores[0].run))).status.score == 350);
    const ModeProgress progress = driver.profile.progress().of("crossing");
    CHECK(progress.runs.size() == 2);
    CHECK(progress.feats.at("geologist") == 1);

    check_unfinished_runs(driver, "release-2.0/unfinished.jsonl", 3);
    CHECK(driver.notices.empty());
}

TEST_CASE("Release 3.0's data folder opens whole, and each of its runs continues where it was left") {
    const Scratch folder;
    copy_folder(fixture("release-3.0/data"), folder.path());
    GameDriver driver{stock_launch(), folder.path()};

    const std::vector<Score> scores = driver.profile.scores();
    REQUIRE(scores.size() == 5);
    for (const Score& score : scores) {
        CHECK(verify(load_replay(replay_path(folder.path(), score.run))).status.points() == score.points);
    }
    driver.profile.stages.open();
    driver.profile.bests.refresh();
    driver.wait(1);
    const std::vector<KeptStage> stages = driver.profile.stages.all();
    CHECK(std::ranges::count(stages, KeptStage::State::playable, &KeptStage::state) == 2);
    CHECK(std::ranges::count(stages, true, &KeptStage::received) == 1);
    const SharedTry best = driver.profile.bests.overall(*stock_stage("round-the-clock"));
    REQUIRE(best);
    CHECK(best->result.ticks == 876);

    check_unfinished_runs(driver, "release-3.0/unfinished.jsonl", 3);
    CHECK(driver.notices.empty());
}
