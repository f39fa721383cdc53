#include "game/store/output.hpp"
#include "game/ui/pages/pages.hpp"
#include "support/catch.hpp"
#include "support/pictures.hpp"
#include "support/replays.hpp"
#include "support/sitting.hpp"
#include "support/soak.hpp"

#include <set>

using namespace kw;
using namespace kw::test;

namespace {

/// Visits every screen using only the device in hand, and calls `look(name)` on each.
template <class Looker>
void tour(Sitting& sitting, Looker look) {
    const auto visit = [&](std::initializer_list<std::string_view> path, const std::string& name) {
        const std::string from = sitting.page();
        sitting.choose(path);
        look(name);
        for (std::size_t i = 0; i < path.size(); ++i) {
            sitting.back();
        }
        REQUIRE(sitting.page() == from);
    };
    sitting.wait(3);
    look("title");
    sitting.back();
    look("quit");
    sitting.choose("Stay");
    visit({"Play"}, "modes");
    visit({"How to play"}, "help");
    sitting.choose("How to play");
    for (const ModeInfo& mode : catalogue().subspan(1)) {
        sitting.choose("Mode");
        look(fmt::format("help-{}", mode.name));
    }
    sitting.back();
    visit({"Options"}, "options");
    visit({"Options", "Picture"}, "picture");
    visit({"Options", "Sound"}, "sound");
    visit({"Options", "Accessibility"}, "accessibility");
    visit({"Options", "Controls"}, "controls");
    visit({"Options", "Controls", "Reset"}, "reset");
    visit({"Options", "Controls", sitting.hand == Hand::pad || sitting.hand == Hand::stick ? "Space" : "LT"},
          "capture");

    sitting.start();
    sitting.wait(1);
    sitting.press(std::array<Control, 4>{Key::escape, PadButton::start, PadButton::start,
                                         MouseButton::middle}[static_cast<std::size_t>(sitting.hand)]);
    look("pause");
    visit({"Leave"}, "leave");
    sitting.choose({"Leave", "Save and leave"});
    look("continue");
    sitting.choose({"Continue Arcade", "Resume"});
    sitting.play_to_the_end();
    look("results");
    sitting.choose({"Enter your name", "A", "D", "A"});
    look("name");
    sitting.choose("Done");
    visit({"Scores"}, "scores");
    sitting.choose("Watch the replay");
    sitting.wait(20);
    sitting.choose("Pause");
    look("viewer");
    sitting.choose({"Back", "Title"});
    visit({"Replays"}, "replays");
}

} // namespace

TEST_CASE("Every item of every screen can be reached by keyboard, pad, stick or mouse alone") {
    Sitting sitting;
    sitting.hand = GENERATE(Hand::keyboard, Hand::pad, Hand::stick, Hand::mouse);
    tour(sitting, [&](const std::string& name) {
        INFO(name);
        const std::vector<Item>& items = sitting.game().menus.page().items;
        for (std::size_t i = 0; i < items.size(); ++i) {
            sitting.focus(i);
        }
        for (const Segment& line : sitting.frame().menu.segments) {
            if (!Rect{{}, page_size}.contains(line.a)) {
                FAIL("something is drawn off the page");
            }
        }
    });
    CHECK(sitting.profile.scores().at(0).name == "ADA");
    sitting.choose("Quit");
    CHECK(sitting.game().done);
}

TEST_CASE("Every screen looks as it did", "[gl][golden]") {
    Studio studio;
    Sitting sitting;
    tour(sitting, [&](const std::string& name) { studio.check_golden("screen-" + name, sitting.frame()); });
}

TEST_CASE("Hints, notices, the overlay and the other palettes look as they did", "[gl][golden]") {
    Studio studio;
    Sitting sitting{stock_launch({"arcade.saucer_first=0.5"})};
    sitting.choose({"Options", "Picture", "Frame times", "Back", "Accessibility", "Colours", "Back", "Back"});
    sitting.start();
    sitting.profile.folder.report("A notice looks like this.");
    sitting.wait(1.6);
    studio.check_golden("first-run-high-contrast", sitting.frame());

    Sitting pair{stock_launch({"arcade.saucer_first=0.5"})};
    pair.choose({"Options", "Accessibility", "Colours", "Colours", "Back", "Back", "Play", "Two players"});
    pair.wait(1.6);
    studio.check_golden("two-players-colour-blind", pair.frame());
}

TEST_CASE("The latest saved run is first on the title, and the others have a page", "[gl][golden]") {
    Studio studio;
    Sitting sitting;
    for (const ModeInfo& mode : catalogue()) {
        sitting.choose({"Play", mode.title});
        sitting.wait(1);
        sitting.press(Key::escape);
        sitting.choose({"Leave", "Save and leave"});
    }
    CHECK(sitting.game().menus.focused().label == fmt::format("Continue {}", catalogue().back().title));
    studio.check_golden("screen-title-full", sitting.frame());
    sitting.choose("Other saved runs");
    studio.check_golden("screen-saved-runs", sitting.frame());
}

TEST_CASE("Belt's results plot the score, and Expedition's say what ended it", "[gl][golden]") {
    Studio studio;
    Launch launch = stock_launch({"belt.time=20", "expedition.hull=30", "expedition.first_sector=5"});
    launch.skip_title = launch.autopilot = true;
    for (const std::string mode : {"belt", "expedition"}) {
        launch.setup.mode = &find_mode(mode);
        Sitting sitting{launch};
        for (int second = 0; second < 300 && sitting.page() == "no menu"; ++second) {
            sitting.wait(1);
        }
        CHECK(sitting.page() == (mode == "belt" ? "Time is up" : "Game over"));
        studio.check_golden("screen-results-" + mode, sitting.frame());
    }
}

TEST_CASE("Resuming a long run shows its progress", "[gl][golden]") {
    const Scratch folder;
    std::string journal;
    JournalEncoder{}.begin(record_autopilot(stock_setup(), 50000), journal);
    make_folder(folder / "replays");
    write_output(folder / "replays/20300704-000000-arcade-0000.journal", journal);
    Sitting sitting{stock_launch(), folder.path()};
    sitting.down(Key::enter);
    Studio{}.check_golden("screen-resuming", sitting.frame());
    sitting.wait(0.2);
    CHECK(sitting.page() == "Paused");
}

TEST_CASE("The picture keeps its shape and fills what it can, at any size", "[gl]") {
    const Size size = GENERATE(Size{3440, 1440}, Size{720, 1280}, Size{320, 200}, Size{2560, 1440});
    Sitting sitting;
    const Image image = Studio{}.renderer.picture(sitting.frame(), Quality::plain, size);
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

TEST_CASE("Flying is two presses from launch, and a retry is one") {
    Sitting sitting;
    sitting.hand = GENERATE(Hand::keyboard, Hand::pad);
    sitting.confirm();
    sitting.confirm();
    REQUIRE(sitting.page() == "no menu");
    sitting.wait(0.2);
    CHECK(sitting.run().tally().shots == 0); // The press that started it does not also fire.
    const std::uint64_t first_seed = sitting.shell.summary().seed;
    sitting.play_to_the_end();
    sitting.confirm();
    CHECK(sitting.page() == "no menu");
    CHECK(sitting.run().status().tick == 0);
    CHECK(sitting.shell.summary().seed != first_seed);
}

TEST_CASE("Hammering on fire as the last ship dies neither delays the results nor skips them") {
    const Control fire = GENERATE(as<Control>{}, Key::space, Key::enter, PadButton::a, PadButton::b);
    Sitting sitting{stock_launch({"arcade.lives=1"})};
    sitting.start();
    sitting.down(Key::up);
    while (!sitting.run().status().over) {
        sitting.wait(0.1);
    }
    for (int press = 0; press < 40; ++press) {
        REQUIRE((press < 21 || sitting.page() == "Game over"));
        sitting.press(fire);
        sitting.wait(0.1);
    }
    sitting.wait(0.5);
    sitting.confirm();
    CHECK(sitting.run().status().tick == 0);
}

TEST_CASE("Leaving a run asks first, and the safe answer is the default") {
    Sitting sitting;
    sitting.start();
    sitting.press(Key::escape);
    sitting.choose("Leave");
    CHECK(sitting.page() == "Leave this run?");
    sitting.confirm();
    sitting.wait(0.1);
    CHECK(sitting.run().status().tick == 12);
    sitting.press(Key::p);
    sitting.choose({"Leave", "End the run"});
    CHECK(sitting.page() == "Run ended");
}

TEST_CASE("A held direction repeats in a menu, and a trembling stick does not") {
    Sitting sitting;
    sitting.choose({"Options", "Sound"});
    for (const float tilt : {-0.65f, -0.55f, -0.65f, -0.5f, -0.7f}) {
        sitting.send(StickEvent{Sitting::pad, {tilt, 0}});
    }
    CHECK(sitting.game().settings().master_volume == about(0.7, 1e-6));
    sitting.wait(2);
    CHECK(sitting.game().settings().master_volume == 0);
}

TEST_CASE("A mouse adjusts a value by its arrows or the wheel") {
    Sitting sitting;
    sitting.choose({"Options", "Sound"});
    sitting.send(PointerEvent{value_area(sitting.game().menus.focused()).min + Vec2{12, 12}});
    sitting.press(MouseButton::left);
    sitting.send(WheelEvent{-1});
    CHECK(sitting.game().settings().master_volume == about(0.6, 1e-6));
}

TEST_CASE("Every option can be changed from the menus, and is still so after a restart") {
    const Scratch folder;
    Settings changed;
    {
        Sitting sitting{stock_launch(), folder.path()};
        sitting.choose("Options");
        for (const std::string_view section : {"Picture", "Sound", "Accessibility", "Controls"}) {
            sitting.choose(section);
            for (std::size_t i = 0; i < sitting.game().menus.page().items.size(); ++i) {
                sitting.focus(i);
                const Settings before = sitting.game().settings();
                for (const Key key : {Key::left, Key::right}) {
                    if (sitting.game().menus.focused().adjust && sitting.game().settings() == before) {
                        sitting.press(key);
                    }
                }
            }
            sitting.back();
        }
        changed = sitting.game().settings();
    }
    for (const Option& each : options()) {
        INFO(each.key);
        CHECK(each.get(changed) != each.get({}));
    }
    CHECK(Profile{folder.path()}.settings() == changed);
}

TEST_CASE("F11 and Alt+Enter switch fullscreen and do nothing else, and F12 asks for a picture") {
    Sitting sitting;
    sitting.press(Key::f11);
    CHECK(sitting.game().settings().fullscreen);
    sitting.send(ButtonEvent{.control = Key::enter, .down = true, .alt = true});
    CHECK_FALSE(sitting.game().settings().fullscreen);
    CHECK(sitting.page() == "Title");
    sitting.down(Key::f12);
    CHECK(sitting.last.screenshot);
}

namespace {

void send_random_input(std::uint64_t seed, int events) {
    Sitting sitting{stock_launch({"belt.rocks=1000", "belt.time=15", "arcade.lives=1",
                                  "arcade.respawn_safety=0", "arcade.wave_rocks_base=20"})};
    Rng rng{seed};
    const std::array<Control, 17> controls{
        Key::w,     Key::e,       Key::tab,         Key::up,           Key::down,          Key::left,
        Key::right, Key::enter,   Key::enter,       Key::escape,       Key::space,         Key::erase,
        Key::h,     PadButton::a, PadButton::start, MouseButton::left, MouseButton::middle};
    std::set<std::string> pages;
    for (int event = 0; event < events; ++event) {
        switch (rng.between(0, 11)) {
        case 0:
            sitting.send(PointerEvent{Vec2{rng.uniform(0.2f, 0.8f), rng.uniform(0, 1)} * page_size});
            break;
        case 1:
            sitting.send(StickEvent{rng.between(6, 8), {rng.within(1), rng.within(1)}, rng.coin()});
            sitting.send(TextEvent{rng.next() % 0x500});
            break;
        case 2:
            sitting.send(rng.coin() ? InputEvent::What{PadEvent{rng.between(6, 8), rng.coin()}}
                                    : static_cast<WindowEvent>(rng.between(0, 3)));
            sitting.send(WindowEvent::shown);
            break;
        case 3:
            sitting.wait(0.3);
            sitting.frame();
            break;
        default:
            sitting.send(ButtonEvent{controls[rng.next() % controls.size()], rng.coin(), Sitting::pad});
        }
        pages.insert(sitting.page());
    }
    CHECK(pages.size() >= 10);
}

} // namespace

TEST_CASE("Random input never breaks the game") {
    send_random_input(GENERATE(1U, 2U), 6000);
}

TEST_CASE("A hundred thousand random events never break the game", "[.][soak]") {
    send_random_input(3, std::max(20000, soak_length(100000)));
}
