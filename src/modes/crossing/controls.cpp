#include "modes/crossing/controls.hpp"

#include "engine/core/find.hpp"
#include "engine/core/translation.hpp"
#include "modes/crossing/sim/events.hpp"
#include "modes/crossing/sim/upgrade_types.hpp"

namespace kw::crossing {

// clang-format off
// The first wave puts a rock in reach, and a pack dead ahead. So the tractor comes before the ship has moved.
std::vector<Lesson> lessons() {
    using namespace event_kind;
    return {
        {.name = "catch", .action = Action::grab, .words = marked("Hold to catch the marked rock"), .taken_at = {{caught}, {thrown}},
         .toggled_words = marked("Press to catch the marked rock"), .waiting_words = marked("Fly close to a rock, to catch it")},
        {.name = "throw", .action = Action::grab, .words = marked("Hold a rock, and let go to throw it"), .taken_at = {{thrown}},
         .toggled_words = marked("Catch a rock, and press again to throw it"), .waiting_words = marked("Fly close to a rock, to catch and throw it")},
        {"turn", Action::left, marked("Turn")},
        {"thrust", Action::thrust, marked("Thrust")},
        {"fire", Action::fire, marked("Fire at what is left")},
    };
}

void fit_controls(const Tuning& tuning, std::size_t ship, ShipControls& controls) {
    using namespace event_kind;
    ActionLabel& gun = *find_row(controls.actions, Action::fire, &ActionLabel::action);
    ActionLabel& tool = *find_row(controls.actions, Action::grab, &ActionLabel::action);
    // A ship's own lessons come first, and the skiff's that do not apply to it go.
    const auto teach = [&](const std::vector<Lesson>& own, const std::vector<std::string_view>& without) {
        std::erase_if(controls.lessons, [&](const Lesson& each) { return std::ranges::count(without, each.name) > 0; });
        controls.lessons.insert(controls.lessons.begin(), own.begin(), own.end());
    };
    switch (RecordReader{tuning, "crossing"}.all<ShipType>("ship").at(ship).rig) {
    case Rig::tractor:
        break;
    case Rig::claws:
        // Translators: a control, and in capitals its touch button, which has room for about 8 letters.
        tool = {Action::grab, marked("Right claw"), marked("R CLAW")};
        // Translators: a control, and in capitals its touch button, which has room for about 8 letters.
        gun = {Action::fire, marked("Left claw"), marked("L CLAW"), Action::grab};
        teach({{.name = "right_claw", .action = Action::grab, .words = marked("Right claw: hold to catch, and let go to throw"),
                .taken_at = {{thrown, "", [](const Event& event) { return event.variant == 0; }}},
                .toggled_words = marked("Right claw: press to catch, and again to throw"), .waiting_words = marked("Fly close to a rock, to catch it")},
               {.name = "left_claw", .action = Action::fire, .words = marked("Left claw: hold to catch, and let go to throw"),
                .taken_at = {{thrown, "", [](const Event& event) { return event.variant == 1; }}},
                .toggled_words = marked("Left claw: press to catch, and again to throw")}},
              {"catch", "throw", "fire"});
        break;
    case Rig::tether:
        // Translators: a control, and in capitals its touch button, which has room for about 8 letters.
        tool = {Action::grab, marked("Tether"), marked("TETHER")};
        teach({{.name = "whirl", .action = Action::grab, .words = marked("Hold to whirl a rock, and fly it into things"), .taken_at = {{whirl_hit}},
                .toggled_words = marked("Press to whirl a rock, and fly it into things"), .waiting_words = marked("Fly close to a rock, to tether it")},
               {.name = "sling", .action = Action::grab, .words = marked("Let go to sling the rock"), .taken_at = {{thrown}},
                .toggled_words = marked("Press again to sling the rock"), .waiting_words = marked("Fly close to a rock, to tether and sling it")}},
              {"catch", "throw"});
        break;
    case Rig::bat:
        // Translators: a control, and in capitals its touch button, which has room for about 8 letters.
        tool = {Action::grab, marked("Swing"), marked("SWING"), std::nullopt};
        teach({{.name = "swing", .action = Action::grab, .words = marked("Swing, to bat a rock along your nose"), .taken_at = {{thrown}},
                .waiting_words = marked("Fly close to a rock, to bat it")}},
              {"catch", "throw"});
        break;
    case Rig::turret:
        teach({{.name = "strafe", .action = Action::fire, .words = marked("Hold, and turn: only your guns turn"),
                .taken_at = {{strafe}}, .toggled_words = marked("Press, and turn: only your guns turn")}},
              {"fire"});
        break;
    case Rig::ram:
        // Translators: a control, and in capitals its touch button, which has room for about 8 letters.
        tool = {Action::grab, marked("Charge"), marked("CHARGE")};
        teach({{.name = "charge", .action = Action::grab, .words = marked("Hold to wind up, and let go to charge"), .taken_at = {{charge}},
                .toggled_words = marked("Press to wind up, and again to charge")}},
              {"catch", "throw"});
        break;
    }
}
// clang-format on

} // namespace kw::crossing
