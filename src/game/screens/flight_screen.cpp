#include "game/screens/flight_screen.hpp"

#include "game/screens/joining.hpp"
#include "game/screens/play_overlays.hpp"
#include "game/screens/screens.hpp"

#include <utility>

namespace kw {

FlightScreen::FlightScreen(const Services& shared, std::unique_ptr<PlaySession> played, bool shows_hints)
    : services(shared), session(std::move(played)), shows_hints_(shows_hints) {}

Transition FlightScreen::handle(const Input& input) {
    if (input.held_over) {
        local.touch.adopt(std::get<TouchEvent>(input.event));
        return stay();
    }
    if (input.is_press_or_touch()) {
        waits_until_ = {};
    }
    if (const auto* finger = std::get_if<TouchEvent>(&input.event)) {
        return local.touch.handle(*finger, run().feedback().choosing_from.has_value())
                   ? interrupt(Interruption::about_to_be_covered)
                   : stay();
    }
    if (services.inspector.asks_for_step(input) && !session->online) {
        step_by_hand();
    } else if (services.inspector.asks_to_carry_on(input)) {
        held_ = false;
    }
    if (input.press() != nullptr && !input.bound) {
        retired_keys_.explain(input.press()->control, services);
    }
    return asks_for_pause(services, input) ? interrupt(Interruption::about_to_be_covered) : stay();
}

void FlightScreen::profile_changed() {
    if (session->keeper) {
        session->keeper->find_score_to_beat();
    }
    hints_.follow_settings();
}

void FlightScreen::announce_feats() {
    while (session->keeper && feats_announced_ < session->keeper->new_feats().size()) {
        const Feat& feat = *session->keeper->new_feats()[feats_announced_++];
        services.notices.add_for_flight(
            join_sentences({tr("Feat earned: {feat}.", translated(feat.title)), translated(feat.words)}));
        for (const ShipChoice& ship : run().setup().ships()) {
            if (ship.feat == feat.name && !services.settings().open_everything) {
                services.notices.add_for_flight(
                    // Translators: {ship} is a ship's name, such as Crab. Reword so that it needs no article
                    // or case.
                    tr("A new ship is open: the {ship}.", name_in_sentence(ship.title)));
            }
        }
        services.sound.play({"extra_life"});
    }
}

void FlightScreen::follow_run() {
    announce_feats();
    if (shows_hints_) {
        hints_.store_learned();
    }
    if (session->has_ended()) {
        local.touch.let_go();
    }
}

void FlightScreen::note_pause() {
    live().run.presentation().effects.score = {}; // The HUD must not stop short of the true score.
    paused_ = true;
}

void FlightScreen::draw(Frame& frame) const {
    const Feedback feedback = run().feedback();
    local.draw(feedback, palette(), frame);
    if (services.now < waits_until_) {
        const double left =
            seconds_in(waits_until_ - services.now) / seconds_in(services.sessions.resume_wait());
        ring_ships(run(), session->seats(), static_cast<float>(left), frame);
    }
    if (feedback.set_piece) {
        return;
    }
    draw_words(feedback, frame.menu);
    if (!feedback.choosing_from) {
        uncover(run(), session->seats(), feedback, alpha(), frame);
    }
}

void FlightScreen::draw_words(const Feedback& feedback, Layer& layer) const {
    if (local.awaits_touch()) {
        draw_backed_text(layer, tr("TOUCH TO START"), layer.camera.extent * Vec2{0.5f, 0.34f},
                         lettering(20, palette()[Ink::accent], Align::centre));
    } else if (session->has_ended()) {
        write_within(layer, capitals(translated(run().ending_title())),
                     layer.camera.extent * Vec2{0.5f, 0.4f},
                     {42 / services.look.text_size, {palette()[Ink::text], 1.4f, 1.3f}, Align::centre, 1.7f},
                     layer.camera.extent.x - 24);
    } else if (shows_hints_) {
        hints_.draw(feedback, palette(), layer);
    }
}

void FlightScreen::refresh() {
    local.take_seats_back();
    services.controls.forget_presses();
    if (std::exchange(paused_, false) && !local.players().empty() && !run().feedback().choosing_from) {
        waits_until_ = services.now + services.sessions.resume_wait();
    }
}

ScreenTraits FlightScreen::traits() const {
    const bool flown = !session->has_ended() && !local.players().empty();
    return {.controls_ships = true,
            .holds_run = flown && session->keeper,
            .keeps_awake = true,
            .confines_pointer = flown && local.needs_pointer(),
            .inspectable = true};
}

/// Behind the results, the field of a finished game drifts on.
bool FlightScreen::is_still(bool covered) const {
    return covered ? !run().simulation().status().over : held_ && services.inspector.is_open();
}

void FlightScreen::play_until(Time time) {
    held_ &= services.inspector.is_open();
    if (held_ || time < waits_until_ || local.awaits_touch()) {
        live().wait_until(time);
        return;
    }
    live().play_until(time, services.settings().game_speed, [this] { step(); });
    if (session->has_ended() && !ended_at_ && !run().feedback().set_piece) {
        ended_at_ = time;
    }
}

void FlightScreen::step() {
    if (session->has_ended() || local.players().empty()) {
        services.controls.forget_presses();
        session->step({});
        return;
    }
    const Feedback feedback = run().feedback();
    const Commands commands = take_commands(feedback);
    session->step(commands);
    note_tick(commands, feedback);
}

void FlightScreen::note_tick(const Commands& commands, const Feedback& feedback) {
    local.rumble();
    if (shows_hints_) {
        hints_.note(commands, feedback);
    }
}

void FlightScreen::step_by_hand() {
    held_ = true;
    session->mark_as_slowed();
    step();
    live().show_whole_tick();
}

} // namespace kw
