#include "game/session/play_session.hpp"

#include "engine/sim/script.hpp"

namespace kw {

PlaySession::PlaySession(RunKeeper::Storage storage, Kind kind, LiveRun live_run, Origin origin, Time now)
    : live(std::move(live_run)), ghost(std::move(origin.ghost)), storage_(storage), profile_(storage.profile),
      kind_(kind), seats_(seats_for(run().setup().players, origin.seats)),
      request_(std::move(origin.request)), any_arena_(origin.any_arena),
      blank_score_(score_of(origin.run, "", date_of(storage.calendar()))) {
    for (std::size_t player = 0; player < seats_.size(); ++player) {
        controls_.push_back(run().setup().controls(player));
    }
    if (origin.ticket) {
        online = std::make_unique<OnlineGame>(std::move(*origin.ticket), live.run, now);
    } else if (kind == Kind::scored) {
        keeper = std::make_unique<RunKeeper>(storage, run(), std::move(origin.run), std::move(origin.claim),
                                             ghost ? ghost->replay() : nullptr);
    } else if (origin.is_taken_over) {
        taken_from = std::move(origin.run.replay);
    } else if (run().setup().mode->has_trials() && run().status().tick == 0) {
        log.emplace(run(), std::move(origin.run.replay));
    }
}

void PlaySession::step(Commands commands) {
    Run& run = live.run;
    if (has_ended()) {
        run.step({});
        run.present();
        return;
    }
    const bool choice_is_shared = run.simulation().choice().value_or(PendingChoice{}).is_shared;
    for (std::size_t player = 0; player < seats_.size(); ++player) {
        if (is_bot(seats_[player]) && !local_players(seats_).empty() && choice_is_shared) {
            commands[player] = {}; // A bot leaves the choice of route to the people whom it flies with.
        } else if (is_bot(seats_[player])) {
            commands[player] = run.simulation().autopilot(player, level_of(seats_[player]));
        } else if (seats_[player] == Seat::device && profile_.settings().autofire) {
            commands[player].held.add(Action::autofire);
        }
    }
    if (kind_ != Kind::autopilot && profile_.settings().game_speed < 1) {
        run.mark_as_slowed(); // One tick with an aid marks the whole run.
    }

    run.step(commands);
    run.present();
    if (ghost) {
        ghost->step();
    }
    if (keeper) {
        keeper->keep_tick(commands);
    }
    if (log) {
        log->note(run, commands);
    }
    // No replay could hold a longer run.
    if (run.stopped() || run.status().tick == longest_run_ticks(run.setup().mode->ticks_per_second)) {
        end();
    }
}

void PlaySession::play_online(Time time, const std::function<std::optional<Commands>()>& take,
                              const std::function<void()>& after_tick, Deadline deadline) {
    OnlineGame::Calls calls{.after_shown = after_tick, .after_confirmed = [this](const Commands& commands) {
                                if (keeper) {
                                    keeper->keep_tick(commands);
                                }
                            }};
    if (kind_ != Kind::autopilot) {
        calls.take_inputs = [&](int /*tick*/) {
            SeatInputs inputs{};
            const std::optional<Commands> commands = take();
            for (std::size_t player = 0; player < seats_.size() && commands; ++player) {
                Command& command = inputs.at(player).emplace(commands->at(player));
                if (profile_.settings().autofire) {
                    command.held.add(Action::autofire);
                }
            }
            return inputs;
        };
    }
    online->play_until(time, calls, deadline);
    if (!online->has_ended()) {
        if (!online->catching_up()) {
            start_keeping_online();
        }
    } else if (online->trouble() && online->trouble()->kind == Trouble::Kind::timed_out && keeper &&
               keeper->can_be_continued()) {
        keeper->save_even_if_short(); // It is left unfinished, to be continued at one machine.
    } else if (keeper || !online->trouble()) {
        start_keeping_online();
        end();
    }
}

/// A player who comes back may have a journal of this game already, which is replaced only by a longer one.
void PlaySession::start_keeping_online() {
    if (kind_ == Kind::scored && !keeper) {
        keeper = std::make_unique<RunKeeper>(storage_, online->confirmed(),
                                             StoredRun{blank_score_.run, online->replay()});
        storage_.saved_runs.remove(blank_score_.run);
        keeper->save();
    }
}

void PlaySession::end() {
    if (online) {
        online->stop();
    }
    live.run.stop();
    if (keeper) {
        keeper->finish();
    }
}

void PlaySession::mark_as_slowed() {
    if (!has_ended() && kind_ != Kind::autopilot) {
        live.run.mark_as_slowed();
    }
    if (keeper) {
        keeper->find_score_to_beat();
    }
}

} // namespace kw
