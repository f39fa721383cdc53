#include "modes/trace.hpp"
#include "support/catch.hpp"
#include "support/sitting.hpp"

using namespace kw;
using namespace kw::test;

namespace {

/// How far each ship turns in a tenth of a second, as a share of the full rate.
std::vector<double> turning(Sitting& sitting) {
    const Trace before = sitting.run().mode().trace();
    sitting.wait(0.1);
    const Trace after = sitting.run().mode().trace();
    std::vector<double> shares;
    for (std::size_t i = 0; i < after.ships.size(); ++i) {
        shares.push_back(
            std::round(std::remainder(after.ships[i].angle - before.ships[i].angle, tau) / 0.36 * 100) / 100);
    }
    return shares;
}

using Turns = std::vector<double>;

} // namespace

TEST_CASE("Both sets of keys and the pad turn the ship, and two keys for one action do not fight") {
    Sitting sitting;
    sitting.start();
    for (const Control control : std::array<Control, 3>{Key::left, Key::a, PadButton::left}) {
        sitting.down(control);
        CHECK(turning(sitting) == Turns{-1});
        sitting.up(control);
    }
    sitting.down(Key::d);
    sitting.press(Key::right);
    CHECK(turning(sitting) == Turns{1});
}

TEST_CASE("Losing focus pauses the game, and no key sticks afterwards") {
    Sitting sitting;
    sitting.start();
    sitting.down(Key::left);
    sitting.send(WindowEvent::focus_lost); // The release goes to another window.
    CHECK(sitting.page() == "Paused");
    sitting.confirm();
    CHECK(turning(sitting) == Turns{0});
}

TEST_CASE("A key held through a pause still works, and one let go during it does not stick") {
    Sitting sitting;
    sitting.start();
    sitting.down(Key::left);
    sitting.press(Key::escape);
    sitting.up(Key::left);
    sitting.down(Key::right);
    sitting.press(Key::escape);
    CHECK(turning(sitting) == Turns{1});
}

TEST_CASE("A resting stick does not turn the ship, and beyond the round dead zone it turns in proportion") {
    Sitting sitting;
    sitting.start();
    const auto with_stick = [&](Vec2 position) {
        sitting.send(StickEvent{Sitting::pad, position});
        return turning(sitting).at(0);
    };
    CHECK(with_stick({0.14f, -0.14f}) == 0);
    CHECK(with_stick({0.6f, 0}) == 0.5);
    CHECK(with_stick({-1, 0}) == -1);
    CHECK(with_stick({0.1f, 0.995f}) == 0.1); // A square dead zone would swallow this.
    Settings settings;
    settings.dead_zone = 0.6f;
    sitting.profile.change_settings(settings);
    CHECK(with_stick({0.6f, 0}) == 0);
}

TEST_CASE("Losing the pad in use pauses the game and lets go of its buttons; losing a spare does not") {
    Sitting sitting;
    sitting.send(PadEvent{8, true});
    sitting.start();
    sitting.down(PadButton::left);
    sitting.send(PadEvent{8, false});
    CHECK(turning(sitting) == Turns{-1});
    sitting.send(PadEvent{Sitting::pad, false});
    CHECK(sitting.page() == "Paused");
    sitting.confirm();
    CHECK(turning(sitting) == Turns{0});
}

TEST_CASE("Losing the pad that started the run pauses it, though it has not flown yet") {
    Sitting sitting;
    sitting.hand = Hand::pad;
    sitting.confirm();
    sitting.confirm();
    sitting.send(PadEvent{Sitting::pad, false});
    CHECK(sitting.page() == "Paused");
}

TEST_CASE("Two players fly on one keyboard, or on a pad each that survives replugging") {
    Sitting sitting;
    sitting.send(PadEvent{8, true});
    sitting.choose({"Play", "Two players"});
    sitting.down(Key::a);
    sitting.down(Key::right);
    CHECK(turning(sitting) == Turns{-1, 1});
    sitting.up(Key::a);
    sitting.up(Key::right);

    sitting.down(PadButton::left, 8);
    CHECK(turning(sitting) == Turns{0, -1});
    sitting.send(PadEvent{Sitting::pad, false});
    sitting.send(PadEvent{9, true});
    sitting.press(PadButton::start, 9);
    sitting.send(StickEvent{9, {1, 0}});
    CHECK(turning(sitting) == Turns{1, -1});
}

TEST_CASE("Prompts follow the device last used, and the keyboard's layout") {
    Sitting sitting;
    const Prompts& prompts = sitting.game().prompts;
    sitting.press(PadButton::down);
    CHECK(prompts.confirm() == "A");
    sitting.send(PadEvent{.pad = 8, .connected = true, .family = PadFamily::playstation});
    sitting.press(PadButton::down, 8);
    CHECK(prompts.confirm() == "Cross");
    sitting.send(PadEvent{.pad = 9, .connected = true, .family = PadFamily::nintendo});
    sitting.press(PadButton::down, 9);
    CHECK(prompts.label(PadButton::left_trigger) == "ZL");
    CHECK(prompts.label(PadButton::start) == "+");
    sitting.press(Key::down);
    CHECK(prompts.confirm() == "Enter");

    const Key two = Key{31};
    sitting.send(LayoutEvent{{{Key::w, U'z'}, {Key::a, U'q'}, {two, U'é'}, {Key::space, U' '}}}); // AZERTY
    CHECK(prompts.label(Key::w) == "Z");
    CHECK(prompts.label(two) == "é");
    CHECK(prompts.label(Key::space) == "Space");
    sitting.send(LayoutEvent{{{Key::w, U'ц'}, {Key::a, U'ф'}}}); // Russian
    CHECK(prompts.label(Key::w) == "W");
    sitting.start();
    sitting.down(Key::a);
    CHECK(turning(sitting) == Turns{-1});
}

TEST_CASE("A control that is rebound does its new job, and trades places with the one that had it") {
    const auto [label, old_control, new_control] = GENERATE(table<std::string, Control, Control>(
        {{"←", Key::left, Key::space}, {"D-pad ←", PadButton::left, PadButton::a}}));
    Sitting sitting;
    sitting.choose({"Options", "Controls", label});
    sitting.press(new_control);
    REQUIRE(sitting.page() == "Controls");
    sitting.choose({"Back", "Back"});
    sitting.start();
    sitting.down(new_control);
    CHECK(turning(sitting) == Turns{-1});
    CHECK(sitting.run().tally().shots == 0);
    sitting.press(old_control);
    sitting.wait(0.1);
    CHECK(sitting.run().tally().shots == 1);
}

TEST_CASE("A mouse button can be bound with the mouse alone") {
    Sitting sitting;
    sitting.hand = Hand::mouse;
    sitting.choose({"Options", "Controls", "Left click"});
    sitting.send(PointerEvent{{5, 5}});
    sitting.press(MouseButton::right);
    CHECK(sitting.game().settings().bindings.role_of(Seat::solo, MouseButton::right) == Role::fire);
    CHECK(sitting.game().settings().bindings.role_of(Seat::solo, MouseButton::left) == Role::thrust);
}

TEST_CASE("Two players cannot have one key, but can have the same pad button") {
    Bindings bindings;
    CHECK(bindings.bind({Seat::second, Role::fire, 0}, Key::space) == Slot{Seat::first, Role::fire, 0});
    CHECK(bindings.role_of(Seat::solo, Key::space) == Role::fire);
    bindings.bind({Seat::second, Role::thrust, 3}, PadButton::a);
    CHECK(bindings.role_of(Seat::first, PadButton::a) == Role::fire);
}

TEST_CASE("No binding locks a player out of the menus, and a reset brings back the defaults") {
    Sitting sitting;
    sitting.choose({"Options", "Controls", "Space"});
    sitting.press(Key::escape);
    CHECK(sitting.game().settings().bindings == Bindings{});
    sitting.choose("P"); // Now the key that moves down the menus also pauses.
    sitting.press(Key::down);
    for (std::size_t item = 1; item <= 25; ++item) {
        sitting.focus(item);
        sitting.press(Key::erase);
    }
    sitting.choose({"Back", "Back"});
    sitting.start();
    sitting.press(Key::escape);
    sitting.choose({"Options", "Controls", "Reset", "Reset for every player"});
    CHECK(sitting.game().settings().bindings == Bindings{});
}

TEST_CASE("Every control's name leads back to it") {
    for (const Device device : {Device::keyboard, Device::mouse, Device::pad}) {
        for (std::uint16_t code = 0; code < std::min<int>(code_count(device), 240); ++code) {
            REQUIRE(control_named(name_of(Control{device, code})) == Control{device, code});
        }
    }
    CHECK(control_named("right SHIFT") == Control{Key::right_shift});
    CHECK(name_of(Key::keypad_enter) == "Num Enter");
}

TEST_CASE("The wheel can be bound, stays so, and gives a tap for each step") {
    Sitting sitting;
    sitting.choose({"Options", "Controls", "Left click"});
    sitting.send(WheelEvent{-1});
    sitting.choose({"Back", "Back"});
    CHECK(Profile{sitting.scratch.path()}.settings().bindings.role_of(Seat::solo, MouseButton::wheel_down) ==
          Role::fire);
    sitting.start();
    for (const int steps : {-1, 1, -1}) {
        sitting.send(WheelEvent{steps});
        sitting.wait(0.5);
    }
    CHECK(sitting.run().tally().shots == 2);
}

TEST_CASE("The pointer is confined only while it flies a ship, and the screen kept awake only in play") {
    Sitting sitting;
    const auto holds = [&] {
        return std::pair{sitting.shell.confines_pointer(), sitting.shell.is_playing()};
    };
    CHECK(holds() == std::pair{false, false});
    sitting.choose({"Play", "Expedition"});
    CHECK(holds() == std::pair{true, true});
    sitting.press(PadButton::left);
    CHECK(holds() == std::pair{false, true});
    sitting.press(Key::escape);
    CHECK(holds() == std::pair{false, false});
    sitting.choose({"Leave", "Save and leave", "Play", "Arcade"});
    CHECK(holds() == std::pair{false, true});
    sitting.press(MouseButton::left);
    CHECK(holds() == std::pair{true, true});
    sitting.send(WindowEvent::hidden);
    CHECK(holds() == std::pair{false, false});
}
