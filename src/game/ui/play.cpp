#include "game/ui/play.hpp"

#include "engine/sim/script.hpp"
#include "game/ui/hints.hpp"

namespace kw {
namespace {

/// So a crash loses at most this much play, and whatever the disk had not yet taken.
constexpr int seconds_between_saves = 2;

void note_tried(Actions& tried, const Command& command, bool special_ready) {
    for (const Action action : every<Action>()) {
        if (command.active(action) && (action != Action::special || special_ready)) {
            tried.add(action);
        }
    }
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

HudState cockpit_of(const Play& play, const Controls& controls, const Prompts& prompts,
                    const Settings& settings) {
    HudState hud_state{.map_open = controls.holds(Role::map, settings.bindings)};
    if (play.kind == Play::Kind::autopilot) {
        return hud_state;
    }
    const auto control = [&](Role role) {
        return Label{
            "{}", prompts.label(settings.bindings.table[play.seating().seat_of(0)][role], prompts.device())};
    };
    hud_state.pointer = controls.pointer();
    hud_state.take = control(Role::take); // It answers a question, so it is no hint.
    if (settings.show_controls) {
        hud_state.swap = control(Role::swap);
        hud_state.map = control(Role::map);
        hud_state.hyperspace = control(Role::special);
    }
    return hud_state;
}

} // namespace

bool Play::shows_hints(const Settings& settings) const {
    const Mode& mode = *live.run.setup().mode;
    // Nobody needs all of these controls, so their hints go after a while. A second player may be new.
    const bool expired =
        seating().seat_of(0) != Seat::solo && live.run.status().tick >= 15 * mode.ticks_per_second;
    return settings.show_controls && kind != Kind::autopilot && !expired &&
           (players() > 1 || std::ranges::count(settings.learned_controls, mode.name) == 0);
}

bool Play::knows_controls() const {
    return players() == 1 && std::ranges::all_of(hints_for(*live.run.setup().mode), [this](const Hint& hint) {
               return tried[0].has(hint.action) || (hint.action == Action::special && ended);
           });
}

void Play::save() {
    if (journal) {
        journal->extend(replay());
    }
}

void fly(Play& play, Controls& controls, const Prompts& prompts, const Settings& settings) {
    Run& run = play.live.run;
    run.presentation().hud_state = cockpit_of(play, controls, prompts, settings);
    if (run.stopped()) {
        run.step({});
        return;
    }
    if (play.kind == Play::Kind::autopilot) {
        controls.forget_presses();
        run.step(run.autopilot());
        return;
    }
    Commands commands = controls.take(settings.bindings, settings.dead_zone, run.presentation().ship_on_page);
    for (std::size_t player = 0; player < play.players(); ++player) {
        if (settings.autofire) {
            commands[player].held.add(Action::autofire);
        }
        note_tried(play.tried[player], commands[player], run.presentation().special_ready);
    }

    // One tick with an aid marks the whole run.
    play.score.assists.autofire |= settings.autofire;
    play.score.assists.slowed |= settings.game_speed < 1;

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
