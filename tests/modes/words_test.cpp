// What the game says in words and figures is true of the game that is being played.
#include "engine/core/error.hpp"
#include "modes/crossing/view/draw.hpp"
#include "modes/expedition/cave.hpp"
#include "modes/expedition/reports.hpp"
#include "modes/expedition/view/draw.hpp"
#include "modes/words.hpp"
#include "support/catch.hpp"
#include "support/game_driver.hpp"
#include "support/writings.hpp"

#include <regex>

using namespace kw;
using namespace kw::test;

namespace {

/// Every line that may have figures, as it is written in the source.
std::vector<std::string_view> all_wordings() {
    std::vector<std::string_view> all;
    for (const Mode& mode : catalogue()) {
        all.insert(all.end(), {mode.blurb, mode.help});
    }
    const crossing::Looks looks{RecordReader{stock_tuning(), "crossing"}};
    for (const crossing::UpgradeLook& look : looks.upgrades) {
        all.push_back(look.text);
    }
    for (const crossing::RegionLook& look : looks.regions) {
        all.push_back(look.tip);
    }
    const expedition::Rules rules = expedition_rules();
    for (const expedition::GunLook& look : rules.looks->guns) {
        all.push_back(look.text);
    }
    for (const expedition::UpgradeLook& look : rules.looks->upgrades) {
        all.insert(all.end(), {look.text, look.price_text});
    }
    return all;
}

std::int64_t number_in(std::string text) {
    std::erase(text, ',');
    return std::stoll(text);
}

} // namespace

TEST_CASE("A figure in words is written in its unit, and chooses the form that suits it") {
    const auto [setting, words, expected] = GENERATE(table<std::string, std::string, std::string>({
        {"belt.time=180", "In {belt.time}.", "In 3 minutes."},
        {"belt.time=60", "{belt.time}", "1 minute"},
        {"belt.time=90", "{belt.time}", "90 seconds"},
        {"belt.time=1", "{belt.time}", "1 second"},
        {"belt.crash_time=0.25", "{belt.crash_time}", "0.25 seconds"},
        {"endless.score_kept=0.3", "{endless.score_kept|0.5=half|# of it}", "30% of it"},
        {"endless.score_kept=0.5", "{endless.score_kept|0.5=half|# of it}", "half"},
        {"arcade.extra_life_every=25000", "A{arcade.extra_life_every|0=| # b}", "A 25,000 b"},
        {"arcade.extra_life_every=0", "A{arcade.extra_life_every|0=| # b}", "A"},
        {"arcade.lives=2", "{arcade.lives|1=one|2=two|#}, {pocket.lives}", "two, 3"},
    }));
    CHECK(filled_in(words, stock_tuning({setting})) == expected);
    CHECK(std::string_view{filled_label("{|1=a shot|# shots} of {}", stock_tuning(), 4)} == "4 shots of 4");
    CHECK_THROWS_AS(filled_in("{belt.tiem}", stock_tuning()), Failure);
}

TEST_CASE("No card, help or blurb spells out a count that the tuning could change") {
    // These are fixed by the rules, or by amounts that a record gives, which are no tuning keys.
    const std::regex fixed{"six places|320 x 200|breaks in two|leaves by one edge|in(to)? three|twice as "
                           "(hard|long)|(two|four) lives|three (drones|things|medals)|"
                           "double damage|two more hits|40% quicker"};
    const std::regex figures{R"(\{[^}]*\})"};
    const std::regex counts{
        R"(\b(two|three|four|five|six|seven|eight|nine|ten|twice|double|third|fourth|\d+)\b)",
        std::regex::icase};
    const Tuning tuning = stock_tuning();
    for (const std::string_view words : all_wordings()) {
        INFO(words);
        CHECK_FALSE(std::regex_search(
            std::regex_replace(std::regex_replace(std::string{words}, figures, ""), fixed, ""), counts));
        CHECK(filled_in(words, tuning).find_first_of("{}|#=") == std::string::npos);
    }
}

TEST_CASE("Each mode's help and blurb follow its tuning") {
    const auto [setting, expected] = GENERATE(table<std::string, std::string>({
        {"crossing.throw_damage=7", "hits 7 times as hard"},
        {"belt.time=45", "45 seconds to start"},
        {"belt.finale=30", "double in the last 30 seconds"},
        {"belt.finale_points=5", "count 5 times in"},
        {"belt.crash_time=1", "the multiplier and 1 second."},
        {"belt.shield_recharge=0", "There is no shield."},
        {"arcade.lives=1", "saucers, one life."},
        {"arcade.extra_life_every=2500", "Every 2,500 points"},
        {"endless.score_kept=0.8", "you keep 80% of your score"},
        {"endless.more_rocks=3", "with 3 more rocks"},
        {"pocket.lives=9", "with 9 ships"},
        {"pocket.shot_slots=2", "and 2 can fly"},
    }));
    const Mode& mode = find_mode(setting.substr(0, setting.find('.')));
    const Tuning tuning = stock_tuning({setting});
    CHECK_THAT(filled_in(mode.blurb, tuning) + filled_in(mode.help, tuning), mentions(expected));
}

TEST_CASE("The mode page and the help say how long a tuned Belt lasts") {
    GameDriver driver{stock_launch({"belt.time=45"})};
    driver.choose("Play");
    driver.focus("Belt");
    driver.wait(0.5);
    CHECK(writing_of(driver.frame().menu, "45 seconds to start an avalanche.") != nullptr);
    driver.back();
    driver.choose({"How to play", "Mode", "Mode", "Mode", "Mode"});
    CHECK(driver.menu().page().items.front().help == "45 seconds to start an avalanche.");
}

TEST_CASE("The card of an upgrade counts what the tuning gives") {
    const auto words = [](std::string_view mode, std::initializer_list<std::string_view> overrides) {
        return Run{latest_setup(mode, 1, overrides)}.simulation().build().value().at(0).words;
    };
    CHECK(words("crossing", {"crossing.first_upgrade=2"}) == "Shots pass through one more target.");
    CHECK(words("crossing", {"crossing.first_upgrade=2", "crossing.pierce=3"}) ==
          "Shots pass through 3 more targets.");
    CHECK(words("crossing", {"crossing.first_upgrade=38", "crossing.spare=2", "crossing.most_lives=8"}) ==
          "2 more lives, even beyond the limit of 8.");

    const Cave cave{"expedition.burn_time=5"};
    CHECK(expedition::words_for(cave.world.rules, cave.upgrade("burn"), 1) ==
          "Hits burn for 35% more, over 5 seconds");
}

TEST_CASE("The scatter gun's card has as many pellets as the gun") {
    Cave cave{{"expedition.scatter_pellets=11"}, 2};
    cave.world.offers.add(
        {.position = cave.at({}), .ware = expedition::Ware::gun, .gun = cave.gun("scatter")});
    const Presentation presentation{read_look(stock_tuning()), expedition::space.field, 120, true};
    Frame frame;
    expedition::draw(cave.world, {presentation.effects}, frame);
    CHECK(writing_of(frame.menu, "11 pellets, at close range") != nullptr);
}

TEST_CASE("Two players' points add up to the score, time bonuses and all") {
    Setup setup =
        latest_setup("crossing", GENERATE(1U, 2U), {"crossing.quick_bonus=33", "crossing.shared_lives=99"});
    setup.players = 2;
    Run run{setup};
    std::array<std::int64_t, 2> own{};
    std::int64_t bonuses = 0;
    while (run.status().level < 3 && !run.stopped()) {
        run.step(run.autopilot());
        for (const Event& event : run.events()) {
            (event.player ? own.at(*event.player) : bonuses) += event.points;
        }
    }
    REQUIRE(bonuses > 0);
    const Results results = run.simulation().results(run.status());
    const std::int64_t first = number_in(results.players.at(0).back().value);
    const std::int64_t second = number_in(results.players.at(1).back().value);
    CHECK(first + second == run.status().score);
    CHECK(second == own[1] + bonuses / 2);
}
