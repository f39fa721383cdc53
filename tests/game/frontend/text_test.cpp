// No text is clipped or overlaps. The page keeps its shape in any window, so this holds at every size.
#include "support/catch.hpp"
#include "support/pictures.hpp"
#include "support/tour.hpp"

using namespace kw;
using namespace kw::test;

namespace {

/// With the focus on each item, and scrolled to each end.
void check_page(GameDriver& driver) {
    std::string faults = text_faults(driver.frame());
    if (driver.menu().page().overflow > 0) {
        for (const int way : {-1, 1}) {
            for (int step = 0; step < 12; ++step) {
                driver.send(WheelEvent{way});
                faults += text_faults(driver.frame());
            }
        }
    }
    for (std::size_t i = 0; i < driver.menu().page().items.size(); ++i) {
        driver.focus(i);
        faults += text_faults(driver.frame());
    }
    INFO(driver.page() << ": " << faults.substr(0, 200));
    CHECK(faults.empty());
}

void fill_with_the_longest(Profile& profile) {
    constexpr std::int64_t huge = 9'007'199'254'740'992;
    for (const Mode& mode : catalogue()) {
        for (int row = 0; row < 18; ++row) {
            const bool assisted = row % 2 == 0;
            profile.add_score({.run = fmt::format("{}{}", mode.name, row),
                               .mode = std::string{mode.name},
                               .name = std::string(longest_name, 'W'),
                               .points = huge - row,
                               .level = INT32_MAX,
                               .assists = {assisted, assisted, assisted},
                               .rules = mode.latest_rules()});
        }
        profile.add_progress({.mode = std::string{mode.name},
                              .run = "1",
                              .figures = {86'400'000, huge / 2, true, true},
                              .medal = Medal::gold});
    }
}

} // namespace

TEST_CASE("No text of any screen is clipped or overlaps, at either size, with the longest names and scores") {
    GameDriver driver;
    driver.hand = Hand::mouse;
    driver.profile.change_settings({.text_size = GENERATE(1.0f, 1.5f)});
    fill_with_the_longest(driver.profile);
    tour(driver, [&](const std::string& name) {
        INFO(name << " at " << driver.settings().text_size);
        check_page(driver);
    });
    driver.choose("Scores");
    for (int table = 0; table < 3; ++table) {
        driver.choose("Table");
        check_page(driver);
    }
}

TEST_CASE("No text of a lead mode's HUD, cards, pause page or results is clipped or overlaps") {
    const auto [mode, players] = GENERATE(
        table<std::string, std::size_t>({{"crossing", 1}, {"crossing", 2}, {"expedition", 1}, {"belt", 1}}));
    Launch launch = stock_launch({"crossing.first_wave=4", "crossing.head_start=22",
                                  "expedition.first_sector=2", "expedition.chambers=3",
                                  "expedition.head_start=22", "belt.rocks=3000", "belt.time=40"});
    launch.setup.mode = &find_mode(mode);
    launch.setup.players = players;
    launch.skip_title = launch.autopilot = true;
    GameDriver driver{launch};
    driver.profile.change_settings({.text_size = GENERATE(1.0f, 1.5f)});
    INFO(mode << " for " << players << " at " << driver.settings().text_size);
    std::string faults;
    for (int look = 0; look < (mode == "belt" ? 70 : 150) && faults.empty(); ++look) {
        driver.wait(0.5);
        faults = text_faults(driver.frame());
    }
    INFO("tick " << driver.run().status().tick << ": " << faults);
    CHECK(faults.empty());
    driver.press(Key::escape);
    check_page(driver);
    driver.choose({"Leave", "End the run"});
    check_page(driver);
}

TEST_CASE("A page that is too tall can be read to its end by keyboard, pad or mouse alone") {
    GameDriver driver;
    driver.hand = GENERATE(Hand::keyboard, Hand::pad, Hand::mouse);
    driver.profile.change_settings({.text_size = 1.5f});
    driver.wait(0.02);
    driver.choose("Progress");
    const Page& page = driver.menu().page();
    REQUIRE(page.overflow > page.view.size().y);
    driver.send(PointerEvent{1.5f * (page.view.max + Vec2{13, -5})});
    for (int press = 0; press < 20 && driver.menu().scroll() < page.overflow; ++press) {
        const float before = driver.menu().scroll();
        driver.press(std::array<Control, 4>{Key::down, PadButton::down, PadButton::down,
                                            MouseButton::left}[static_cast<std::size_t>(driver.hand)]);
        CHECK(driver.menu().scroll() - before < page.view.size().y / 2);
    }
    CHECK(driver.menu().scroll() == page.overflow);
    driver.choose("Back");
    CHECK(driver.page() == "Title");
}

TEST_CASE("The main screens look as they did with the largest text", "[gl][golden]") {
    Offscreen offscreen;
    GameDriver driver;
    driver.profile.change_settings({.text_size = 1.5f});
    tour(driver, [&](const std::string& name) {
        for (const std::string_view kept : {"title", "modes", "progress", "controls", "results", "viewer"}) {
            if (name == kept) {
                offscreen.check_golden("large-" + name, driver.frame());
            }
        }
    });
}
