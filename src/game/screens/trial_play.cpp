// One try at a stage: its wait for the first press, trying again, and the way to its results.
#include "game/run/stage_setup.hpp"
#include "game/screens/flight_screen.hpp"
#include "game/screens/play_overlays.hpp"
#include "game/screens/trial_overlays.hpp"
#include "game/screens/trial_screens.hpp"
#include "game/screens/trial_start.hpp"
#include "game/session/trial_sets.hpp"

namespace kw {
namespace {

/// The results wait for the last hit or the wreck to be seen.
constexpr Time delay_of_results = std::chrono::milliseconds{700};

/// How often a try that has not begun looks whether its stage's file has changed.
constexpr Time file_interval = std::chrono::milliseconds{250};

/// The first set teaches the game to whoever has not learned it in Crossing. So does a stage that was sent
/// to a newcomer.
bool teaches(const Services& services, const StageVisit& visit) {
    const std::optional<std::size_t> set = set_of(visit.stage());
    return !visit.is_test() && std::ranges::count(services.settings().learned_controls, "crossing") == 0 &&
           (set ? *set == 0 : services.profile.bests.is_empty());
}

TestFlight test_flight_of(PlaySession& session, const Verdict& verdict) {
    // A run with changed constants proves nothing.
    TestFlight flight{script_of(session.log->replay(session.run())),
                      verdict.counts ? verdict.outcome : Outcome{.ticks = verdict.outcome.ticks}};
    for (std::size_t player = 0; player < session.run().setup().players; ++player) {
        const std::span<const Body> path = session.log->path(player);
        std::vector<Vec2>& places = flight.paths.emplace_back();
        for (std::size_t tick = 0; tick < path.size(); tick += 4) {
            places.push_back(path[tick].position);
        }
    }
    return flight;
}

class TrialScreen final : public FlightScreen {
public:
    TrialScreen(const Services& shared, SharedVisit visit, std::unique_ptr<PlaySession> played,
                std::function<void(const TestFlight&)> landed)
        : FlightScreen(shared, std::move(played), teaches(shared, *visit)), visit_(std::move(visit)),
          landed_(std::move(landed)), start_(!local.players().empty()) {
        visit_->follow_profile();
    }

    Transition handle(const Input& input) override {
        const auto* finger = input.held_over ? nullptr : std::get_if<TouchEvent>(&input.event);
        const bool lands = finger != nullptr && finger->phase == TouchEvent::Phase::down;
        if (asks_for_restart(services, input) || (lands && is_on_again_button(finger->position))) {
            return again();
        }
        Transition transition = FlightScreen::handle(input);
        if (input.held_over) {
            wait_afresh();
        } else if (start_.waits() && transition.stays()) {
            note_controls();
            // Some stages begin with waiting, and have no button for a finger. So a tap starts the clock too.
            is_touched_ |= lands;
            if (is_touched_ && finger != nullptr && finger->phase == TouchEvent::Phase::up) {
                start_.go();
            }
        }
        return transition;
    }

    Transition update() override {
        follow_run();
        are_ghosts_known_ = visit_->check_ghosts(services.sessions.share_of_frame());
        if (start_.waits()) {
            note_controls(); // A stick sends the screen nothing.
        }
        if (is_outdated_ || (start_.waits() && takes_edited_file())) {
            return again();
        }
        if (session->has_ended()) {
            conclude();
        }
        return has_been_over_for(delay_of_results) ? show_results() : stay();
    }

    Transition interrupt(Interruption why) override {
        local.touch.let_go();
        is_touched_ = false;
        if (why == Interruption::player_away && (session->has_ended() || start_.waits())) {
            return stay();
        }
        if (visit_->is_test() && why == Interruption::about_to_be_covered) {
            conclude();
            return close_screen();
        }
        if (session->has_ended()) {
            return show_results();
        }
        if (!start_.waits()) {
            note_pause();
        }
        return open_page(trial_pause_page, services, visit_, session.get(), trying_again());
    }

    void refresh() override {
        FlightScreen::refresh();
        wait_afresh();
    }

    void profile_changed() override {
        FlightScreen::profile_changed();
        if (!verdict_) {
            visit_->follow_profile();
        }
    }

    ScreenTraits traits() const override {
        ScreenTraits own = FlightScreen::traits();
        own.keeps_awake = !start_.waits();
        own.confines_pointer &= !start_.waits();
        own.is_busy = !are_ghosts_known_;
        return own;
    }

    bool is_still(bool covered) const override { return start_.waits() || FlightScreen::is_still(covered); }

    /// The try starts again once it is on top, since it cannot know how many pages are over it.
    Transition follow(const Retuning& change) override {
        is_outdated_ |= !session->taken_from && change.changes_rules_of(run().setup());
        return stay();
    }

    void draw_run(Frame& frame, bool covered) const override {
        session->live.draw(frame, local.hud_state(covered));
        if (!session->has_ended()) {
            draw_trial_ghosts(*visit_, *session, frame);
        }
        draw_standing(*session, frame);
    }

    void draw(Frame& frame) const override {
        FlightScreen::draw(frame);
        if (local.shows_touch_controls()) {
            frame.touch.camera = {services.screen.size};
            draw_again_button(again_button(services, *session), palette(), frame.touch);
        }
    }

private:
    Commands take_commands(const Feedback& feedback) override {
        start_.go(); // The inspector may have asked for this step.
        return start_.with_first_press(local.take_commands(feedback));
    }

    void draw_words(const Feedback& feedback, Layer& layer) const override {
        if (start_.waits()) {
            draw_briefing(services, *visit_, *session, local, layer);
        } else if (!session->has_ended()) {
            FlightScreen::draw_words(feedback, layer);
        }
    }

    void note_controls() {
        const Commands commands = local.take_commands(run().feedback());
        start_.note(commands, services.settings().point_to_steer && services.controls.pointer());
    }

    /// What a menu or the last try has left held is no press.
    void wait_afresh() {
        if (start_.waits()) {
            start_ = TrialStart{true};
            note_controls();
        }
    }

    bool is_on_again_button(Vec2 place) const {
        const TouchButton button = again_button(services, *session);
        return glm::distance(place, button.centre) < 1.25f * button.radius;
    }

    /// True if the stage's file now has another stage, which the trial has moved on to.
    bool takes_edited_file() {
        const std::optional<Path> file = visit_->file;
        if (file && !reading_.valid() && services.now >= next_reading_ &&
            !services.sessions.is_in_browser()) {
            next_reading_ = services.now + file_interval;
            reading_ = services.profile.folder.fetch([path = *file, known = visit_->file_time] {
                return StageVisit::read_if_changed(path, known);
            });
        }
        const std::optional<StageVisit::FileNews> news = is_ready(reading_) ? reading_.get() : std::nullopt;
        if (news && !news->kept.reason.empty()) {
            services.notices.add(news->kept.reason);
        }
        return news && visit_->take(*news);
    }

    const Verdict& conclude() {
        if (!verdict_) {
            const bool was_flown = run().status().tick > 0;
            verdict_ = visit_->conclude(*session);
            follow_run();
            if (landed_ && was_flown) {
                landed_(test_flight_of(*session, *verdict_));
            }
        }
        return *verdict_;
    }

    Transition again() {
        conclude();
        return close_screen().then_open(std::make_unique<TrialScreen>(
            services, visit_, services.sessions.start(visit_->game(), services.now), landed_));
    }

    /// For a page that is over the try.
    std::function<Transition()> trying_again() {
        return [this] { return close_screen().then(again()); };
    }

    Transition show_results() {
        return open_screen(trial_results_screen(services, visit_, session.get(), conclude(), trying_again()));
    }

    SharedVisit visit_;
    std::function<void(const TestFlight&)> landed_; ///< Only a test flight has one.
    TrialStart start_;
    std::optional<Verdict> verdict_;
    bool is_touched_ = false;  ///< A finger has landed while the try waits.
    bool is_outdated_ = false; ///< The constants have been changed under the try.
    bool are_ghosts_known_ = false;
    std::future<std::optional<StageVisit::FileNews>> reading_;
    Time next_reading_{};
};

} // namespace

SharedVisit visit_to(const Services& services, SharedStage stage) {
    const Mode& mode = mode_for(*stage);
    const RunChoice game{.mode = &mode, .stage = std::move(stage)};
    return std::make_shared<StageVisit>(services.profile, game);
}

std::unique_ptr<Screen> trial_screen(const Services& services, SharedVisit visit,
                                     std::unique_ptr<PlaySession> taken_over) {
    std::unique_ptr<PlaySession> session =
        taken_over ? std::move(taken_over) : services.sessions.start(visit->game(), services.now);
    return std::make_unique<TrialScreen>(services, std::move(visit), std::move(session), nullptr);
}

std::unique_ptr<Screen> test_flight_screen(const Services& services, SharedStage stage,
                                           std::function<void(const TestFlight&)> landed) {
    const RunChoice game{.mode = &find_mode("trials"), .stage = std::move(stage)};
    const auto visit = std::make_shared<StageVisit>(services.profile, game, true);
    return std::make_unique<TrialScreen>(
        services, visit, services.sessions.start(visit->game(), services.now), std::move(landed));
}

} // namespace kw
