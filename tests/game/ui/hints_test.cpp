#include "support/catch.hpp"
#include "support/sitting.hpp"

using namespace kw;
using namespace kw::test;

namespace {

/// Once any banner has gone, hints are all that is on this layer.
std::size_t hint_lines(Sitting& sitting) {
    sitting.wait(0.02);
    return sitting.frame().menu.segments.size();
}

bool starts_with_hints(Sitting& sitting, std::string_view choice) {
    sitting.choose({"Play", choice});
    sitting.wait(2.7);
    return hint_lines(sitting) > 0;
}

void back_to_title(Sitting& sitting) {
    sitting.press(Key::escape);
    sitting.choose({"Leave", "End the run", "Title"});
}

} // namespace

TEST_CASE("Each control is shown until it has been used, once for each mode") {
    Sitting sitting;
    REQUIRE(starts_with_hints(sitting, "Arcade"));
    for (const Key key : {Key::d, Key::up, Key::space, Key::h}) {
        const std::size_t before = hint_lines(sitting);
        sitting.press(key);
        CHECK(hint_lines(sitting) < before);
    }
    CHECK(hint_lines(sitting) == 0);
    back_to_title(sitting);

    Sitting later{stock_launch(), sitting.scratch.path()};
    CHECK_FALSE(starts_with_hints(later, "Arcade"));
    back_to_title(later);
    CHECK(starts_with_hints(later, "Pocket"));
    back_to_title(later);
    later.choose(
        {"Options", "Accessibility", "Show controls in play", "Show controls in play", "Back", "Back"});
    CHECK(starts_with_hints(later, "Arcade"));
}

TEST_CASE("A player who got through a run without hyperspace is not shown the controls again") {
    Sitting sitting;
    sitting.start();
    sitting.press(Key::left);
    sitting.play_to_the_end();
    sitting.choose("Title");
    CHECK_FALSE(starts_with_hints(sitting, "Arcade"));
}

TEST_CASE("With the option off, no mode shows a hint") {
    const std::string choice = GENERATE("Arcade", "Two players", "Endless", "Pocket", "Expedition", "Belt");
    for (const bool on : {true, false}) {
        Sitting sitting;
        sitting.profile.change_settings({.show_controls = on});
        CHECK(starts_with_hints(sitting, choice) == on);
        CHECK(std::string_view{sitting.run().stage().cockpit.hyperspace}.empty() != on);
    }
}

TEST_CASE("Belt's bomb is hinted at once it is charged, even if its key was tried before") {
    Sitting sitting{stock_launch({"belt.ore_per_bomb=1"})};
    sitting.choose({"Play", "Belt"});
    for (const Key key : {Key::h, Key::left, Key::up, Key::space}) {
        sitting.press(key);
    }
    CHECK(hint_lines(sitting) == 0);
    sitting.down(Key::space);
    sitting.down(Key::up);
    while (!sitting.run().stage().hyperspace_ready) {
        REQUIRE(sitting.frame().menu.segments.empty());
        sitting.wait(0.02);
        REQUIRE_FALSE(sitting.run().status().over);
    }
    CHECK(hint_lines(sitting) > 0);
}
