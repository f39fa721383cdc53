#include "ui/play.hpp"

#include "sim/script.hpp"

namespace kw {
namespace {

/// So a crash loses at most this much play, and whatever the disk had not yet taken.
constexpr int seconds_between_saves = 2;

constexpr std::array hinted_actions{Action::left, Action::thrust, Action::fire, Action::hyperspace};

void note_tried(Actions& tried, const Command& command) {
    tried.bits |= command.held.bits;
    tried.bits |= command.pressed.bits;
    // Turning or moving is one hint, and so is firing.
    if (command.active(Action::right) || command.active(Action::up) || command.active(Action::down) ||
        command.stick_x != 0) {
        tried.add(Action::left);
    }
    if (command.active(Action::autofire)) {
        tried.add(Action::fire);
    }
}

float rumble_of(const Event& event) {
    switch (event.kind) {
    case EventKind::ship_lost:
        return 1;
    case EventKind::ship_hurt:
    case EventKind::saucer_hit:
        return 0.55f;
    case EventKind::shot_parried:
    case EventKind::blast:
    case EventKind::hyperspace_in:
        return 0.4f;
    case EventKind::enemy_down:
        return 0.25f;
    case EventKind::rock_hit:
        return 0.1f + 0.08f * static_cast<float>(event.size);
    default:
        return 0;
    }
}

void rumble(Play& play, const Controls& controls, float share) {
    for (const Event& event : play.live.run.events()) {
        const float strength = rumble_of(event) * share;
        const auto pad = event.player ? controls.pad_of(*event.player) : std::nullopt;
        if (strength == 0 || !pad) {
            continue;
        }
        if (Rumble* known = std::ranges::find(play.rumbles, *pad, &Rumble::pad);
            known != play.rumbles.end()) {
            known->strength = std::max(known->strength, strength);
        } else {
            play.rumbles.add({*pad, strength});
        }
    }
}

Cockpit cockpit_of(const Play& play, const Controls& controls, const Prompts& prompts,
                   const Bindings& bindings) {
    const bool map_open = controls.holds(Role::map, bindings);
    if (play.kind == Play::Kind::autopilot) {
        return {.map_open = map_open};
    }
    const auto control = [&](Role role) {
        return Label{"{}", prompts.label(bindings.table[play.seating().seat_of(0)][role], prompts.device())};
    };
    return {map_open,           controls.pointer(),       control(Role::take), control(Role::swap),
            control(Role::map), control(Role::hyperspace)};
}

} // namespace

bool Play::knows_controls() const {
    return players() == 1 && !seating().twin_stick &&
           std::ranges::all_of(hinted_actions, [this](Action action) {
               return tried[0].has(action) || (action == Action::hyperspace && ended);
           });
}

void Play::save() {
    if (journal) {
        journal->extend(replay());
    }
}

void fly(Play& play, Controls& controls, const Prompts& prompts, const Settings& settings) {
    Run& run = play.live.run;
    run.stage().cockpit = cockpit_of(play, controls, prompts, settings.bindings);
    if (run.stopped()) {
        run.step({});
        return;
    }
    if (play.kind == Play::Kind::autopilot) {
        controls.forget_presses();
        run.step(run.pilot());
        return;
    }
    Commands commands = controls.take(settings.bindings, settings.dead_zone, run.stage().ship_on_page);
    for (std::size_t player = 0; player < play.players(); ++player) {
        if (settings.autofire) {
            commands[player].held.add(Action::autofire);
        }
        note_tried(play.tried[player], commands[player]);
    }

    // One tick with an aid marks the whole run.
    play.score.marks.autofire |= settings.autofire;
    play.score.marks.slowed |= settings.game_speed < 1;

    if (play.recorder) {
        play.recorder->step(run, commands);
    } else {
        run.step(commands);
    }
    rumble(play, controls, settings.rumble);

    const int rate = run.setup().mode->ticks_per_second;
    if (run.status().tick % (seconds_between_saves * rate) == 0) {
        play.save();
    }
    if (run.status().tick == longest_run_ticks(rate)) {
        run.stop(); // No replay could hold more.
    }
}

} // namespace kw
