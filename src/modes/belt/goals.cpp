#include "modes/belt/goals.hpp"

#include "modes/belt/sim/cutting.hpp"

namespace kw::belt {

// clang-format off
std::vector<Feat> feats() {
    using namespace event_kind;
    using enum Feat::Measure;
    return {
        {.name = "avalanche", .title = marked("Avalanche"),
         .words = marked("Make a chain of 100 links."),
         .goal = 100, .counts = {{chain_ended}}, .measure = amount},
        {.name = "jeweller", .title = marked("Jeweller"),
         .words = marked("Make 10 clean cuts in a row."),
         .goal = 10, .counts = {{fire, clean_cut}}, .restarted_by = {{fire, rough_cut}}},
        {.name = "mother_lode", .title = marked("Mother lode"),
         .words = marked("Take all 30 gold from one vein."),
         .goal = 30, .counts = {{gold}}, .restarted_by = {{vein}}},
        {.name = "prospector", .title = marked("Prospector"),
         .words = marked("Take 80 gold in one run."),
         .goal = 80, .counts = {{gold}}},
        {.name = "by_hand", .title = marked("By hand"),
         .words = marked("Reach x15 before you use a bomb."),
         .goal = 15, .counts = {{pickup}}, .measure = amount, .spoiled_by = {{blast}}},
        {.name = "demolition", .title = marked("Demolition"),
         .words = marked("Use 8 bombs without a crash."),
         .goal = 8, .counts = {{blast}}, .restarted_by = {{ship_lost}}},
        {.name = "light_touch", .title = marked("Light touch"),
         .words = marked("Collect 100 ore without touching a rock."),
         .goal = 100, .counts = {{pickup}}, .restarted_by = {{ship_hurt}, {ship_lost}}},
        {.name = "finale", .title = marked("Grand finale"),
         .words = marked("Add 300 links in the last 20 seconds."),
         .goal = 300, .counts = {{chain_link}}, .spoiled_by = {{wave}}, .mended_by = {{finale}}},
    };
}

std::vector<Lesson> lessons() {
    using namespace event_kind;
    return {
        // Translators: a lesson: steer the ship left and right.
        {"turn", Action::left, marked("Turn")},
        {"cut", Action::fire, marked("Hold to charge, and let go to cut"), {{fire, clean_cut}, {fire, rough_cut}},
         marked("Press to charge, and again to cut")},
        {"thrust", Action::thrust, marked("Thrust. Ore raises the multiplier")},
        {.name = "bomb", .action = Action::special, .words = marked("Use the bomb where rocks are thick"),
         .optional = true},
        {"clean_cut", Action::fire, marked("Let go when both halves point at a rock"), {{fire, clean_cut}},
         marked("Cut when both halves point at a rock")},
    };
}
// clang-format on

} // namespace kw::belt
