// What a mouse or a finger does to a menu: what is lit is what is pressed, and help can be read without
// acting.
#include "game/ui/layout.hpp"
#include "support/catch.hpp"
#include "support/game_driver.hpp"
#include "support/tour.hpp"

using namespace kw;
using namespace kw::test;

namespace {

using Phase = TouchEvent::Phase;

void use_phone(GameDriver& driver, Vec2 size = {844, 390}) {
    driver.use_touch({size, {}, size, true});
}

const Item& item_named(const GameDriver& driver, std::string_view label) {
    REQUIRE(driver.offers(label));
    return *std::ranges::find(driver.menu().page().items, label, &Item::label);
}

Rect rect_of(const GameDriver& driver, std::string_view label) {
    return driver.menu().scrolled(item_named(driver, label));
}

Vec2 on_screen(const GameDriver& driver, Vec2 on_page) {
    return Camera{driver.menu().page().size}.to_pixels(on_page, Size{driver.screen.size});
}

/// Moves the mouse in small steps, as a hand does.
void glide(GameDriver& driver, Vec2 from, Vec2 to) {
    for (int step = 0; step <= 20; ++step) {
        driver.send(PointerEvent{glm::mix(from, to, static_cast<float>(step) / 20)});
        driver.wait(0.01);
    }
}

std::string_view previewed(const GameDriver& driver) {
    return driver.menu().page().preview.value().mode->title;
}

/// Text is known by its width.
bool shows(GameDriver& driver, std::string_view words, const TextStyle& style) {
    return std::ranges::any_of(driver.frame().menu.writings, [&](const Writing& writing) {
        return std::abs(writing.box.size().x - text_width(words, style)) < 0.01f;
    });
}

void open_name_page(GameDriver& driver) {
    driver.start();
    driver.play_to_the_end();
    driver.choose("Enter your name");
}

} // namespace

TEST_CASE("A mode that the pointer has come to slantwise is lit, and is the one that a click starts") {
    GameDriver driver;
    driver.choose("Play");
    glide(driver, rect_of(driver, "Crossing").centre() - Vec2{60, 0}, rect_of(driver, "Expedition").centre());
    CHECK(driver.menu().focused().label == "Expedition");
    if (GENERATE(false, true)) {
        driver.wait(0.3);
        CHECK(previewed(driver) == "Expedition");
    }
    driver.press(MouseButton::left);
    REQUIRE_FALSE(driver.in_menu());
    CHECK(driver.run().setup().mode->title == "Expedition");
}

TEST_CASE("A pointer on its way to a mode's choices does not change the mode") {
    GameDriver driver;
    driver.choose("Play");
    glide(driver, rect_of(driver, "Crossing").centre(), rect_of(driver, "Same screen").centre());
    driver.wait(1);
    CHECK(driver.menu().focused().label == "Same screen");
    CHECK(previewed(driver) == "Crossing");
}

TEST_CASE("An item that has scrolled out of sight is brought back by Enter, and not pressed") {
    GameDriver driver;
    driver.profile.change_settings({.text_size = 1.5f});
    driver.choose({"Options", "Handling"});
    const Settings before = driver.settings();
    driver.send(WheelEvent{-1});
    driver.send(WheelEvent{-1});
    REQUIRE_FALSE(driver.menu().is_legible(driver.menu().focused()));
    driver.press(Key::enter);
    CHECK(driver.settings() == before);
    CHECK(driver.menu().place_of(driver.menu().focused()));
}

TEST_CASE("The light follows the item that the wheel brings under the pointer") {
    GameDriver driver;
    driver.profile.change_settings({.text_size = 1.5f});
    driver.choose({"Options", "Handling"});
    const Vec2 place = rect_of(driver, "Point to steer").centre();
    driver.send(PointerEvent{place * 1.5f});
    driver.send(WheelEvent{-1});
    CHECK(driver.menu().focused().label != "Point to steer");
    CHECK(&driver.menu().focused() == &driver.menu().page().items[driver.menu().item_at(place).value()]);
}

TEST_CASE("A slider follows a finger or the mouse, to either end and past it") {
    GameDriver driver;
    const bool finger = GENERATE(false, true);
    if (finger) {
        use_phone(driver);
    }
    driver.choose({"Options", "Sound"});
    const Rect bar = gauge_area(rect_of(driver, "Master"));
    const auto go = [&](Phase phase, float share) {
        const Vec2 place = part(bar, share, share).centre();
        if (finger) {
            driver.touch(phase, on_screen(driver, place));
            return;
        }
        driver.send(PointerEvent{place});
        if (phase != Phase::moved) {
            driver.send(ButtonEvent{MouseButton::left, phase == Phase::down});
        }
    };
    go(Phase::down, 0.8f);
    for (const float share : {0.5f, 1.6f, 0.2f, -1.0f}) {
        go(Phase::moved, share);
        CHECK(driver.settings().master_volume == about(std::clamp(share, 0.0f, 1.0f), 0.001));
    }
    go(Phase::up, -1);
    go(Phase::moved, 0.5f);
    CHECK(driver.settings() == Settings{.master_volume = 0});
}

TEST_CASE("The slider for the size of text holds still under a pointer that does") {
    GameDriver driver;
    driver.choose({"Options", "Accessibility"});
    const Vec2 place = part(gauge_area(rect_of(driver, "Text size")), 0.6f, 0.6f).centre();
    driver.send(PointerEvent{place});
    driver.down(MouseButton::left);
    for (const float tremble : {1.0f, -1.0f, 2.0f}) {
        driver.send(PointerEvent{place + tremble});
        CHECK(driver.settings().text_size == about(1.3, 0.001));
    }
}

TEST_CASE("A tap on the label of any option shows its help, and changes nothing") {
    GameDriver driver;
    use_phone(driver);
    driver.choose({"Options", GENERATE("Picture", "Sound", "Handling", "Accessibility")});
    for (std::size_t i = 0; i + 1 < driver.menu().page().items.size(); ++i) {
        driver.focus(i);
        const Rect row = driver.menu().scrolled(driver.menu().page().items[i]);
        for (int tap = 0; tap < 2; ++tap) {
            driver.tap(on_screen(driver, part(row, 0.1f, 0.1f).centre()));
            CHECK(&driver.menu().focused() == &driver.menu().page().items[i]);
            CHECK(driver.settings() == Settings{});
        }
    }
}

TEST_CASE("A finger that stays on a button reads its help, and the next touch presses it") {
    GameDriver driver;
    use_phone(driver);
    driver.choose("Play");
    const Vec2 daily = on_screen(driver, rect_of(driver, "Daily").centre());
    for (const bool starts : {false, true}) {
        driver.touch(Phase::down, daily);
        driver.wait(1);
        CHECK(driver.menu().focused().label == "Daily");
        driver.touch(Phase::up, daily);
        REQUIRE(driver.in_menu() != starts);
    }
}

TEST_CASE("On a touch screen a question's warning is in sight before its button is touched") {
    const auto [opener, answer] =
        GENERATE(table<std::string, std::string>({{"Restart", "Restart"}, {"Leave", "End the run"}}));
    GameDriver driver;
    use_phone(driver, {667, 320});
    driver.start();
    driver.pause();
    driver.choose(opener);
    REQUIRE(driver.menu().focused().label != answer);
    CHECK(shows(driver, item_named(driver, answer).help, help_style({})));
    CHECK(driver.menu().page().overflow == 0);
}

TEST_CASE("Two thumbs that overlap type every letter, in the order that they landed") {
    GameDriver driver;
    use_phone(driver);
    open_name_page(driver);
    const auto key = [&](std::string_view letter) {
        return on_screen(driver, rect_of(driver, letter).centre());
    };
    driver.touch(Phase::down, key("A"), 1);
    driver.touch(Phase::down, key("K"), 2);
    driver.touch(Phase::up, key("A"), 1);
    driver.touch(Phase::down, key("B"), 1);
    driver.touch(Phase::up, key("B"), 1);
    driver.touch(Phase::up, key("K"), 2);
    const Vec2 edge = on_screen(driver, part(rect_of(driver, "C"), 0.9f, 0.9f).centre());
    driver.touch(Phase::down, edge);
    driver.touch(Phase::up, edge + Vec2{14, 0}); // It rolls on to the next key.
    driver.choose("Done");
    CHECK(driver.profile.scores().at(0).name == "AKBC");
}

TEST_CASE("The name and all of its keys are in sight together on any phone") {
    GameDriver driver;
    use_phone(driver,
              GENERATE(Vec2{667, 320}, Vec2{568, 320}, Vec2{640, 280}, Vec2{932, 430}, Vec2{1024, 768}));
    open_name_page(driver);
    driver.type(U"WWWWWWWWWWWW");
    CHECK(driver.menu().page().overflow == 0);
    CHECK(text_faults(driver.frame()).empty());
}

TEST_CASE("An item that is partly scrolled away shows, and answers a tap") {
    GameDriver driver;
    use_phone(driver);
    driver.choose({"Options", "Handling"});
    const Rect view = driver.menu().page().view;
    const std::string_view label = "Toggle fire";
    const Vec2 from = on_screen(driver, {view.min.x + 20, view.max.y - 5});
    const float scroll = rect_of(driver, label).centre().y + 10 - view.max.y;
    driver.touch(Phase::down, from);
    driver.touch(Phase::up, on_screen(driver, {view.min.x + 20, view.max.y - 5 - scroll}));
    REQUIRE_FALSE(driver.menu().place_of(item_named(driver, label)));
    CHECK(shows(driver, label, lettering(14, {})));
    driver.tap(on_screen(driver, {view.max.x - 14, view.max.y - 12}));
    CHECK(driver.settings() == Settings{.toggle_fire = true});
}

TEST_CASE("A thumb that rests on Fire through Resume fires, and stops when it lifts") {
    GameDriver driver{guarded_launch()};
    use_phone(driver);
    driver.choose({"Play", "Crossing"});
    driver.wait(1);
    const Vec2 fire = driver.place_of(Role::fire);
    const bool before_pause = GENERATE(false, true);
    if (before_pause) {
        driver.touch(Phase::down, fire, 2);
    }
    driver.pause();
    driver.wait(1);
    if (!before_pause) {
        driver.touch(Phase::down, fire, 2);
    }
    driver.choose("Resume");
    const int shots = driver.run().tally().shots;
    driver.wait(1);
    CHECK(driver.run().tally().shots > shots + 1);
    driver.touch(Phase::up, fire, 2);
    const int after = driver.run().tally().shots;
    driver.wait(1);
    CHECK(driver.run().tally().shots == after);
}

TEST_CASE("The prompts under a page name only what works there") {
    const auto prompts_are = [](GameDriver& driver, std::string_view words) {
        Layer wanted;
        draw_caption(wanted, words, {}, {});
        return driver.frame().menu.writings.back().box.size().x ==
               about(wanted.writings.at(0).box.size().x, 0.01);
    };
    Launch launch = stock_launch();
    launch.in_browser = true;
    GameDriver driver{launch};
    CHECK(prompts_are(driver, "Enter: select"));
    driver.choose("How to play");
    CHECK(prompts_are(driver, "Enter: select      Esc: back"));
    driver.focus(1); // An enemy, which is only to be read about.
    CHECK(prompts_are(driver, "Esc: back"));
    driver.back();
    driver.hand = Hand::mouse;
    driver.choose({"Options", "Controls", "Left click"}); // Here a right click would be bound.
    CHECK(prompts_are(driver, "Click: select"));
}

TEST_CASE("A click on a replay's hidden buttons only brings them back") {
    GameDriver driver;
    driver.start();
    driver.play_to_the_end();
    driver.choose("Watch the replay");
    driver.hand = Hand::mouse;
    driver.focus("Back");
    driver.wait(5);
    driver.confirm();
    REQUIRE(driver.page() == "Replay");
    driver.confirm();
    CHECK(driver.page() == "Game over");
}
