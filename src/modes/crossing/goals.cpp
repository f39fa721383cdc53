#include "modes/crossing/goals.hpp"

#include "engine/core/translation.hpp"
#include "modes/crossing/sim/campaign/events.hpp"
#include "modes/crossing/sim/events.hpp"
#include "modes/crossing/sim/rock_kind.hpp"

namespace kw::crossing {

// clang-format off
std::vector<Feat> feats() {
    using namespace event_kind;
    using enum Feat::Measure;
    std::vector<Sign> every_rock;
    for (const std::string_view name : rock_names.values) {
        every_rock.push_back({thrown, name});
    }
    std::vector<Feat> all{
        {.name = "under_way", .title = marked("Under way"), .words = marked("Clear 5 waves in one run."),
         .goal = 5, .counts = {{wave_cleared}}, .shown_by_scores = true},
        {.name = "cascade", .title = marked("Cascade"), .words = marked("Make a chain of 12 links with one throw."),
         .goal = 12, .counts = {{chain_ended}}, .measure = amount},
        // Translators: a feat, named for a shot off the cushion in billiards.
        {.name = "bank_shot", .title = marked("Bank shot"), .words = marked("Down an enemy with a chain's fourth link."),
         .counts = {{enemy_down, "", [](const Event& event) { return event.links >= 4; }}}},
        {.name = "top_gear", .title = marked("Top gear"), .words = marked("Raise the multiplier to x10."),
         .goal = 10, .counts = {{multiplier}}, .measure = amount},
        {.name = "cold_guns", .title = marked("Cold guns"), .words = marked("Clear 4 waves in a row in the skiff, never firing."),
         .goal = 4, .counts = {{wave_cleared}}, .spoiled_by = {fired_by_hand}, .mended_by = {{wave}}, .ship = 0},
        {.name = "empty_hands", .title = marked("Empty hands"), .words = marked("Clear 3 waves in a row in the skiff, with no catch."),
         .goal = 3, .counts = {{wave_cleared}}, .spoiled_by = {{caught}}, .mended_by = {{wave}}, .ship = 0},
        {.name = "untouched", .title = marked("Untouched"), .words = marked("Clear 4 waves in a row without a hit."),
         .goal = 4, .counts = {{wave_cleared}}, .spoiled_by = {{ship_hurt}, {ship_lost}}, .mended_by = {{wave}}},
        {.name = "express", .title = marked("Express"), .words = marked("Clear 10 waves in a row ahead of the hunters."),
         .goal = 10, .counts = {{wave_cleared}}, .spoiled_by = {{enemy_marked, "hunter"}}, .mended_by = {{wave}}},
        {.name = "catch_and_return", .title = marked("Catch and return"), .words = marked("Throw back 5 thrown rocks in one run."),
         .goal = 5, .counts = {{thrown, "", [](const Event& event) { return event.returns > 0; }}}},
        {.name = "geologist", .title = marked("Geologist"), .words = marked("Throw any 6 kinds of rock in one run."),
         .goal = 6, .counts = every_rock, .measure = each_kind},
        {.name = "convoy", .title = marked("Convoy"), .words = marked("Clear 8 waves with a second player."),
         .goal = 8, .counts = {{wave_cleared}}, .for_two = true},
        {.name = "jupiter", .title = marked("Jupiter"), .words = marked("Destroy the machine."),
         .counts = {{enemy_down, "machine"}}},
        {.name = "hard_way", .title = marked("The hard way"), .words = marked("Destroy the machine on hard."),
         .counts = {{enemy_down, "machine"}}, .on_hard = true},
    };
    for (Feat& feat : all) {
        feat.first_rules = 1; // So a replay or a saved run of rules 1 still earns them.
    }
    const auto of_the_first_player = [](const Event& event) { return event.player == 0; };
    all.insert(all.end(), {
        {.name = "back_roads", .title = marked("Back roads"), .words = marked("Destroy the hive, lighthouse and leviathan in a run."),
         .goal = 3, .counts = {{enemy_down, "hive"}, {enemy_down, "lighthouse"}, {enemy_down, "leviathan"}}, .measure = each_kind},
        {.name = "all_in", .title = marked("All in"), .words = marked("Take both keystones, and destroy the machine."),
         .goal = 3, .counts = {{keystones, "", of_the_first_player}, {enemy_down, "machine"}},
         .spoiled_by = {{refuse, "", of_the_first_player}}},
        {.name = "centaur", .title = marked("Beyond Jupiter"), .words = marked("Win at danger 5 or more, and destroy the centaur."),
         .counts = {{enemy_down, "centaur"}}, .least_danger = 5},
        {.name = "deep_end", .title = marked("The deep end"), .words = marked("Destroy the machine at danger 10."),
         .counts = {{enemy_down, "machine"}}, .least_danger = 10},
    });
    return all;
}
// clang-format on

} // namespace kw::crossing
