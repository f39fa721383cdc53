// The viewer, and the screen that resumes a saved run by seeking through it.
#include "game/screens/joining.hpp"
#include "game/screens/scene.hpp"
#include "game/screens/screens.hpp"
#include "game/screens/timeline_bar.hpp"
#include "game/screens/together/together.hpp"
#include "game/session/finished_runs.hpp"

namespace kw {
namespace {

/// After this long with no input, the controls get out of the way of the replay.
constexpr Time controls_linger = std::chrono::seconds{4};

/// A menu with a replay behind it.
class ReplayScreen : public MenuScreen, public Scene {
public:
    ReplayScreen(const Services& shared, Replay replay, std::optional<int> last_tick)
        : MenuScreen(shared), viewer(shared.sessions.view(std::move(replay), last_tick, shared.now)) {}

    ScreenTraits traits() const override {
        return {.closes_on_drop = true, .keeps_awake = !viewer.is_paused()};
    }
    Scene* scene() override { return this; }
    LiveRun& live() override { return viewer.live; }
    void begin_frame(Time now) override { viewer.begin_frame(now); }
    void play_until(Time time) override { viewer.play_until(time); }
    bool is_still(bool /*covered*/) const override { return viewer.is_still(); }

    Sound sound() const override {
        if (viewer.is_in_aftermath()) {
            return Sound::all;
        }
        if (viewer.speed() > 2) {
            return Sound::none; // It is too fast to make sense of.
        }
        return viewer.is_paused() ? Sound::no_loops : Sound::all;
    }

protected:
    /// False if the replay has turned out not to verify.
    bool work() {
        const auto fault = viewer.work();
        if (fault) {
            services.notices.add(tr("This run does not verify: {cause}.", *fault));
        }
        return !fault;
    }

    ReplayViewer viewer;
};

class ViewerScreen final : public ReplayScreen {
public:
    ViewerScreen(const Services& shared, Replay replay, std::optional<int> last_tick, bool run_is_waiting)
        : ReplayScreen(shared, std::move(replay), last_tick), run_is_waiting_(run_is_waiting),
          last_input_(shared.now) {
        if (viewer.timeline.replay().setup.mode->has_trials()) {
            // A try may be over in a few seconds, so the controls get out of its way sooner.
            last_input_ -= controls_linger - std::chrono::milliseconds{700};
        }
        if (const std::string assists = assist_words(viewer.timeline.replay()); !assists.empty()) {
            services.notices.add(tr("This run was played with {assists}.", assists));
        }
    }

    /// Starts so long before the end.
    void skip_to_last(int seconds) {
        viewer.seek(viewer.timeline.end() - seconds * viewer.timeline.replay().setup.mode->ticks_per_second);
    }

    Transition handle(const Input& input) override {
        // A button that is out of sight is not pressed: the press only brings the controls back.
        const bool presses = std::holds_alternative<TouchEvent>(input.event) || input.is_click() ||
                             (input.move == Move::confirm && !menu()->focused().drag);
        const bool wakes = !shows_controls() && presses;
        last_input_ = services.now;
        if (services.inspector.asks_for_step(input)) {
            viewer.step_by(1);
        } else if (services.inspector.asks_to_carry_on(input) && viewer.is_paused()) {
            viewer.toggle_pause();
        }
        return wakes ? stay() : MenuScreen::handle(input);
    }

    ScreenTraits traits() const override {
        return {.closes_on_drop = true, .keeps_awake = !viewer.is_paused(), .inspectable = true};
    }

    Transition update() override {
        work();
        if (shown_as_paused_ != viewer.is_paused()) {
            refresh();
        }
        return stay();
    }

    void draw_run(Frame& frame, bool /*covered*/) const override {
        viewer.live.draw(frame, {.foot = shows_controls() ? services.look.page().y - bar().min.y + 2 : 0});
    }

    void draw(Frame& frame) const override {
        if (shows_controls()) {
            MenuScreen::draw(frame);
            draw_timeline(viewer, bar(), services.look.palette, frame.menu);
        } else {
            draw_caption(frame.menu,
                         Label{"{}  {}{}{}", tr("REPLAY"), speed_words(viewer), assists_.empty() ? "" : "  ",
                               assists_},
                         {services.look.page().x / 2, 30}, services.look.palette[Ink::faint]);
        }
    }

private:
    bool shows_controls() const {
        return viewer.is_paused() || services.now - last_input_ <= controls_linger;
    }

    /// Large text magnifies the page, so the controls are then drawn tighter, to hide no more of the replay.
    bool is_tight() const { return is_narrow(services.look.page()); }

    float row_height() const { return std::max(is_tight() ? 22.0f : 35.0f, services.look.finger + 2); }

    /// Where the timeline lies.
    Rect bar() const {
        const Vec2 page = services.look.page();
        const float side = is_tight() ? 12 : 30;
        const float prompts = is_tight() ? 31 : 37;
        const float bottom = page.y - (services.by_touch() ? 10 : prompts) - row_height();
        return {{side, bottom - row_height()}, {page.x - side, bottom}};
    }

    /// Flying closes every other screen. True, with a notice, if that would lose a run or a room.
    bool refuses_to_fly() const {
        if (services.together.visit) {
            services.notices.add(tr("You are in a room. Leave it first."));
        } else if (run_is_waiting_) {
            services.notices.add(tr("Your own run is waiting. Leave it first."));
        }
        return services.together.visit || run_is_waiting_;
    }

    Transition race() {
        if (refuses_to_fly()) {
            return stay();
        }
        const auto ghost = std::make_shared<const Replay>(viewer.timeline.replay());
        if (const std::string assists = assist_words(*ghost); !assists.empty()) {
            services.notices.add_for_flight(
                // Translators: {assists} is such as "auto-fire and a lower speed".
                join_sentences({tr("The ghost flew with {assists}.", assists),
                                ghost->assists.tuned ? tr("You have the same constants.") : ""}));
        }
        return start_playing(services, {.mode = ghost->setup.mode, .ghost = ghost});
    }

    /// Five seconds, or more in a long replay, so that holding a key crosses any of them in moments.
    int seek_step() const {
        return std::max(5 * viewer.timeline.replay().setup.mode->ticks_per_second,
                        viewer.timeline.end() / 100);
    }

    Transition take_over() {
        if (refuses_to_fly()) {
            return stay();
        }
        if (!viewer.live.run.status().over) {
            return carry_on_paused(services, services.sessions.practise(viewer));
        }
        services.notices.add(tr("The game is over here. Go back a little first."));
        return stay();
    }

    Page build() override {
        shown_as_paused_ = viewer.is_paused();
        assists_ = capitals(spell(viewer.timeline.replay().assists));
        Page page = blank_page(services.look, untranslated("Replay"));
        page.shows_hud = true;
        const auto toggle_pause = doing([this] { viewer.toggle_pause(); });
        const auto drag = [this](Vec2 point) {
            viewer.seek(static_cast<int>(
                std::lround(timeline_share(bar(), point) * static_cast<float>(viewer.timeline.end()))));
        };
        page.items = {
            {.rect = bar(),
             .press = toggle_pause,
             .adjust = [this](int by) { viewer.seek(viewer.tick() + by * seek_step()); },
             .drag = drag},
            {.label = pause_button_words(viewer.is_paused()), .press = toggle_pause},
            {.label = tr_in("a replay's button", "Step back"),
             .press = doing([this] { viewer.step_by(-1); })},
            // Translators: goes on by one tick.
            {.label = tr_in("a replay's button", "Step"), .press = doing([this] { viewer.step_by(1); })},
            {.label = tr_in("a replay's button", "Slower"),
             .press = doing([this] { viewer.change_speed(-1); })},
            {.label = tr_in("a replay's button", "Faster"),
             .press = doing([this] { viewer.change_speed(1); })},
            // Translators: the player flies on from this moment of the replay.
            {.label = tr_in("a replay's button", "Take over"), .press = [this] { return take_over(); }},
        };
        if (!viewer.timeline.replay().setup.mode->versus) {
            page.items.push_back(
                // Translators: the player races the replay's ghost.
                {.label = tr_in("a replay's button", "Race"), .press = [this] { return race(); }});
        }
        if (services.sessions.is_in_browser()) {
            const auto download = doing([this] { services.tasks.download = viewer.timeline.replay(); });
            page.items.push_back({.label = tr("Download"), .press = download});
        } else if (viewer.timeline.replay().setup.mode->has_trials() && services.profile.folder.writable()) {
            const auto save = doing([this] { save_try(services.profile, viewer.timeline.replay()); });
            page.items.push_back({.label = tr_in("a replay's button", "Save"), .press = save});
        }
        page.items.push_back({.label = tr_in("a button that leaves a page", "Back"), .press = close_screen});
        place_buttons(std::span{page.items}.subspan(1),
                      {{bar().min.x, bar().max.y + 1}, bar().max + Vec2{0, row_height() + 1}},
                      is_tight() ? 10 : 12.5f);
        draw_panel(
            page.art,
            Rect{bar().min, {bar().max.x, page.items.back().rect.max.y}}.grown({8, is_tight() ? 2 : 6}),
            page.palette);
        return page;
    }

    bool run_is_waiting_;
    Time last_input_;
    bool shown_as_paused_ = false;
    std::string assists_; ///< The replay's assists, as its caption lists them. Each `build` renews it.
};

class ResumingScreen final : public ReplayScreen {
public:
    ResumingScreen(const Services& shared, ClaimedRun claimed, AfterResuming then)
        : ReplayScreen(shared, std::move(claimed.run.replay), std::nullopt),
          name_(std::move(claimed.run.name)), claim_(std::move(claimed.lock)), then_(then) {
        viewer.step_by(viewer.timeline.end());
        if (claimed.ghost) {
            ghost_.emplace(claimed.ghost, shared.profile.folder.executor);
        }
    }

    Transition update() override {
        if (!work()) {
            services.sessions.recovery.suspect(name_);
            return close_screen();
        }
        if (!viewer.is_seeking() && (!ghost_ || viewer.bring_along(*ghost_))) {
            auto session = services.sessions.resume(viewer, name_, std::move(claim_), std::move(ghost_));
            if (then_ == AfterResuming::end) {
                session->end();
            }
            return carry_on_paused(services, std::move(session));
        }
        refresh();
        return stay();
    }

    void draw_run(Frame& frame, bool /*covered*/) const override { viewer.live.draw(frame); }

private:
    Page build() override {
        // Translators: headings, while a saved run is being ended or resumed.
        Layout layout{services.look, then_ == AfterResuming::end ? tr("Ending") : tr("Resuming"), 400};
        const Rect bar = layout.take(30);
        const Vec2 start = part(bar, 0, 0).centre();
        layout.page.art.line(start, part(bar, 1, 1).centre(),
                             {services.look.palette[Ink::faint] * 0.4f, 2, 0});
        layout.page.art.line(start, part(bar, viewer.progress(), viewer.progress()).centre(),
                             {services.look.palette[Ink::ship], 2});
        layout.page.field_brightness = 0;
        layout.button(tr("Cancel"), close_screen);
        return layout.finish();
    }

    std::string name_;
    File claim_;
    AfterResuming then_;
    std::optional<Ghost> ghost_;
};

} // namespace

std::unique_ptr<Screen> viewer_screen(const Services& services, Replay replay, std::optional<int> last_tick,
                                      bool run_is_waiting) {
    return std::make_unique<ViewerScreen>(services, std::move(replay), last_tick, run_is_waiting);
}

std::unique_ptr<Screen> last_seconds_screen(const Services& services, Replay replay, int seconds) {
    auto screen = std::make_unique<ViewerScreen>(services, std::move(replay), std::nullopt, false);
    screen->skip_to_last(seconds);
    return screen;
}

std::unique_ptr<Screen> resuming_screen(const Services& services, ClaimedRun claimed, AfterResuming then) {
    return std::make_unique<ResumingScreen>(services, std::move(claimed), then);
}

} // namespace kw
