#include "game/run/run.hpp"

namespace kw {

Run::Run(const Setup& setup, Executor& executor)
    : setup_(setup), simulation_(setup.mode->start({setup.played_tuning(), setup.rules, setup.seed,
                                                    setup.players, executor, setup.played_stage()},
                                                   *events_)) {
    tally_.note(*setup.mode, *events_, simulation_->status());
}

void Run::step(const Commands& commands) {
    events_->clear();
    simulation_->step(commands, *events_);
    if (ending_) {
        return;
    }
    const Status now = simulation_->status();
    tally_.note(*setup_.mode, *events_, now);
    for (std::size_t player = 0; player < setup_.players; ++player) {
        tally_.used_autofire |= commands[player].active(Action::autofire);
    }
    if (now.over) {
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

void Run::draw(Frame& frame, float alpha, HudState hud, const Simulation* stand_in) const {
    frame.clear();
    hud.page = presentation_->effects.look.page();
    frame.hud.camera = frame.menu.camera = {hud.page};
    frame.time =
        time_of((simulation_->status().tick + static_cast<double>(alpha)) / setup_.mode->ticks_per_second);
    (stand_in != nullptr ? *stand_in : *simulation_).draw({presentation_->effects, alpha, hud}, frame);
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

void Run::restore(const Simulation& simulation, const std::optional<Summary>& ending, const Tally& tally) {
    simulation_->copy_from(simulation);
    ending_ = ending;
    tally_ = tally;
    events_->clear();
}

Commands Run::autopilot() const {
    Commands commands{};
    for (std::size_t player = 0; player < setup_.players; ++player) {
        const Seat seat = seats_[player];
        commands[player] = simulation_->autopilot(player, is_bot(seat) ? level_of(seat) : Difficulty::normal);
    }
    return commands;
}

Summary Run::summary() const {
    return ending_ ? *ending_
                   : Summary{setup_.mode->name, setup_.rules, setup_.seed, simulation_->status(),
                             simulation_->hash()};
}

} // namespace kw
