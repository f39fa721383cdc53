#include "modes/expedition/goals.hpp"

#include "modes/expedition/sim/events.hpp"
#include "modes/expedition/sim/sector.hpp"

namespace kw::expedition {

// clang-format off
std::vector<Feat> feats() {
    using namespace event_kind;
    const auto not_the_pulse = [](const Event& event) { return event.name != "pulse"; };
    // An exit shows the way down only once one of its prizes has been taken.
    const auto not_at_an_exit = [](const Event& event) { return event.variant != static_cast<int>(ChamberType::exit); };
    std::vector<Feat> all{
        // Translators: a feat's title: a hole that is drilled.
        {.name = "bore_hole", .title = marked("Bore hole"),
         .words = marked("Destroy the drill."),
         .counts = {{enemy_down, "drill"}}},
        {.name = "return_to_sender", .title = marked("Return to sender"),
         .words = marked("Parry 8 shots in one fight."),
         .goal = 8, .counts = {{shot_parried}}, .restarted_by = {{chamber_sealed}}},
        {.name = "unscathed", .title = marked("Unscathed"),
         .words = marked("Win 6 fights in a row unhurt."),
         .goal = 6, .counts = {{wave_cleared}}, .spoiled_by = {{ship_hurt}}, .mended_by = {{chamber_sealed}}},
        {.name = "stand_fast", .title = marked("Stand fast"),
         .words = marked("Win 10 fights in a row without a dash."),
         .goal = 10, .counts = {{wave_cleared}}, .spoiled_by = {{dash}}, .mended_by = {{chamber_sealed}}},
        {.name = "hands_off", .title = marked("Hands off"),
         .words = marked("Win a fight without pressing fire."),
         .counts = {{wave_cleared}}, .spoiled_by = {fired_by_hand}, .mended_by = {{chamber_sealed}}},
        {.name = "travel_light", .title = marked("Travel light"),
         .words = marked("Reach sector 3 with only the exits' prizes."),
         .goal = 3, .counts = {{wave}}, .spoiled_by = {{item_taken, "", not_at_an_exit}}},
        // Translators: a feat's title: a trusty old gun.
        {.name = "old_faithful", .title = marked("Old faithful"),
         .words = marked("Reach sector 4, firing only the pulse."),
         .goal = 4, .counts = {{wave}}, .spoiled_by = {{fire, "", not_the_pulse}}},
        {.name = "armoury", .title = marked("Armoury"),
         .words = marked("Fire 5 different guns in one run."),
         .goal = 5, .counts = {{fire, "pulse"}, {fire, "rapid"}, {fire, "burst"}, {fire, "scatter"}, {fire, "rail"},
                               {fire, "ricochet"}, {fire, "seeker"}, {fire, "mortar"}},
         .measure = Feat::Measure::each_kind},
        {.name = "core", .title = marked("To the core"),
         .words = marked("Destroy the core."), .counts = {{victory}}},
        // Translators: a feat's title: another name for the shrike, a bird after which a ship is named.
        {.name = "shrike", .title = marked("Butcher bird"),
         .words = marked("Destroy the core in the shrike."),
         .counts = {{victory}}, .ship = 1},
        {.name = "tortoise", .title = marked("Slow and steady"),
         .words = marked("Destroy the core in the tortoise."),
         .counts = {{victory}}, .ship = 2},
        // Translators: a feat's title: a pun on the core, beaten on the hard difficulty.
        {.name = "hard_core", .title = marked("Hard core"),
         .words = marked("Destroy the core on hard."),
         .counts = {{victory}}, .on_hard = true},
    };
    for (Feat& feat : all) {
        feat.first_rules = 2; // So a replay or a saved run of rules 2 still earns them.
    }
    return all;
}

// The first sector's own rooms teach the dash and the parry. These are for a player who got by without.
std::vector<Lesson> lessons() {
    return {
        {"move", Action::left, marked("Move. Follow the map to the next chamber")},
        {"fire", Action::fire, marked("Aim, and fire")},
        {.name = "swap", .action = Action::swap, .words = marked("Swap guns"), .optional = true},
        {.name = "dash", .action = Action::dash, .words = marked("Dash through shots and beams"),
         .taken_at = {{event_kind::dash}}, .optional = true},
        {.name = "parry", .action = Action::parry, .words = marked("Parry the shots in front of you"),
         .taken_at = {{event_kind::parry}}, .optional = true},
    };
}
// clang-format on

} // namespace kw::expedition
