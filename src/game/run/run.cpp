#include "game/run/run.hpp"

namespace kw {

bool is_tuned(const Setup& setup) {
    return setup.tuning.fingerprint(setup.mode->name) != setup.mode->stock_fingerprint;
}

Run::Run(const Setup& setup)
    : setup_(setup), simulation_(setup.mode->start(setup.tuning, setup.seed, setup.players, *events_)) {}

void Run::restore(const Snapshot& snapshot) {
    simulation_ = snapshot.mode->clone();
    ending_ = snapshot.ending;
    tally_ = snapshot.tally;
    events_->clear();
    if (presentation_) {
        presentation_->effects.clear();
        simulation_->present(*events_, *presentation_); // It points the camera.
    }
}

void Run::start_presenting(const Look& look) {
    presentation_ = std::make_unique<Presentation>(look, simulation_->field(), setup_.mode->ticks_per_second,
                                                   setup_.mode->scrolls);
    simulation_->present(*events_, *presentation_);
}

void Run::step(const Commands& commands) {
    events_->clear();
    simulation_->step(commands, *events_);
    if (!ending_) {
        for (const Event& event : *events_) {
            const bool hit = event.kind == EventKind::rock_hit || event.kind == EventKind::saucer_hit;
            tally_.shots += event.kind == EventKind::fire ? 1 : 0;
            tally_.hits += hit && event.player ? 1 : 0;
        }
        if (simulation_->status().over) {
            stop();
        }
    }
    if (presentation_) {
        presentation_->begin_tick();
        simulation_->present(*events_, *presentation_);
    }
}

Commands Run::autopilot() const {
    Commands commands{};
    for (std::size_t player = 0; player < setup_.players; ++player) {
        commands[player] = simulation_->autopilot(player);
    }
    return commands;
}

void Run::draw(Frame& frame, float alpha) const {
    frame.clear();
    frame.time =
        time_of((simulation_->status().tick + static_cast<double>(alpha)) / setup_.mode->ticks_per_second);
    simulation_->draw(*presentation_, alpha, frame);
}

Summary Run::summary() const {
    return ending_ ? *ending_
                   : Summary{setup_.mode->name, setup_.seed, simulation_->status(), simulation_->hash()};
}

} // namespace kw
