#include "game/online/rollback.hpp"

namespace kw {

Rollback::Rollback(Run& shown, const Seats& seats, const InputLog& log)
    : shown_(shown), confirmed_(shown.setup()), seats_(seats), log_(log), easing_(shown.simulation()) {}

/// Every machine works the bots' commands out alike, from the run itself.
Commands Rollback::commands_for(const Run& run, const SeatInputs& inputs) const {
    const Mode& mode = *run.setup().mode;
    const PendingChoice choice = run.simulation().choice().value_or(PendingChoice{});
    const bool is_overdue = choice.ticks >= longest_choice_seconds * mode.ticks_per_second;
    const bool is_left_to_people = choice.is_shared && !is_overdue && inputs != SeatInputs{};

    // Nobody should win a match by leaving it.
    const Difficulty stand_in = mode.versus ? Difficulty::easy : Difficulty::normal;
    Commands commands{};
    for (std::size_t seat = 0; seat < seats_.size(); ++seat) {
        if (const SeatInput& input = inputs.at(seat); input && !is_overdue) {
            commands.at(seat) = *input;
        } else if (!is_left_to_people) {
            commands.at(seat) =
                run.simulation().autopilot(seat, is_bot(seats_[seat]) ? level_of(seats_[seat]) : stand_in);
        }
    }
    return commands;
}

/// False if the tick ends a round on a guess, in which case the shown run is put back before it.
bool Rollback::step_shown(int certain_ticks) {
    const int tick = shown_tick();
    const SeatInputs inputs = log_.guess(tick);
    shown_.step(commands_for(shown_, inputs));
    const auto is_decisive = [](const Event& event) { return event.kind.traits.is_decisive; };
    if (tick >= certain_ticks && (shown_.stopped() || std::ranges::any_of(shown_.events(), is_decisive))) {
        step_again(tick, certain_ticks);
        held_back_ = inputs;
        return false;
    }
    held_back_.reset();
    guesses_.push_back(inputs);
    events_.add(tick, shown_.events());
    return true;
}

void Rollback::step_again(int until, int certain_ticks) {
    shown_.restore(confirmed_);
    guesses_.clear();
    events_.take_back_from(confirmed_tick());
    while (shown_tick() < until && !shown_.stopped() && step_shown(certain_ticks)) {
    }
}

void Rollback::correct(int certain_ticks) {
    int tick = confirmed_tick();
    if (std::ranges::all_of(guesses_, [&](const SeatInputs& guess) { return guess == log_.guess(tick++); })) {
        return;
    }
    ++rollbacks_;
    easing_.note_before(shown_.simulation());
    step_again(shown_tick(), certain_ticks);
    easing_.note_after(shown_.simulation());
}

bool Rollback::show_next(int certain_ticks) {
    const int tick = shown_tick();
    if (shown_.stopped() || (tick >= certain_ticks && held_back_ == log_.guess(tick)) ||
        !step_shown(certain_ticks)) {
        return false;
    }
    shown_.replace_events(events_.take_new());
    events_.settle_before(confirmed_tick());
    shown_.present();
    easing_.fade();
    return true;
}

Commands Rollback::confirm_next() {
    const SeatInputs inputs = log_.guess(confirmed_tick());

    // A match's feats are a player's own. In a run they are the whole crew's.
    std::array<bool, max_players> strangers{};
    for (std::size_t seat = 0; seat < seats_.size() && confirmed_.setup().mode->versus; ++seat) {
        strangers.at(seat) = seats_[seat] != Seat::device || !inputs.at(seat);
    }
    confirmed_.count_no_feats_of(strangers);

    const Commands commands = commands_for(confirmed_, inputs);
    confirmed_.step(commands);
    if (!guesses_.empty()) {
        guesses_.pop_front();
    }
    return commands;
}

void Rollback::jump_to(int tick, int certain_ticks) {
    held_back_.reset();
    step_again(tick, certain_ticks);
    events_.skip();
    easing_.clear();
    shown_.replace_events({});
    shown_.cut();
}

void Rollback::stop() {
    confirmed_.stop();
    shown_.restore(confirmed_);
    guesses_.clear();
    easing_.clear();
}

} // namespace kw
