// What Duel teaches, and its feats.
#include "modes/duel/goals.hpp"

#include "engine/core/translation.hpp"
#include "modes/crossing/controls.hpp"
#include "modes/duel/sim/events.hpp"

namespace kw::duel {

// clang-format off
std::vector<Feat> feats() {
    using namespace event_kind;
    using enum Feat::Measure;
    return {
        // Translators: a feat, named for getting onto the scoreboard.
        {.name = "first_blood", .title = marked("On the board"), .words = marked("Win a match."), .counts = {{match_won}}},
        {.name = "safe_hands", .title = marked("Safe hands"), .words = marked("Catch fifteen throws in one match."), .goal = 15, .counts = {{returned}}},
        {.name = "rally", .title = marked("Red hot"), .words = marked("Make the fifth return of a rally."), .goal = 5, .counts = {{returned}}, .measure = amount},
        {.name = "off_the_cushion", .title = marked("Off the cushion"), .words = marked("Destroy a ship with a throw that has bounced."), .counts = {{knockout, "bank"}}},
        // Translators: a feat, named for someone who drops things.
        {.name = "butterfingers", .title = marked("Butterfingers"), .words = marked("Shoot five rocks out of your foes' hold in one match."), .goal = 5, .counts = {{disarmed}}},
        {.name = "matador", .title = marked("Matador"), .words = marked("Turn back a ram's charge."), .counts = {{returned, "ram"}}},
        {.name = "comeback", .title = marked("Comeback"), .words = marked("Win a match in which you were three rounds behind."),
         .counts = {{honour, "comeback"}}},
        // Translators: a feat, named for a win in which the loser scores nothing.
        {.name = "whitewash", .title = marked("Whitewash"), .words = marked("Beat a normal or a hard bot, with no round lost."),
         .counts = {{honour, "whitewash"}}},
        // Translators: a feat, named for the end of a football match.
        {.name = "full_time", .title = marked("Full time"), .words = marked("Win a match of Goals."), .counts = {{match_won, "goals"}}},
        {.name = "giant_killer", .title = marked("Giant killer"), .words = marked("Beat a hard bot."),
         .counts = {{honour, "giant_killer"}}},
    };
}

std::vector<Lesson> lessons() {
    using namespace event_kind;
    return {
        {.name = "throw", .action = Action::grab, .words = marked("Hold to take a rock, and let go to throw it"), .taken_at = {{thrown}},
         .toggled_words = marked("Press to take a rock, and again to throw it"), .waiting_words = marked("Fly close to a rock, to take it")},
        {.name = "return", .action = Action::grab, .words = marked("Press just as a throw reaches you, to catch it"), .taken_at = {{returned}},
         .waiting_words = marked("Press just as a throw reaches you, to catch it")},
        {"turn", Action::left, marked("Turn")},
        {"thrust", Action::thrust, marked("Thrust")},
        {.name = "fire", .action = Action::fire, .words = marked("Shoot a held rock, to knock it loose"), .optional = true},
    };
}
// clang-format on

void fit_controls(const Tuning& tuning, std::size_t ship, ShipControls& controls) {
    crossing::fit_controls(tuning, ship, controls);
    for (Lesson& lesson : controls.lessons) { // In a duel, to catch is only what is done to a throw.
        if (lesson.name == "right_claw" || lesson.name == "left_claw") {
            const bool right = lesson.name == "right_claw";
            lesson.words = right ? marked("Right claw: hold to take a rock, and let go to throw")
                                 : marked("Left claw: hold to take a rock, and let go to throw");
            lesson.toggled_words = right ? marked("Right claw: press to take a rock, and again to throw")
                                         : marked("Left claw: press to take a rock, and again to throw");
            lesson.waiting_words = right ? marked("Fly close to a rock, to take it") : "";
        }
    }
    // This teaches what a flail does to Crossing's enemies.
    std::erase_if(controls.lessons, [](const Lesson& lesson) { return lesson.name == "whirl"; });
}

} // namespace kw::duel
