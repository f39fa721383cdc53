#include "app/output.hpp"
#include "support/catch.hpp"
#include "support/game_driver.hpp"
#include "support/pictures.hpp"
#include "support/replays.hpp"
#include "support/soak.hpp"
#include "support/tour.hpp"

#include <set>

using namespace kw;
using namespace kw::test;

TEST_CASE("Every item of every screen can be reached by keyboard, pad, stick or mouse alone") {
    GameDriver driver;
    driver.hand = GENERATE(Hand::keyboard, Hand::pad, Hand::stick, Hand::mouse);
    driver.profile.change_settings({.text_size = GENERATE(1.0f, 1.5f)});
    tour(driver, [&](const std::string& name) {
        INFO(name);
        for (std::size_t i = 0; i < driver.menu().page().items.size(); ++i) {
            driver.focus(i);
        }
        for (const Segment& line : driver.frame().menu.segments) {
            if (!Rect{{}, driver.menu().page().size}.contains(line.a)) {
                FAIL("something is drawn off the page");
            }
        }
    });
    CHECK(driver.profile.scores().at(0).name == "ADA");
    driver.choose("Quit");
    CHECK(driver.frontend.is_done());
}

TEST_CASE("The help says what each enemy and boss of Crossing and Expedition does, to any hand") {
    GameDriver driver;
    driver.hand = GENERATE(Hand::keyboard, Hand::pad, Hand::mouse);
    driver.profile.change_settings({.text_size = GENERATE(1.0f, 1.5f)});
    const auto read_all = [&] {
        std::set<std::string> sentences;
        for (std::size_t i = 1; i + 1 < driver.menu().page().items.size(); ++i) {
            driver.focus(i);
            sentences.insert(driver.menu().focused().help);
        }
        return sentences;
    };
    driver.wait(0.1);
    driver.choose("How to play");
    const auto crossing = read_all();
    CHECK(crossing.size() == 16 + 9);
    CHECK(std::ranges::any_of(
        crossing, [](const std::string& words) { return words.starts_with("The miner throws rocks"); }));
    CHECK(crossing.contains("The dart comes in a swarm, and charges."));
    driver.choose("Mode");
    CHECK(read_all().size() == 6);   // Duel has its ships there.
    driver.choose({"Mode", "Mode"}); // Past Trials.
    const auto expedition = read_all();
    CHECK(expedition.size() == 12 + 3);
    CHECK(expedition.contains("The core hides behind a shield. Shoot the shield's nodes to open it."));
    CHECK(expedition.contains("The nest hatches gnats."));
    driver.choose("Mode");
    CHECK(read_all().empty());
    CHECK(driver.menu().page().items.front().help == "3 minutes to start an avalanche.");
}

TEST_CASE("The row that turns a page stays under the pointer") {
    GameDriver driver;
    const std::string page = GENERATE("How to play", "Progress", "Scores", "Controls");
    if (page == "Controls") {
        driver.choose("Options");
    }
    driver.choose(page);
    const Rect row = driver.menu().page().items.front().rect;
    driver.send(PointerEvent{Vec2{row.max.x - 14, row.centre().y}});
    for (int click = 0; click < 9; ++click) {
        const std::string before = driver.menu().page().items.front().value;
        driver.press(MouseButton::left);
        const Item& after = driver.menu().page().items.front();
        INFO(page << ": " << after.value);
        CHECK(after.value != before);
        CHECK(std::abs(after.rect.min.y - row.min.y) <= 1);
    }
}

TEST_CASE("Every mode's help fits without scrolling, with the controls of two players") {
    GameDriver driver;
    driver.choose("Play");
    driver.choose_for("Crossing", "Same screen");
    driver.press(Key::space);
    driver.choose("Start");
    driver.pause();
    driver.choose("How to play");
    for (std::size_t i = 0; i < catalogue().size(); ++i) {
        INFO(driver.menu().page().items.front().value);
        CHECK(driver.menu().page().overflow == 0);
        driver.choose("Mode");
    }
}

TEST_CASE("Every screen looks as it did", "[gl][golden]") {
    Offscreen offscreen;
    GameDriver driver;
    tour(driver, [&](const std::string& name) { offscreen.check_golden("screen-" + name, driver.frame()); });
}

TEST_CASE("Hints, notices, the overlay and the other palettes look as they did", "[gl][golden]") {
    Offscreen offscreen;
    GameDriver driver{stock_launch({"arcade.saucer_first=0.5"})};
    driver.choose({"Options", "Picture", "Frame times", "Back", "Accessibility", "Colours", "Back", "Back"});
    driver.start();
    driver.profile.folder.report("A notice looks like this.");
    driver.wait(1.6);
    offscreen.check_golden("first-run-high-contrast", driver.frame());

    GameDriver pair{stock_launch({"arcade.saucer_first=0.5"})};
    pair.choose({"Options", "Accessibility", "Colours", "Colours", "Back", "Back", "Play"});
    pair.choose_for("Arcade", "Two players");
    pair.wait(1.6);
    offscreen.check_golden("two-players-colour-blind", pair.frame());
}

TEST_CASE("The latest saved run is first on the title, and the others have a page", "[gl][golden]") {
    Offscreen offscreen;
    GameDriver driver;
    for (const Mode* mode : scored_modes()) {
        driver.choose({"Play", mode->title});
        driver.wait(1);
        driver.press(Key::escape);
        driver.choose({"Leave", "Save and leave"});
    }
    CHECK(driver.menu().focused().label == fmt::format("Continue {}", scored_modes().back()->title));
    offscreen.check_golden("screen-title-full", driver.frame());
    driver.choose("Saved runs");
    offscreen.check_golden("screen-saved-runs", driver.frame());
}

TEST_CASE("Belt's results plot the score, and Expedition's say what ended it", "[gl][golden]") {
    Offscreen offscreen;
    Launch launch = stock_launch({"belt.time=20", "expedition.hull=60", "expedition.first_sector=5"});
    launch.skip_title = launch.autopilot = true;
    for (const std::string mode : {"belt", "expedition"}) {
        launch.setup.mode = &find_mode(mode);
        GameDriver driver{launch};
        for (int second = 0; second < 300 && driver.page() == "no menu"; ++second) {
            driver.wait(1);
        }
        CHECK(driver.page() == (mode == "belt" ? "Time is up" : "Game over"));
        offscreen.check_golden("screen-results-" + mode, driver.frame());
    }
}

TEST_CASE("At any size of text, the results show a figure with its label or not at all") {
    Launch launch = stock_launch({"belt.time=5", "belt.rocks=500"});
    launch.skip_title = launch.autopilot = true;
    launch.setup.mode = &find_mode("belt");
    GameDriver driver{launch};
    Settings settings = driver.profile.settings();
    settings.text_size = GENERATE(1.0f, 1.25f, 1.5f);
    driver.profile.change_settings(settings);
    if (GENERATE(false, true)) {
        driver.use_touch({.size = {844, 390}, .safe_max = {844, 390}});
    }
    driver.wait(10);
    REQUIRE(driver.page() == "Time is up");
    const Page& page = driver.menu().page();
    const auto label = std::ranges::find(page.art.writings, "CRASHES",
                                         [&](const Writing& each) { return page.art.text_of(each); });
    REQUIRE(label != page.art.writings.end());
    const Rect figure = std::prev(label)->box;
    REQUIRE(figure.max.y < label->box.min.y);
    CHECK((label->box.max.y <= page.view.max.y || figure.min.y >= page.view.max.y));
}

TEST_CASE("Resuming a long run shows its progress", "[gl][golden]") {
    const Scratch folder;
    std::string journal;
    JournalEncoder{}.begin(record_autopilot(stock_setup(), 50000), journal);
    make_folder(folder / "replays");
    write_output(folder / "replays/20300704-000000-arcade-0000.journal", journal);
    GameDriver driver{stock_launch(), folder.path()};
    driver.down(Key::enter);
    Offscreen{}.check_golden("screen-resuming", driver.frame());
    driver.wait(0.2);
    CHECK(driver.page() == "Paused");
}

TEST_CASE("The picture keeps its shape and fills what it can, at any size", "[gl]") {
    const Size size = GENERATE(Size{3440, 1440}, Size{720, 1280}, Size{320, 200}, Size{2560, 1440});
    GameDriver driver;
    const Image image = Offscreen{}.renderer.picture(driver.frame(), Quality::plain, size);
    Size least = size;
    Size most{};
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; x += x < size.x / 5 || x > size.x * 4 / 5 ? 1 : 50) {
            if (image.at(x, y)[2] != 0) {
                least = glm::min(least, Size{x, y});
                most = glm::max(most, Size{x + 1, y + 1});
            }
        }
    }
    const Size lit = most - least; // The field's faint edge.
    CHECK(lit.x == about(lit.y * 16.0 / 9, 2));
    CHECK((lit.x == size.x || lit.y == size.y));
    CHECK(least == size - most);
}

TEST_CASE("The press that starts a run does not fire, and a retry is one press") {
    GameDriver driver;
    driver.hand = GENERATE(Hand::keyboard, Hand::pad);
    driver.start();
    REQUIRE(driver.page() == "no menu");
    driver.wait(0.2);
    CHECK(driver.run().tally().shots == 0);
    const std::uint64_t first_seed = driver.frontend.summary().seed;
    driver.play_to_the_end();
    driver.confirm();
    CHECK(driver.page() == "no menu");
    CHECK(driver.run().status().tick == 0);
    CHECK(driver.frontend.summary().seed != first_seed);
}

TEST_CASE("Hammering on fire as the last ship dies neither delays the results nor skips them") {
    const Control fire = GENERATE(as<Control>{}, Key::space, Key::enter, PadButton::a, PadButton::b);
    GameDriver driver{guarded_launch({"arcade.lives=1"})};
    driver.start();
    driver.down(Key::up);
    while (!driver.run().status().over) {
        driver.wait(0.1);
    }
    for (int press = 0; press < 40; ++press) {
        REQUIRE((press < 21 || driver.page() == "Game over"));
        driver.press(fire);
        driver.wait(0.1);
    }
    driver.wait(0.5);
    driver.confirm();
    CHECK(driver.run().status().tick == 0);
}

TEST_CASE("Leaving a run asks first, and the safe answer is the default") {
    GameDriver driver;
    driver.start();
    driver.press(Key::escape);
    driver.choose("Leave");
    CHECK(driver.page() == "Leave this run?");
    driver.confirm();
    driver.wait(0.1);
    CHECK(driver.run().status().tick == 12);
    driver.press(Key::p);
    driver.choose({"Leave", "End the run"});
    CHECK(driver.page() == "Run ended");
}

TEST_CASE("A held direction repeats in a menu, and a trembling stick does not") {
    GameDriver driver;
    driver.choose({"Options", "Sound"});
    for (const float tilt : {-0.65f, -0.55f, -0.65f, -0.5f, -0.7f}) {
        driver.send(StickEvent{GameDriver::pad, {tilt, 0}});
    }
    CHECK(driver.settings().master_volume == about(0.7, 1e-6));
    driver.wait(2);
    CHECK(driver.settings().master_volume == 0);
}

TEST_CASE("A mouse adjusts a value by its arrows or the wheel") {
    GameDriver driver;
    driver.choose({"Options", "Sound"});
    driver.send(PointerEvent{value_area(driver.menu().focused().rect).min + Vec2{12, 12}});
    driver.press(MouseButton::left);
    driver.send(WheelEvent{-1});
    CHECK(driver.settings().master_volume == about(0.6, 1e-6));
}

TEST_CASE("Every option can be changed from the menus, and is still so after a restart") {
    const Scratch folder;
    Settings changed;
    {
        GameDriver driver{stock_launch(), folder.path()};
        driver.choose({"Options", "Open everything"});
        for (const std::string_view section : {"Picture", "Sound", "Handling", "Accessibility"}) {
            driver.choose(section);
            for (std::size_t i = 0; i < driver.menu().page().items.size(); ++i) {
                driver.focus(i);
                const Settings before = driver.settings();
                for (const Key key : {Key::left, Key::right}) {
                    if (driver.menu().focused().adjust && driver.settings() == before) {
                        driver.press(key);
                    }
                }
            }
            driver.back();
        }
        changed = driver.settings();
    }
    for (const Option& each : options()) {
        INFO(each.key);
        CHECK(each.get(changed) != each.get({}));
    }
    CHECK(Profile{folder.path()}.settings() == changed);
}

TEST_CASE("F11 and Alt+Enter switch fullscreen and do nothing else, and F12 asks for a picture") {
    GameDriver driver;
    driver.press(Key::f11);
    CHECK(driver.settings().fullscreen);
    driver.send(ButtonEvent{.control = Key::enter, .down = true, .alt = true});
    CHECK_FALSE(driver.settings().fullscreen);
    CHECK(driver.page() == "Title");
    driver.down(Key::f12);
    CHECK(driver.last.tasks.screenshot);
}

namespace {

/// Launches the game on a copy of the data folder as it is at this moment.
void check_a_kill_loses_nothing(const GameDriver& driver) {
    const Scratch copy;
    copy_folder(driver.scratch.path(), copy.path());
    const GameDriver later{stock_launch(), copy.path()};
    for (const Option& each : options()) {
        CHECK(each.get(later.settings()) == each.get(driver.settings()));
    }
    Progress progress = later.profile.progress();
    merge(progress, driver.profile.progress());
    CHECK(progress == later.profile.progress());
    for (const auto& [mode, before] : driver.profile.progress().modes) {
        // The run that was being played may be counted now.
        CHECK(progress.of(mode).lifetime().runs ==
              about(static_cast<double>(before.lifetime().runs) + 0.5, 0.5));
    }
    for (const Score& score : driver.profile.scores()) {
        CHECK(best_of(later.profile.scores(), score.table(), score.date).value_or(Score{}).points >=
              score.points);
    }
}

void send_random_input(std::uint64_t seed, int events) {
    GameDriver driver{stock_launch({"belt.rocks=1000", "belt.time=15", "arcade.lives=1",
                                    "arcade.respawn_safety=0", "arcade.wave_rocks_base=20"})};
    Rng rng{seed};
    const std::array<Control, 18> controls{
        Key::r,     Key::w,     Key::e,       Key::x,           Key::up,           Key::down,
        Key::left,  Key::right, Key::enter,   Key::enter,       Key::escape,       Key::space,
        Key::erase, Key::h,     PadButton::a, PadButton::start, MouseButton::left, MouseButton::middle};
    std::set<std::string> pages;
    for (int event = 0; event < events; ++event) {
        switch (rng.between(0, 11)) {
        case 0:
            driver.send(PointerEvent{Vec2{rng.uniform(0.2f, 0.8f), rng.uniform(0, 1)} * page_size});
            break;
        case 1:
            driver.send(StickEvent{rng.between(6, 8), {rng.within(1), rng.within(1)}, rng.coin()});
            driver.send(TextEvent{rng.next() % 0x500});
            break;
        case 2:
            driver.send(rng.coin() ? InputEvent::What{PadEvent{rng.between(6, 8), rng.coin()}}
                                   : static_cast<WindowEvent>(rng.between(0, 3)));
            driver.send(WindowEvent::shown);
            break;
        case 3:
            driver.wait(0.3);
            driver.frame();
            break;
        default:
            driver.send(ButtonEvent{controls[rng.next() % controls.size()], rng.coin(), GameDriver::pad});
        }
        pages.insert(driver.page());
        if (event % 500 == 499) {
            check_a_kill_loses_nothing(driver);
        }
    }
    CHECK(pages.size() >= 10);
}

} // namespace

TEST_CASE("Random input never breaks the game, and a kill at any moment loses nothing") {
    send_random_input(GENERATE(1U, 2U), 6000);
}

TEST_CASE("A hundred thousand random events never break the game", "[.][soak]") {
    send_random_input(3, std::max(20000, soak_length(100000)));
}
