// The play screen: when a run pauses, restarts and gives way to its results.
#include "game/screens/flight_screen.hpp"
#include "game/screens/joining.hpp"
#include "game/screens/play_overlays.hpp"
#include "game/screens/restart_hold.hpp"
#include "game/screens/trial_screens.hpp"

#include <utility>

namespace kw {
namespace {

class PlayScreen final : public FlightScreen {
public:
    PlayScreen(const Services& shared, std::unique_ptr<PlaySession> played, bool paused = false)
        : FlightScreen(shared, std::move(played), true) {
        if (paused) {
            note_pause();
        }
    }

    Transition handle(const Input& input) override {
        restart_.handle(input, services);
        return FlightScreen::handle(input);
    }

    Transition update() override {
        follow_run();
        if (restart_.is_complete(services.now)) {
            return restart(services, *session);
        }
        return has_been_over_for(results_delay) && !restart_.is_down()
                   ? open_page(results_page, services, session.get())
                   : stay();
    }

    Transition interrupt(Interruption why) override {
        local.touch.let_go();
        if (!session->has_ended()) {
            if (session->keeper) {
                session->keeper->save();
            }
            note_pause();
            return open_page(pause_page, services, session.get(), first_local_player(session->seats()));
        }
        return why == Interruption::player_away ? stay() : open_page(results_page, services, session.get());
    }

    void draw(Frame& frame) const override {
        restart_.draw(frame.menu, services.now, palette());
        FlightScreen::draw(frame);
    }

    void refresh() override {
        restart_.let_go();
        FlightScreen::refresh();
    }

    /// A restart that is on its way needs the picture to move.
    bool is_still(bool covered) const override {
        return FlightScreen::is_still(covered) && (covered || !restart_.is_down());
    }

    /// A run keeps one set of rules from end to end, or its replay would not verify.
    Transition follow(const Retuning& change) override {
        if (session->taken_from || !change.changes_rules_of(run().setup())) {
            return stay();
        }
        if (session->keeper) {
            session->keeper->abandon();
        }
        return start_playing(services, Sessions::again(*session, change));
    }

    void draw_run(Frame& frame, bool covered) const override {
        session->live.draw(frame, local.hud_state(covered));
        if (session->ghost && !session->has_ended()) {
            session->ghost->draw(run(), session->seats(), session->live.alpha(), frame);
        }
        draw_standing(*session, frame);
    }

private:
    RestartHold restart_;
};

} // namespace

Transition start_playing(const Services& services, const RunChoice& choice) {
    if (choice.mode->has_trials()) {
        return start_trial(services, choice);
    }
    std::unique_ptr<PlaySession> session = services.sessions.start(choice, services.now);
    if (session->kind() == PlaySession::Kind::practice && has_edited_records(session->run().setup())) {
        services.notices.add_for_flight(
            tr("Records have been added or changed, so this is practice: it keeps no score or replay."));
    }
    if (const std::optional<Twist> twist = session->run().setup().twist()) {
        services.notices.add_for_flight(join_sentences(
            {fmt::format("{}: {}", translated(twist->title), translated(twist->text)),
             // Translators: "its" is the twist's. Each day of the week has one.
             session->score().daily ? "" : tr("This is not its day, so the run counts as tuned.")}));
    }
    return close_all().then_open(std::make_unique<PlayScreen>(services, std::move(session)));
}

Transition restart(const Services& services, PlaySession& session) {
    session.end();
    return start_playing(services, Sessions::again(session));
}

Transition carry_on_paused(const Services& services, std::unique_ptr<PlaySession> session) {
    PlaySession* const borrowed = session.get();
    if (borrowed->run().setup().mode->has_trials()) {
        return start_trial(services, Sessions::again(*borrowed), std::move(session));
    }
    return close_all()
        .then_open(std::make_unique<PlayScreen>(services, std::move(session), true))
        .then(borrowed->has_ended()
                  ? open_page(results_page, services, borrowed)
                  : open_page(pause_page, services, borrowed, first_local_player(borrowed->seats())));
}

} // namespace kw
