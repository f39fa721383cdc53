// The whole front end, with no SDL or GL. In each frame:
//
//     Requests requests = frontend.update(events, now);  // then play its sounds, rumble and so on
//     if (frontend.needs_drawing()) {
//         frontend.draw(frame);
//     }
#pragma once

#include "game/frontend/input_guard.hpp"
#include "game/screens/attract.hpp"
#include "game/screens/seating_lineup.hpp"
#include "game/screens/together/together.hpp"
#include "game/store/archive_files.hpp"
#include "game/ui/frame_graph.hpp"
#include "game/ui/menu.hpp"
#include "game/ui/page_fade.hpp"

namespace kw {

/// What the game wants of the platform after an update, apart from a picture.
struct Requests {
    Soundtrack sound{};
    Pool<Rumble, max_players> rumbles{};
    PlatformTasks tasks{};
    std::vector<std::string> notices{}; ///< Messages for the terminal, which are on screen already.
};

/// Keeps the stack of screens, gives input to the top one, and plays the topmost scene.
class Frontend {
public:
    Frontend(const Launch& launch, Profile& profile, Time now);
    Frontend(const Frontend&) = delete;
    Frontend& operator=(const Frontend&) = delete;
    ~Frontend() { close(); }

    /// Each event takes effect at its own time, so the frame rate changes nothing.
    Requests update(std::span<const InputEvent> events, Time now);

    void draw(Frame& frame) const;

    /// Opens the viewer over whatever is on the screen, unless this machine is in a room.
    void watch(Replay replay);

    /// Opens the card of the stage that `read` gives over whatever is on the screen. If that throws, it says
    /// why. In a room, it only keeps the stage.
    void receive(const std::function<Parcel()>& read);

    /// Offers to merge the data that `read` gives, over whatever is on the screen, unless this machine is in
    /// a room. If that throws, it says why.
    void receive_data(const std::function<Import()>& read);

    /// Colours and the like change at once. A run whose rules have changed starts again from its seed.
    void retune(const Retuning& change);

    /// Takes up the settings' language and look again, as after `add_language`.
    void restyle();

    /// Shows these in place of the last, for as long as it takes. It draws the picture again even with none.
    void show_mistakes(std::vector<std::string> mistakes, std::string news = {}) {
        notices_.pin(std::move(mistakes), std::move(news));
    }

    /// Closes every screen, which saves a run in progress. Nothing else may be called afterwards.
    void close();

    void note_time(FramePart part, Time spent) { inspector_.note(part, spent); }

    bool is_done() const { return done_; }

    /// Nothing moves, so the loop can doze.
    bool is_still() const {
        return hidden_ || (is_scene_still() && !fade_.is_running(now_) && !top().traits().is_busy);
    }

    /// Whether the last update changed the picture.
    bool needs_drawing() const { return !hidden_ && (changed_ || !is_still()); }

    /// A player is flying: the run is not paused, over or the autopilot's.
    bool is_in_flight() const {
        return top().traits().controls_ships && !sessions_.is_autopiloted() && !run().status().over;
    }

    /// No menu or run is open over the first, such as the title.
    bool is_at_first_menu() const { return screens_.size() == 1 && scene_ == &attract_; }

    bool keeps_screen_awake() const { return !hidden_ && (top().traits().keeps_awake || together_.visit); }
    bool confines_pointer() const { return top().traits().confines_pointer; }
    bool shows_pointer() const { return menu() != nullptr && prompts_.device() != Device::pad; }
    bool takes_text() const { return menu() != nullptr && menu()->page().type; }

    /// Calls `describe` with the run being watched or played, or else with the one that would start. Online
    /// it is the confirmed run.
    template <class Describe>
    auto describe_run(Describe describe) const {
        if (const OnlineGame* const game = scene_->online()) {
            return describe(game->confirmed());
        }
        return scene_ == &attract_ ? describe(Run{sessions_.setup()}) : describe(run());
    }

    Summary summary() const { return describe_run(std::mem_fn(&Run::summary)); }

    /// Null unless this machine is in a room, or on its way into one.
    const Room* room() const { return together_.visit ? &together_.visit->room : nullptr; }

    /// Null unless the run that `describe_run` gives is played online.
    const OnlineGame* online_game() const { return scene_->online(); }

    /// Empty unless the run that `describe_run` gives is played online.
    std::optional<OnlineFigures> online_figures() const {
        return scene_->online() != nullptr ? std::optional{scene_->online()->figures()} : std::nullopt;
    }

    /// What is on the screen. The menu is null in flight.
    const Run& run() const { return scene_->live().run; }
    const Menu* menu() const { return top().menu(); }
    const Prompts& prompts() const { return prompts_; }

private:
    Screen& top() const { return *screens_.back(); }
    bool is_covered() const { return top().scene() != scene_; }
    bool is_scene_still() const;
    void refresh_menu();
    void apply(Transition transition, bool asked_for = false);
    void follow_stored_data();
    void follow_settings();
    void follow_language();
    bool fit_to_fingers();
    void play_until(Time time);
    void open_dropped_replay();
    void add_scene_sound(Soundtrack& heard);

    // input_routing.cpp
    void handle(const ButtonEvent& event);
    void handle(const StickEvent& event);
    void handle(const PointerEvent& event);
    void handle(const WheelEvent& event);
    void handle(const TextEvent& event) { send({event}); }
    void handle(const PadEvent& event);
    void handle(const UnknownPadEvent& event);
    void handle(const LayoutEvent& event);
    void handle(WindowEvent event);
    void handle(const TouchEvent& event);
    void handle(const ScreenEvent& event);
    bool handle_anywhere(const ButtonEvent& event);
    bool has_players_seated() const; ///< A run is open, and no page is seating others over it.
    bool seats_spare_pad(const ButtonEvent& press);
    bool is_bound(const ButtonEvent& event) const;
    bool works_a_ship(const ButtonEvent& event) const;
    void defer(const InputEvent::What& press);
    void advance_to(Time time);
    void route(const ButtonEvent& event);
    void note_new_screen(bool asked_for);
    void send(Input input);
    void use(Device device, PadId pad = 0);

    // room_keeping.cpp
    bool is_playing_online() const { return scene_->online() != nullptr && !scene_->online()->has_ended(); }
    void follow_room();
    void leave_room_if_closed();

    // receiving.cpp
    void handle(const DropEvent& event);
    void handle(const PasteEvent& event);
    bool asks_to_paste(const ButtonEvent& event);
    void open_dropped_stage();
    void open_dropped_data();
    void follow_link(std::string_view link);

    Profile& profile_;
    Settings applied_settings_;
    std::vector<std::string> system_languages_;
    Time now_;
    Time next_refresh_{}; ///< When a menu next looks at the data folder.
    Sessions sessions_;
    Look look_; ///< The look of the menus.
    ScreenEvent screen_{page_size, {}, page_size};
    bool touched_ = false;
    Controls controls_;
    Prompts prompts_;
    Inspector inspector_;
    Notices notices_;
    Requests requests_;
    Party party_;
    Together together_;
    Services services_{profile_,        sessions_, controls_,  prompts_, look_,           screen_,
                       touched_,        now_,      inspector_, notices_, requests_.sound, requests_.rumbles,
                       requests_.tasks, party_,    together_};

    Attract attract_;
    std::vector<std::unique_ptr<Screen>> screens_;
    Scene* scene_ = &attract_;

    Navigator navigator_;
    InputGuard guard_;

    /// A press that came too soon in a flight, and when it will count if held.
    std::optional<InputEvent> deferred_;

    Pool<TouchEvent, 10> fingers_; ///< The last event of each that is down.
    Vec2 pointer_{-1, -1};
    std::future<Replay> dropped_replay_;
    std::future<Parcel> dropped_stage_;
    std::future<Import> dropped_data_;
    bool holds_command_key_ = false; ///< Ctrl or Cmd is down.
    FrameGraph frame_graph_;
    PageFade fade_;
    bool focused_ = true;
    bool hidden_ = false;
    bool changed_ = true;
    bool done_ = false;
};

} // namespace kw
