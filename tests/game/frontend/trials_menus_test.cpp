#include "game/session/stage_visit.hpp"
#include "game/session/trial_sets.hpp"
#include "game/store/safe_files.hpp"
#include "support/catch.hpp"
#include "support/tour.hpp"
#include "support/trial_driver.hpp"

using namespace kw;
using namespace kw::test;

namespace {

/// Flies a stock stage's proof, as the player.
Verdict finish_stock(Profile& profile, std::string_view name) {
    Sessions sessions{stock_launch(), profile};
    StageVisit visit{profile, {.mode = &find_mode("trials"), .stage = stock_stage(name)}};
    const auto session = sessions.start(visit.game(), {});
    while (!session->has_ended()) {
        session->step(visit.stage().proof.value().at(session->run().status().tick));
    }
    return visit.conclude(*session);
}

Launch link_launch(const Parcel& parcel) {
    Launch launch = stage_launch(parcel);
    launch.in_browser = true;
    return launch;
}

void put_own_stage(const GameDriver& driver, std::string_view name, std::string_view text) {
    make_folder(driver.scratch / "stages");
    replace_file(driver.scratch / "stages" / path_of(name), text);
}

} // namespace

TEST_CASE(
    "Trials has no table, daily game or difficulty, and a newcomer still flies Crossing in two presses") {
    GameDriver driver;
    driver.choose("Scores");
    for (std::size_t turn = 0; turn < 3 * catalogue().size(); ++turn) {
        CHECK_THAT(driver.menu().page().items[0].value, !mentions("Trials"));
        driver.choose("Mode");
    }
    driver.back();
    driver.choose("Play");
    driver.focus("Trials");
    CHECK(driver.offers("My stages"));
    CHECK_FALSE(driver.offers("Daily"));
    CHECK_FALSE(driver.offers("Two players"));

    GameDriver newcomer;
    newcomer.press(Key::enter);
    newcomer.press(Key::enter);
    CHECK(newcomer.run().setup().mode->name == "crossing");
    CHECK(newcomer.frontend.is_in_flight());
}

TEST_CASE("Trials with no stage opens its menu, and leaving a stage comes back to it with that stage lit") {
    Launch launch = stock_launch();
    launch.setup.mode = &find_mode("trials");
    launch.skip_title = true;
    GameDriver driver{launch};
    REQUIRE(driver.page() == "Trials");
    const SharedStage last = stock_stage(trial_sets()[0].names.back());
    driver.choose({last->title, "Play"});
    CHECK(driver.run().setup().stage == last);
    driver.pause();
    driver.choose("Leave");
    CHECK(driver.menu().focused().label == last->title);
    driver.choose({"Back", "Scores"});
    CHECK_THAT(driver.menu().page().items[0].value, mentions("Crossing"));
    driver.back();
    CHECK_FALSE(driver.offers("Saved runs"));
}

TEST_CASE("Five finished trials open the next set, as does the switch that opens everything") {
    GameDriver driver;
    REQUIRE(trial_sets().size() > 2);
    const std::vector<std::string>& first = trial_sets()[0].names;
    const std::string second = stock_stage(trial_sets()[1].names[0])->title;
    for (std::size_t i = 0; i < 4; ++i) {
        CHECK_FALSE(finish_stock(driver.profile, first.at(i)).opened_set);
    }
    finish_stock(driver.profile, first[0]); // The same one again is not a fifth.
    driver.choose({"Play", "Trials", "Set 2", second});
    CHECK(driver.page() == "Trials");
    CHECK_THAT(driver.menu().focused().help, mentions("finish 1 more"));

    SECTION("a fifth") {
        CHECK(finish_stock(driver.profile, first.at(4)).opened_set == 1);
        CHECK(trials_to_open(driver.profile, 2) == 5);
    }
    SECTION("the switch") {
        driver.profile.change_setting(&Settings::open_everything, true);
    }
    driver.wait(0.1);
    driver.choose(second);
    CHECK(driver.page() == "Stage");
}

TEST_CASE("Next stage keeps to open sets and to as many players, and a named stage is never locked") {
    GameDriver driver;
    SharedStage stage = find_mode("trials").first_stage(1);
    for (int count = 0; count < 100; ++count) {
        finish_stock(driver.profile, stage->name);
        const SharedStage next = trial_after(driver.profile, *stage);
        if (!next) {
            break;
        }
        CHECK(trials_to_open(driver.profile, set_of(*next).value()) == 0);
        stage = next;
    }

    CHECK(trials_to_open(driver.profile, 1) == 0);
    for (const std::string_view name : stock_trial_names()) {
        const Stage& each = *stock_stage(name);
        const bool is_on_the_way =
            each.players() == 1 && trials_to_open(driver.profile, set_of(each).value()) == 0;
        CHECK((driver.profile.bests.plain(each) != nullptr) == is_on_the_way);
    }

    const GameDriver newcomer{stage_launch({stage})};
    CHECK(newcomer.run().setup().stage == stage);
    CHECK_FALSE(newcomer.in_menu());
}

TEST_CASE("Next stage goes straight to the next, and the menu follows") {
    Launch launch = stage_launch({find_mode("trials").first_stage(1)});
    launch.autopilot = true;
    GameDriver driver{launch};
    const SharedStage next = trial_after(driver.profile, *launch.setup.stage);
    for (int second = 0; second < 90 && !driver.in_menu(); ++second) {
        driver.wait(1);
    }
    driver.choose("Next stage");
    CHECK(driver.run().setup().stage == next);
    driver.pause();
    driver.choose("Leave");
    CHECK(driver.menu().focused().label == next->title);
}

TEST_CASE("A card believes neither a proof nor a ghost until it has played them") {
    const auto card_of = [](const Parcel& parcel, std::string_view words) {
        GameDriver driver{link_launch(parcel)};
        REQUIRE(driver.page() == "Stage");
        driver.wait(1);
        CHECK(driver.frontend.is_still());
        return shows_words(driver, words);
    };
    ScriptCheck sent{dash(), dash_after(240)};
    REQUIRE(sent.advance());
    const double result = sent.outcome().value().result.value();
    CHECK(card_of({dash()}, "It has no proof."));
    CHECK(card_of({dash("Dash", dash_proof)}, fmt::format("Its maker's proof: {:.2f} s.", result - 2)));
    CHECK(card_of({dash("Dash", R"(proof = "400 left")")}, "Its proof does not finish."));
    CHECK(card_of({dash(), dash_after(240), "Ada"}, fmt::format("Ada has {:.2f} s. Beat it!", result)));
    CHECK(card_of({dash(), dash_after(900), "Ada"}, "The ghost of Ada does not finish."));
}

TEST_CASE("A long proof is played a slice at a time, while the card answers") {
    const SharedStage endless = read_stage("proof = '71000 left'\n[[rocks]]\nx = 50\ny = 50\n", "endless");
    GameDriver driver{link_launch({endless})};
    driver.wait(0.06);
    CHECK(shows_words(driver, "Checking its proof..."));
    CHECK_FALSE(driver.frontend.is_still());
    driver.choose("Watch the proof");
    CHECK(driver.page() == "Reading");
    driver.choose({"Cancel", "Play"});
    CHECK_FALSE(driver.in_menu());
}

TEST_CASE("A stage that was sent stays under My stages with its ghost, until it is deleted") {
    const Scratch folder;
    for (int time = 0; time < 2; ++time) {
        const GameDriver driver{link_launch({dash(), dash_after(120), "Ada"}), folder.path()};
    }
    GameDriver driver{stock_launch(), folder.path()};
    driver.hand = GENERATE(Hand::keyboard, Hand::mouse);
    driver.choose({"Play", "Trials", "My stages"});
    driver.wait(0.1);
    CHECK(std::ranges::count(driver.menu().page().items, "Dash", &Item::label) == 1);
    driver.choose("Dash");
    CHECK(driver.offers("Edit a copy"));
    driver.choose("Play");
    fly_dash(driver, 0);
    driver.choose("Back");
    driver.wait(0.1);
    CHECK(shows_words(driver, fmt::format("You have beaten Ada, who has {:.2f} s.",
                                          driver.profile.bests.plain(*dash())->result.value + 1)));
    CHECK(driver.offers("Share your best"));

    driver.choose({"Back", "Delete", "Dash", "Keep it"});
    CHECK(files_in(folder / "stages/received").size() == 1);
    driver.choose({"Delete", "Dash", "Delete it"});
    driver.wait(0.1);
    CHECK_FALSE(driver.offers("Dash"));
    CHECK(files_in(folder / "stages/received").empty());
    CHECK(driver.profile.bests.plain(*dash()));
}

TEST_CASE("My stages shows a damaged or newer file as such and leaves it alone, and edits one's own") {
    GameDriver driver;
    const std::map<std::string, std::string> files{{"own.toml", dash_text("Mine")},
                                                   {"torn.toml", "title = \"Torn"},
                                                   {"later.toml", "format = 99\n"},
                                                   {"draft.toml", "title = 'Draft'\ngoal = 'gates'\n"}};
    for (const auto& [name, text] : files) {
        put_own_stage(driver, name, text);
    }
    driver.choose({"Play", "Trials", "My stages"});
    driver.wait(0.1);
    CHECK(shows_words(driver, "Unfinished"));
    driver.choose("torn.toml");
    CHECK(driver.page() == "Damaged");
    driver.choose({"Back", "later.toml"});
    CHECK(driver.page() == "From a newer version");
    driver.choose({"Back", "Mine"});
    CHECK(driver.offers("Edit"));
    driver.choose({"Back", "Draft"});
    CHECK(driver.page() != "Stage");
    CHECK(driver.page() != "My stages");
    for (const auto& [name, text] : files) {
        CHECK(contents(driver.scratch / "stages" / name) == text);
    }
}

TEST_CASE("The editor's test flight comes back in one press, and keeps no best") {
    const Scratch folder;
    replace_file(folder / "dash.toml", dash_text());
    Launch launch = stock_launch();
    launch.edits = true;
    launch.edited_file = folder / "dash.toml";
    GameDriver driver{launch};
    driver.wait(0.1);
    const std::string editor = driver.page();
    driver.press(Key::enter);
    REQUIRE_FALSE(driver.in_menu());
    driver.pause();
    CHECK(driver.page() == editor);

    driver.press(Key::enter);
    const Outcome flown = fly_dash(driver, 1);
    driver.choose("Back to the editor");
    driver.wait(3);
    CHECK(driver.profile.bests.is_empty());
    const SharedStage saved = read_stage(contents(*launch.edited_file), "dash");
    ScriptCheck proof{saved, saved->proof.value()};
    proof.advance();
    CHECK(proof.outcome().value().result == flown.result);
}

TEST_CASE("Every one of many stages can be reached, and the longest words fit, on any screen") {
    const std::string widest(38, 'W');
    const std::string more = fmt::format("author = '{}'\nhint = '{} {} {} {}'\nforbid = ['fire', 'grab']\n{}",
                                         widest, widest, widest, widest, widest, dash_proof);
    GameDriver driver{link_launch({dash(widest, more), dash_after(10), widest})};
    if (const Vec2 size = GENERATE(Vec2{}, Vec2{844, 390}, Vec2{640, 330}); size != Vec2{}) {
        driver.use_touch({size, {}, size, true});
    }
    for (int number = 0; number < 8; ++number) {
        put_own_stage(driver, fmt::format("{}.toml", number), dash_text(fmt::format("{}{}", widest, number)));
    }
    const auto check_text = [&] {
        driver.wait(0.1);
        INFO(driver.page());
        CHECK(text_faults(driver.frame()).empty());
    };
    check_text();
    driver.choose("Play");
    check_text();
    driver.pause();
    check_text();
    driver.choose({"Leave", "Back", "My stages"});
    check_text();
    const std::size_t on_first_page = driver.menu().page().items.size();
    driver.choose("Older →");
    CHECK(driver.menu().page().items.size() == on_first_page - 7);
}

TEST_CASE("Progress shows the medals of Trials, and starting afresh takes the bests but no stage") {
    GameDriver driver{stage_launch({dash()})};
    fly_dash(driver, 0);
    finish_stock(driver.profile, trial_sets()[0].names[0]);
    driver.choose({"Back", "Back", "Back", "Progress"});
    REQUIRE(driver.menu().page().items[0].value == "Trials");
    const auto finished = [](int count) {
        return fmt::format("{} of {}", count, stock_trial_names().size());
    };
    CHECK(shows_words(driver, finished(1)));

    driver.choose({"Start afresh", "Erase my progress"});
    driver.wait(3);
    CHECK(shows_words(driver, finished(0)));
    CHECK(Profile{driver.scratch.path()}.bests.is_empty());
    CHECK(files_in(driver.scratch / "bests.before-1").size() == 2);
    CHECK(driver.profile.stages.all().size() == 1);
}
