#include "game/run/run.hpp"

namespace kw {

std::uint64_t Setup::fingerprint() const {
    Setup normal = *this;
    normal.choose(Difficulty::normal);
    return normal.rules_tuning().fingerprint(mode->name);
}

std::optional<Difficulty> Setup::difficulty() const {
    const Tuning values = rules_tuning();
    return values.has(difficulty_key())
               ? std::optional{static_cast<Difficulty>(values.whole(difficulty_key()) - 1)}
               : std::nullopt;
}

void Setup::choose(Difficulty chosen) {
    if (difficulty()) {
        tuning.set(difficulty_key(), static_cast<int>(chosen) + 1);
    }
}

bool is_tuned(const Setup& setup) {
    return setup.fingerprint() !=
           setup.mode->stock_fingerprints.at(static_cast<std::size_t>(setup.rules - 1));
}

Run::Run(const Setup& setup, Executor& executor)
    : setup_(setup),
      simulation_(setup.mode->start({setup.rules_tuning(), setup.rules, setup.seed, setup.players, executor},
                                    *events_)) {}

void Run::step(const Commands& commands) {
    events_->clear();
    simulation_->step(commands, *events_);
    if (ending_) {
        return;
    }
    for (const Event& event : *events_) {
        tally_.shots += event.kind == event_kind::fire ? 1 : 0;
        tally_.hits += event.kind.traits.counts_as_hit && event.player ? 1 : 0;
    }
    if (simulation_->status().over) {
        stop();
    }
}

void Run::start_presenting(const Look& look) {
    presentation_ = std::make_unique<Presentation>(look, simulation_->field(), setup_.mode->ticks_per_second,
                                                   setup_.mode->scrolls);
    presentation_->sound.loudness = setup_.mode->loudness;
    simulation_->present(*events_, *presentation_);
}

void Run::present() {
    if (presentation_) {
        presentation_->begin_tick();
        simulation_->present(*events_, *presentation_);
    }
}

void Run::cut() {
    if (presentation_) {
        presentation_->effects.clear();
        presentation_->effects.backdrop.cut();
        simulation_->present(*events_, *presentation_); // It points the camera.
    }
}

void Run::draw(Frame& frame, float alpha, const HudState& hud) const {
    frame.clear();
    frame.time =
        time_of((simulation_->status().tick + static_cast<double>(alpha)) / setup_.mode->ticks_per_second);
    simulation_->draw({presentation_->effects, alpha, hud}, frame);
}

Feedback Run::feedback() const {
    Feedback feedback = simulation_->feedback(*presentation_);
    feedback.time_scale = presentation_->effects.time_scale();
    feedback.set_piece = presentation_->effects.collapse.is_running();
    return feedback;
}

void Run::save(Snapshot& snapshot) const {
    snapshot.simulation->copy_from(*simulation_);
    snapshot.ending = ending_;
    snapshot.tally = tally_;
}

void Run::restore(const Snapshot& snapshot) {
    simulation_->copy_from(*snapshot.simulation);
    ending_ = snapshot.ending;
    tally_ = snapshot.tally;
    events_->clear();
}

Commands Run::autopilot() const {
    Commands commands{};
    for (std::size_t player = 0; player < setup_.players; ++player) {
        commands[player] = simulation_->autopilot(player);
    }
    return commands;
}

Summary Run::summary() const {
    return ending_ ? *ending_
                   : Summary{setup_.mode->name, setup_.rules, setup_.seed, simulation_->status(),
                             simulation_->hash()};
}

} // namespace kw
