#include "game/run/run.hpp"

namespace kw {

bool is_tuned(const Setup& setup) {
    return setup.tuning.fingerprint(setup.mode->name) != setup.mode->stock_fingerprint;
}

Run::Run(const Setup& setup)
    : setup_(setup), mode_(setup.mode->start(setup.tuning, setup.seed, setup.players, *events_)) {}

void Run::restore(const Snapshot& snapshot) {
    mode_ = snapshot.mode->clone();
    ending_ = snapshot.ending;
    tally_ = snapshot.tally;
    events_->clear();
    if (stage_) {
        stage_->effects.clear();
        mode_->present(*events_, *stage_); // It points the camera.
    }
}

void Run::watch(const Look& look) {
    stage_ =
        std::make_unique<Stage>(look, mode_->field(), setup_.mode->ticks_per_second, setup_.mode->scrolls);
    mode_->present(*events_, *stage_);
}

void Run::step(const Commands& commands) {
    events_->clear();
    mode_->step(commands, *events_);
    if (!ending_) {
        for (const Event& event : *events_) {
            const bool hit = event.kind == EventKind::rock_hit || event.kind == EventKind::saucer_hit;
            tally_.shots += event.kind == EventKind::fire ? 1 : 0;
            tally_.hits += hit && event.player ? 1 : 0;
        }
        if (mode_->status().over) {
            stop();
        }
    }
    if (stage_) {
        stage_->begin_tick();
        mode_->present(*events_, *stage_);
    }
}

Commands Run::pilot() const {
    Commands commands{};
    for (std::size_t player = 0; player < setup_.players; ++player) {
        commands[player] = mode_->pilot(player);
    }
    return commands;
}

void Run::draw(Frame& frame, float alpha) const {
    frame.clear();
    frame.time = time_of((mode_->status().tick + static_cast<double>(alpha)) / setup_.mode->ticks_per_second);
    mode_->draw(*stage_, alpha, frame);
}

Summary Run::summary() const {
    return ending_ ? *ending_ : Summary{setup_.mode->name, setup_.seed, mode_->status(), mode_->hash()};
}

} // namespace kw
