#include "support/tour.hpp"

#include "support/catch.hpp"

namespace kw::test {

void tour(GameDriver& driver, const std::function<void(const std::string&)>& look) {
    const auto visit = [&](std::initializer_list<std::string_view> path, const std::string& name) {
        const std::string from = driver.page();
        driver.choose(path);
        look(name);
        for (std::size_t i = 0; i < path.size(); ++i) {
            driver.back();
        }
        REQUIRE(driver.page() == from);
    };
    driver.wait(3);
    look("title");
    driver.back();
    look("quit");
    driver.choose("Stay");
    visit({"Play"}, "modes");
    visit({"How to play"}, "help");
    driver.choose("How to play");
    for (const std::string_view mode : {"expedition", "belt", "arcade", "endless", "pocket"}) {
        driver.choose("Mode");
        look(fmt::format("help-{}", mode));
    }
    driver.back();
    visit({"Options"}, "options");
    visit({"Options", "Picture"}, "picture");
    visit({"Options", "Sound"}, "sound");
    visit({"Options", "Handling"}, "handling");
    visit({"Options", "Accessibility"}, "accessibility");
    visit({"Options", "Controls"}, "controls");
    visit({"Options", "Controls", "Reset"}, "reset");
    visit({"Options", "Controls", driver.hand == Hand::pad || driver.hand == Hand::stick ? "Space" : "LT"},
          "capture");

    driver.start();
    driver.wait(1);
    driver.press(std::array<Control, 4>{Key::escape, PadButton::start, PadButton::start,
                                        MouseButton::middle}[static_cast<std::size_t>(driver.hand)]);
    look("pause");
    visit({"Leave"}, "leave");
    driver.choose({"Leave", "Save and leave"});
    look("continue");
    driver.choose({"Continue Arcade", "Resume"});
    driver.play_to_the_end();
    look("results");
    driver.choose({"Enter your name", "A", "D", "A"});
    look("name");
    driver.choose("Done");
    visit({"Scores"}, "scores");
    driver.choose("Watch the replay");
    driver.wait(20);
    driver.choose("Pause");
    look("viewer");
    driver.choose({"Back", "Title"});
    visit({"Replays"}, "replays");
    visit({"Progress"}, "progress");
}

} // namespace kw::test
