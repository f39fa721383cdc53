// SDL's own virtual pads and events, through the real devices into the real game.
#include "engine/platform/devices.hpp"
#include "modes/trace.hpp"
#include "support/catch.hpp"
#include "support/game_driver.hpp"

using namespace kw;
using namespace kw::test;

namespace {

class VirtualPad {
public:
    explicit VirtualPad(SDL_JoystickType type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                        const char* name = nullptr) {
        SDL_VirtualJoystickDesc description{};
        description.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
        description.type = type;
        description.vendor_id = type == SDL_JOYSTICK_TYPE_FLIGHT_STICK ? 0x1234 : 0;
        description.product_id = type == SDL_JOYSTICK_TYPE_FLIGHT_STICK ? 0x5678 : 0;
        description.name = name;
        description.naxes = SDL_CONTROLLER_AXIS_MAX;
        description.nbuttons = 15;
        description.userdata = this;
        description.Rumble = [](void* self, Uint16 low, Uint16 /*high*/) {
            int& strongest = static_cast<VirtualPad*>(self)->strongest_rumble;
            strongest = std::max<int>(strongest, low);
            return 0;
        };
        // Opening a pad zeroes its triggers, and a real one then reports them again. SDL 3's virtual one
        // would not.
        description.Update = [](void* self) { static_cast<VirtualPad*>(self)->report_axes(); };
        index_ = SDL_JoystickAttachVirtualEx(&description);
        joystick.reset(SDL_JoystickOpen(index_));
        REQUIRE(joystick);
        tilt(SDL_CONTROLLER_AXIS_TRIGGERLEFT, -1);
        tilt(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, -1);
    }
    VirtualPad(const VirtualPad&) = delete;
    ~VirtualPad() { SDL_JoystickDetachVirtual(index_); }

    void set(int button, bool down) const {
        SDL_JoystickSetVirtualButton(joystick.get(), button, down ? 1 : 0);
    }
    void tilt(std::size_t axis, float value) { axes_.at(axis) = static_cast<Sint16>(value * 32767); }

    Owned<SDL_Joystick, SDL_JoystickClose> joystick;
    int strongest_rumble = 0;

private:
    void report_axes() const {
        for (std::size_t axis = 0; joystick && axis < axes_.size(); ++axis) {
            SDL_JoystickSetVirtualAxis(joystick.get(), static_cast<int>(axis), axes_[axis]);
        }
    }

    std::array<Sint16, SDL_CONTROLLER_AXIS_MAX> axes_{};
    int index_;
};

struct Bench {
    GameDriver driver;
    std::optional<Devices> devices{std::in_place, ""};

    void pump() {
        devices->forget_events();
        devices->poll();
        for (const InputEvent& event : devices->events()) {
            driver.send(event.what);
        }
        driver.wait(0.05);
    }

    void press(const VirtualPad& pad, int button) {
        pump();
        pad.set(button, true);
        pump();
        pad.set(button, false);
        pump();
    }

    Trace::Ship ship() const { return driver.run().simulation().trace().ships.at(0); }
};

} // namespace

TEST_CASE("A pad works the menus and flies, pauses when unplugged, and works again when replugged") {
    Bench bench;
    std::optional<VirtualPad> pad{std::in_place};
    bench.pump();
    for (const float tilt : {1.0f, 0.0f}) {
        pad->tilt(SDL_CONTROLLER_AXIS_LEFTY, tilt);
        bench.pump();
    }
    CHECK(bench.driver.menu().focused().label == "Play together");
    bench.press(*pad, SDL_CONTROLLER_BUTTON_DPAD_UP);
    bench.press(*pad, SDL_CONTROLLER_BUTTON_A);
    for (int row = 0; row < 5; ++row) { // To Arcade.
        bench.press(*pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    }
    bench.press(*pad, SDL_CONTROLLER_BUTTON_A);

    pad->tilt(SDL_CONTROLLER_AXIS_LEFTX, 0.15f);
    pad->tilt(SDL_CONTROLLER_AXIS_TRIGGERLEFT, 1);
    bench.pump();
    CHECK(bench.ship().angle == 1.5f * pi);
    CHECK(bench.ship().velocity.y < -5);

    pad.reset();
    bench.pump();
    CHECK(bench.driver.page() == "Paused");
    pad.emplace();
    bench.press(*pad, SDL_CONTROLLER_BUTTON_START);
    pad->tilt(SDL_CONTROLLER_AXIS_LEFTX, 1);
    bench.press(*pad, SDL_CONTROLLER_BUTTON_Y);
    CHECK(bench.ship().angle > 1.6f * pi);
    bench.devices->pads.rumble(bench.driver.rumbles.at(0));
    CHECK(pad->strongest_rumble == about(0.4 * 65535, 2));
}

TEST_CASE("A gamecontrollerdb.txt teaches the game an unknown pad") {
    Bench bench;
    VirtualPad pad{SDL_JOYSTICK_TYPE_UNKNOWN};
    std::array<char, 33> guid{};
    SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(pad.joystick.get()), guid.data(), guid.size());
    std::fill_n(guid.begin() + 4, 4, '0'); // Such files leave out the checksum of the name.
    const std::string platform =
        GENERATE(as<std::string>{}, "", fmt::format("platform:{},", SDL_GetPlatform()));
    const std::string text = fmt::format(
        "# Mine\r\n{0},Odd pad,a:b9,{1}\r\noops\r\n{0},Odd pad,a:b8,platform:Amiga,", guid.data(), platform);

    const Subsystem keep_the_pad{SDL_INIT_GAMECONTROLLER};
    bench.devices.emplace(text);
    CHECK(bench.devices->pads.bad_lines() == std::vector{3});
    bench.press(pad, 9);
    CHECK(bench.driver.page() == "Play");
}

TEST_CASE("A control that has not been seen at rest is not held") {
    Bench bench;
    bench.driver.start();
    VirtualPad pad;
    pad.tilt(SDL_CONTROLLER_AXIS_TRIGGERLEFT, 0); // Half pulled, as a mapping for another pad would read it.
    pad.tilt(SDL_CONTROLLER_AXIS_LEFTX, -1);
    pad.set(SDL_CONTROLLER_BUTTON_A, true);
    bench.pump();
    pad.tilt(SDL_CONTROLLER_AXIS_TRIGGERLEFT, 0.1f);
    pad.tilt(SDL_CONTROLLER_AXIS_LEFTX, -0.9f);
    bench.pump();
    CHECK(bench.ship().velocity == Vec2{});
    CHECK(bench.ship().angle == 1.5f * pi);
    CHECK(bench.driver.run().tally().shots == 0);

    for (const bool held : {false, true}) {
        pad.tilt(SDL_CONTROLLER_AXIS_TRIGGERLEFT, held ? 1 : -1);
        pad.tilt(SDL_CONTROLLER_AXIS_LEFTX, held ? -1 : 0);
        pad.set(SDL_CONTROLLER_BUTTON_A, held);
        bench.pump();
    }
    CHECK(bench.ship().velocity != Vec2{});
    CHECK(bench.ship().angle < 1.5f * pi);
    CHECK(bench.driver.run().tally().shots == 1);
}

TEST_CASE("Pressing a joystick that has no mapping says how to give it one") {
    // SDL maps any virtual joystick that has the usual buttons, so it is told that this is no pad.
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_IGNORE_DEVICES, "0x1234/0x5678");
    Bench bench;
    VirtualPad stick{SDL_JOYSTICK_TYPE_FLIGHT_STICK};
    bench.pump();
    CHECK(bench.driver.notices.empty());
    bench.press(stick, 0);
    SDL_ResetHint(SDL_HINT_GAMECONTROLLER_IGNORE_DEVICES);
    CHECK_THAT(bench.driver.notices, mentions("gamecontrollerdb.txt"));
    CHECK(bench.driver.page() == "Title");
}

TEST_CASE("PlayStation pads are put in their rumbling mode only if rumble is on") {
    for (const bool on : {false, true}) {
        SDL_ClearHints();
        const Pads pads{"", on};
        CHECK((SDL_GetHint(SDL_HINT_JOYSTICK_HIDAPI_PS4_RUMBLE) != nullptr) == on);
        CHECK((SDL_GetHint(SDL_HINT_JOYSTICK_HIDAPI_PS5_RUMBLE) != nullptr) == on);
    }
}

TEST_CASE("A key acts by its place, whatever letter the layout gives it, and repeats are ignored") {
    Bench bench;
    const auto push = [&](SDL_Scancode place, SDL_Keycode letter, bool repeat) {
        SDL_Event event{};
        event.key = {.type = SDL_KEYDOWN,
                     .state = SDL_PRESSED,
                     .repeat = static_cast<Uint8>(repeat),
                     .keysym = {place, letter}};
        SDL_PushEvent(&event);
        bench.pump();
    };
    push(SDL_SCANCODE_RETURN, SDLK_RETURN, false);
    push(SDL_SCANCODE_RETURN, SDLK_RETURN, true);
    CHECK(bench.driver.page() == "Play");
    push(SDL_SCANCODE_RETURN, SDLK_RETURN, false);
    push(SDL_SCANCODE_W, U'ц', false);
    CHECK(bench.ship().velocity.y < -5);

    // But Escape is whichever key the system calls that.
    push(SDL_SCANCODE_ESCAPE, SDLK_CAPSLOCK, false);
    CHECK(bench.driver.page() == "no menu");
    push(SDL_SCANCODE_CAPSLOCK, SDLK_ESCAPE, false);
    CHECK(bench.driver.page() == "Paused");
}

TEST_CASE("A pad has the same identity each time that it connects, and another model has another") {
    Devices devices;
    const auto identity_of = [&](const char* name) {
        const VirtualPad pad{SDL_JOYSTICK_TYPE_GAMECONTROLLER, name};
        devices.forget_events();
        devices.poll();
        std::optional<PadIdentity> identity;
        for (const InputEvent& event : devices.events()) {
            if (const auto* news = std::get_if<PadEvent>(&event.what); news != nullptr && news->connected) {
                identity = news->identity;
            }
        }
        return identity.value();
    };
    const PadIdentity red = identity_of("Red pad");
    CHECK(identity_of("Blue pad") != red);
    CHECK(identity_of("Red pad") == red);
}

TEST_CASE("Either Alt with either Enter switches fullscreen, whatever other modifiers are on") {
    Bench bench;
    const int alt = GENERATE(as<int>{}, KMOD_LALT, KMOD_RALT, KMOD_MODE, KMOD_RALT | KMOD_LCTRL,
                             KMOD_LALT | KMOD_NUM | KMOD_CAPS);
    SDL_Event event{};
    event.key = {.type = SDL_KEYDOWN,
                 .state = SDL_PRESSED,
                 .keysym = {GENERATE(SDL_SCANCODE_RETURN, SDL_SCANCODE_KP_ENTER), SDLK_RETURN,
                            static_cast<Uint16>(alt)}};
    bench.devices->forget_events();
    bench.devices->translate(event);
    for (const InputEvent& meant : bench.devices->events()) {
        bench.driver.send(meant.what);
    }
    CHECK(bench.driver.settings().fullscreen);
    CHECK(bench.driver.page() == "Title");
}

TEST_CASE("A replay dropped on the window opens in the viewer") {
    Bench bench;
    SDL_Event event{};
    event.drop.type = SDL_DROPFILE;
    event.drop.file = SDL_strdup(name_of(fixture("format-1/pocket.kwr")).c_str());
    // Not through the queue: sdl2-compat loses the name of a drop that a program pushes, and crashes.
    bench.devices->forget_events();
    bench.devices->translate(event);
    for (const InputEvent& meant : bench.devices->events()) {
        bench.driver.send(meant.what);
    }
    CHECK(bench.driver.page() == "Replay");
    CHECK(bench.driver.frontend.summary().mode == "pocket");
}
