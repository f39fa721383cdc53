#include "modes/crossing/controls.hpp"
#include "modes/crossing/pilot/pilot.hpp"
#include "modes/crossing/reports.hpp"
#include "modes/crossing/view/draw.hpp"
#include "modes/stage/stock.hpp"
#include "modes/stage/view/staged_view.hpp"
#include "modes/trials/view/draw.hpp"
#include "modes/world_simulation.hpp"

namespace kw::trials {
namespace {

std::string story_of(const Trial& trial) {
    const crossing::World& world = trial.world();
    switch (trial.mishap) {
    case Mishap::ship_lost:
        return loss_words(world,
                          std::ranges::find(world.ships, false, &crossing::Ship::alive)->stats.lost_to);
    case Mishap::guarded_lost:
        return tr("What you were guarding was destroyed.");
    case Mishap::out_of_time:
        return tr("The time ran out.");
    case Mishap::out_of_throws:
        return tr("The throws ran out.");
    case Mishap::out_of_rocks:
        return tr("No rock was left to deliver.");
    case Mishap::none:
        break;
    }
    return {};
}

std::vector<Listed> list_stages(const Tuning& /*tuning*/) {
    std::vector<Listed> list;
    for (const std::string_view name : stock_trial_names()) {
        const SharedStage stage = stock_stage(name);
        list.push_back(
            {"stages", name,
             fmt::format(fmt::runtime(stage->players() > 1 ? untranslated("{}, for two: {}") : "{}: {}"),
                         stage->title, goal_words(*stage))});
    }
    return list;
}

SharedStage first_stage(std::size_t players) {
    const std::vector<std::string_view> names = stock_trial_names();
    const auto found =
        std::ranges::find(names, players, [](std::string_view name) { return stock_stage(name)->players(); });
    return stock_stage(found != names.end() ? *found : names.front());
}

} // namespace

Status status_of(const Trial& trial) {
    const crossing::World& world = trial.world();
    return {.tick = world.tick,
            .score = world.score,
            .level = 1,
            .lives = world.lives,
            .over = world.ended,
            .won = world.won};
}

Torus field_of(const Trial& /*trial*/) {
    return crossing::space.field;
}

/// It flies the proof. On a stage with none, Crossing's pilot does what it can.
Command autopilot(const Trial& trial, std::size_t player) {
    const std::optional<Script>& proof = trial.stage().proof;
    return proof ? proof->at(trial.world().tick)[player] : autopilot(trial.world(), player);
}

ShipPose pose_of(const Trial& trial, std::size_t player) {
    return pose_of(trial.world(), player);
}

Trace trace_of(const Trial& trial) {
    Trace trace = trace_of(trial.staged);
    trace.own.push_back({"work_left", Trace::whole(work_left(trial))});
    trace.own.push_back({"throws", Trace::whole(trial.throws)});
    return trace;
}

Inspection inspection_of(const Trial& trial, const Rect& view) {
    return inspection_of(trial.world(), view);
}

Feedback feedback_of(const Trial& trial, const Presentation& /*presentation*/) {
    return field_feedback(trial.world());
}

void draw_portrait_of(const Trial& trial, std::size_t player, const Rect& area, const Palette& palette,
                      Layer& layer) {
    draw_portrait_of(trial.world(), player, area, palette, layer);
}

Results results_of(const Trial& trial, const Status& ending) {
    Outcome outcome{.won = ending.won.value_or(false), .ticks = ending.tick};
    if (outcome.won) {
        outcome.result = result_so_far(trial);
        outcome.medal = trial.stage().medal_for(result_so_far(trial));
    }
    return {.figures = {{tr("TIME"),
                         fmt::format("{}", Decimal{fraction(ending.tick, stage_ticks_per_second), 2})},
                        {tr("THROWS"), fmt::format("{}", trial.throws)}},
            .story = story_of(trial),
            .outcome = outcome};
}

Mode describe() {
    return {
        .name = "trials",
        // Translators: a mode of short challenges.
        .title = marked("Trials"),
        .blurb = marked("Trick shots in short stages, and an editor for your own."),
        .help = marked(
            "Each trial has one goal, and three medals for time, throws or points. Trying again is one "
            "press, and your best run flies beside you.\n"
            "Rocks bounce from walls and nets, and the arrows show where. A fence stops only ships, and a "
            "live wall hurts. A thrown rock sets a switch. Pass green gates, and fill green zones.\n"
            "Under My stages you can make your own, send it to a friend, and paste one that you were sent."),
        // Translators: it stands within a sentence, or in capitals.
        .level_title = marked("Stage"),
        .snapshot_bytes =
            [](const Tuning& /*tuning*/) { return sizeof(Trial) + most_things * sizeof(staging::Arrival); },
        .ticks_per_second = stage_ticks_per_second,
        .most_players = 2,
        .actions = {{Action::thrust, marked("Thrust")},
                    {Action::fire, marked("Fire"), marked("FIRE")},
                    {Action::grab, marked("Tractor"), marked("TRACTOR")}},
        .ending =
            [](const Status& status) {
                // Translators: the heading for a trial that was won, or lost.
                return std::string_view{status.won.value_or(false) ? marked("Done") : marked("Failed")};
            },
        .loudness = 2.75f,
        .stock_fingerprints = {0}, // It has no constants of its own.
        .menu_order = 3,
        .list = list_stages,
        .lessons = crossing::lessons(),
        .fit_controls = crossing::fit_controls,
        .first_stage = first_stage,
        .start =
            [](const StartOptions& options, Events& events) {
                return make_simulation(start(options.stage, crossing::read_rules(options.tuning), events));
            },
    };
}

} // namespace kw::trials
