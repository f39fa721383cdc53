// What Duel teaches, and its feats.
#include "modes/duel/goals.hpp"

#include "modes/crossing/controls.hpp"
#include "modes/duel/sim/events.hpp"

namespace kw::duel {

// clang-format off
std::vector<Feat> feats() {
    using namespace event_kind;
    using enum Feat::Measure;
    return {
        {.name = "first_blood", .title = "On the board", .words = "Win a match.", .counts = {{match_won}}},
        {.name = "safe_hands", .title = "Safe hands", .words = "Catch fifteen throws in one match.", .goal = 15, .counts = {{returned}}},
        {.name = "rally", .title = "Red hot", .words = "Make the fifth return of a rally.", .goal = 5, .counts = {{returned}}, .measure = amount},
        {.name = "off_the_cushion", .title = "Off the cushion", .words = "Destroy a ship with a throw that has bounced.", .counts = {{knockout, "bank"}}},
        {.name = "butterfingers", .title = "Butterfingers", .words = "Shoot five rocks out of your foes' hold in one match.", .goal = 5, .counts = {{disarmed}}},
        {.name = "matador", .title = "Matador", .words = "Turn back a ram's charge.", .counts = {{returned, "ram"}}},
        {.name = "comeback", .title = "Comeback", .words = "Win a match in which you were three rounds behind.",
         .counts = {{honour, "comeback"}}},
        {.name = "whitewash", .title = "Whitewash", .words = "Beat a normal or a hard bot, with no round lost.",
         .counts = {{honour, "whitewash"}}},
        {.name = "full_time", .title = "Full time", .words = "Win a match of Goals.", .counts = {{match_won, "goals"}}},
        {.name = "giant_killer", .title = "Giant killer", .words = "Beat a hard bot.",
         .counts = {{honour, "giant_killer"}}},
    };
}

std::vector<Lesson> lessons() {
    using namespace event_kind;
    return {
        {.name = "throw", .action = Action::grab, .words = "Hold to take a rock, and let go to throw it", .taken_at = {{thrown}},
         .toggled_words = "Press to take a rock, and again to throw it", .waiting_words = "Fly close to a rock, to take it"},
        {.name = "return", .action = Action::grab, .words = "Press just as a throw reaches you, to catch it", .taken_at = {{returned}},
         .waiting_words = "Press just as a throw reaches you, to catch it"},
        {"turn", Action::left, "Turn"},
        {"thrust", Action::thrust, "Thrust"},
        {.name = "fire", .action = Action::fire, .words = "Shoot a held rock, to knock it loose", .optional = true},
    };
}
// clang-format on

void fit_controls(const Tuning& tuning, std::size_t ship, ShipControls& controls) {
    crossing::fit_controls(tuning, ship, controls);
    for (Lesson& lesson : controls.lessons) { // In a duel, to catch is only what is done to a throw.
        if (lesson.name == "right_claw" || lesson.name == "left_claw") {
            const bool right = lesson.name == "right_claw";
            lesson.words = right ? "Right claw: hold to take a rock, and let go to throw"
                                 : "Left claw: hold to take a rock, and let go to throw";
            lesson.toggled_words = right ? "Right claw: press to take a rock, and again to throw"
                                         : "Left claw: press to take a rock, and again to throw";
            lesson.waiting_words = right ? "Fly close to a rock, to take it" : "";
        }
    }
    // This teaches what a flail does to Crossing's enemies.
    std::erase_if(controls.lessons, [](const Lesson& lesson) { return lesson.name == "whirl"; });
}

} // namespace kw::duel
