// SDL's own virtual pads and events, through the real devices into the real game.
#include "modes/trace.hpp"
#include "platform/devices.hpp"
#include "store/output.hpp"
#include "support/catch.hpp"
#include "support/sitting.hpp"

using namespace kw;
using namespace kw::test;

namespace {

class VirtualPad {
public:
    explicit VirtualPad(SDL_JoystickType type = SDL_JOYSTICK_TYPE_GAMECONTROLLER) {
        SDL_VirtualJoystickDesc description{};
        description.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
        description.type = type;
        description.naxes = SDL_CONTROLLER_AXIS_MAX;
        description.nbuttons = 15;
        description.userdata = this;
        description.Rumble = [](void* self, Uint16 low, Uint16 /*high*/) {
            int& strongest = static_cast<VirtualPad*>(self)->strongest_rumble;
            strongest = std::max<int>(strongest, low);
            return 0;
        };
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
    void tilt(int axis, float value) const {
        SDL_JoystickSetVirtualAxis(joystick.get(), axis, static_cast<Sint16>(value * 32767));
    }

    Owned<SDL_Joystick, SDL_JoystickClose> joystick;
    int strongest_rumble = 0;

private:
    int index_;
};

struct Bench {
    Sitting sitting;
    std::optional<Devices> devices{std::in_place, ""};

    void pump() {
        for (const InputEvent& event : devices->wait_until({}, {})) {
            sitting.send(event.what);
        }
        sitting.wait(0.05);
    }

    void press(const VirtualPad& pad, int button) {
        pump();
        pad.set(button, true);
        pump();
        pad.set(button, false);
        pump();
    }

    Trace::Ship ship() const { return sitting.run().mode().trace().ships.at(0); }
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
    CHECK(bench.sitting.game().menus.focused().label == "Scores");
    bench.press(*pad, SDL_CONTROLLER_BUTTON_DPAD_UP);
    bench.press(*pad, SDL_CONTROLLER_BUTTON_A);
    bench.press(*pad, SDL_CONTROLLER_BUTTON_A);

    pad->tilt(SDL_CONTROLLER_AXIS_LEFTX, 0.15f);
    pad->tilt(SDL_CONTROLLER_AXIS_TRIGGERLEFT, 1);
    bench.pump();
    CHECK(bench.ship().angle == 1.5f * pi);
    CHECK(bench.ship().velocity.y < -5);

    pad.reset();
    bench.pump();
    CHECK(bench.sitting.page() == "Paused");
    pad.emplace();
    bench.press(*pad, SDL_CONTROLLER_BUTTON_START);
    pad->tilt(SDL_CONTROLLER_AXIS_LEFTX, 1);
    bench.press(*pad, SDL_CONTROLLER_BUTTON_Y);
    CHECK(bench.ship().angle > 1.6f * pi);
    bench.devices->pads.rumble(bench.sitting.rumbles.at(0));
    CHECK(pad->strongest_rumble == about(0.4 * 65535, 2));
}

TEST_CASE("A gamecontrollerdb.txt teaches the game an unknown pad") {
    Bench bench;
    const VirtualPad pad{SDL_JOYSTICK_TYPE_UNKNOWN};
    std::array<char, 33> guid{};
    SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(pad.joystick.get()), guid.data(), guid.size());
    std::fill_n(guid.begin() + 4, 4, '0'); // Such files leave out the checksum of the name.
    const Path file = bench.sitting.scratch / "gamecontrollerdb.txt";
    write_output(file, fmt::format("{},Odd pad,a:b9,platform:{},\n", guid.data(), SDL_GetPlatform()));

    const Subsystem keep_the_pad{SDL_INIT_GAMECONTROLLER};
    bench.devices.emplace(name_of(file));
    bench.press(pad, 9);
    CHECK(bench.sitting.page() == "Play");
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
    CHECK(bench.sitting.page() == "Play");
    push(SDL_SCANCODE_RETURN, SDLK_RETURN, false);
    push(SDL_SCANCODE_W, U'ц', false);
    CHECK(bench.ship().velocity.y < -5);
}

TEST_CASE("A replay dropped on the window opens in the viewer") {
    Bench bench;
    SDL_Event event{};
    event.drop.type = SDL_DROPFILE;
    event.drop.file = SDL_strdup(name_of(fixture("format-1/pocket.kwr")).c_str());
    // Not through the queue: sdl2-compat loses the name of a drop that a program pushes, and crashes.
    for (const InputEvent& meant : bench.devices->meaning_of(event)) {
        bench.sitting.send(meant.what);
    }
    CHECK(bench.sitting.page() == "Replay");
    CHECK(bench.sitting.shell.summary().mode == "pocket");
}
