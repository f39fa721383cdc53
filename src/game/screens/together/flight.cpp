// The screen that flies an online game. It never stands still: under a menu, a bot has the ship.
#include "game/screens/flight_screen.hpp"
#include "game/screens/play_overlays.hpp"
#include "game/screens/together/flight_news.hpp"
#include "game/screens/together/screens.hpp"

namespace kw {
namespace {

class OnlineFlight final : public FlightScreen {
public:
    OnlineFlight(const Services& shared, Ticket ticket, bool autopilot)
        : FlightScreen(shared, shared.sessions.start_online(std::move(ticket), autopilot, shared.now),
                       !autopilot) {}

    Transition update() override {
        follow_run();
        if (trouble_ && !has_told_of_trouble_) {
            has_told_of_trouble_ = true;
            return open_trouble_page(services, session.get(), *trouble_);
        }
        return has_been_over_for(results_delay) || trouble_ ? open_results() : stay();
    }

    Transition interrupt(Interruption why) override {
        local.touch.let_go();
        if (!session->has_ended()) {
            is_under_menu_ = true;
            return open_page(pause_page, services, session.get(), first_local_player(session->seats()));
        }
        return why == Interruption::player_away || trouble_ ? stay() : open_results();
    }

    void refresh() override {
        if (std::exchange(is_under_menu_, false)) {
            news_.point_out();
        }
        FlightScreen::refresh();
    }

    void draw(Frame& frame) const override {
        FlightScreen::draw(frame);
        if (!session->has_ended()) {
            news_.draw(run().feedback(), frame);
        }
    }

    ScreenTraits traits() const override {
        ScreenTraits own = FlightScreen::traits();
        own.inspectable = false;
        return own;
    }

    const OnlineGame* online() const override { return session->online.get(); }

    void begin_frame(Time now) override {
        deadline_ = services.sessions.share_of_frame();
        FlightScreen::begin_frame(now);
    }

    void play_until(Time time) override {
        if (session->has_ended()) {
            FlightScreen::play_until(time); // The field drifts on.
        } else {
            play_online_until(time);
        }
        // The last hashes may be compared after the end. Any other trouble then is the room's, and not the
        // game's.
        if (const std::optional<Trouble>& trouble = session->online->trouble();
            session->has_ended() && !trouble_ && trouble && trouble->kind == Trouble::Kind::out_of_step) {
            trouble_ = trouble;
        }
    }

    Sound sound() const override {
        return !session->has_ended() && (is_under_menu_ || news_.is_held_up()) ? Sound::no_loops : Sound::all;
    }

    void draw_run(Frame& frame, bool covered) const override {
        HudState hud = local.hud_state(covered);
        std::ranges::copy(visit_of(services).names(), hud.names.begin());
        if (session->has_ended()) {
            session->live.draw(frame, hud);
        } else {
            session->online->draw(frame, hud);
        }
        draw_standing(*session, frame);
    }

private:
    float alpha() const override {
        return session->has_ended() ? FlightScreen::alpha() : session->online->alpha();
    }

    void play_online_until(Time time) {
        const auto take = [this]() -> std::optional<Commands> {
            commands_ = is_under_menu_ ? Commands{} : take_commands(run().feedback());
            return is_under_menu_ ? std::nullopt : std::optional{commands_};
        };
        session->play_online(
            time, take, [this] { note_tick(commands_, run().feedback()); }, deadline_);
        live().wait_until(time);
        if (!session->has_ended()) {
            news_.update();
        } else if (!run().status().over) {
            trouble_ = session->online->trouble();
        }
    }

    /// A difference that is found late takes the place of the results.
    Transition open_results() {
        const auto results = [this] {
            Page page = results_page(services, session.get());
            page.poll = [this] { return trouble_ && !has_told_of_trouble_ ? close_screen() : stay(); };
            return page;
        };
        return open_screen(page_screen(services, results));
    }

    FlightNews news_{services, *session};
    Deadline deadline_{};
    Commands commands_{}; ///< The last that were taken.
    bool is_under_menu_ = false;
    std::optional<Trouble> trouble_;
    bool has_told_of_trouble_ = false;
};

} // namespace

std::unique_ptr<Screen> online_flight_screen(const Services& services, Ticket ticket) {
    return std::make_unique<OnlineFlight>(services, std::move(ticket), visit_of(services).entry.autopilot);
}

} // namespace kw
