#pragma once

#include "game/ui/frame_graph.hpp"
#include "game/ui/game.hpp"

namespace kw {

/// What the game wants of the machine after an update, apart from a picture.
struct Requests {
    Soundtrack sound{};
    Pool<Rumble, max_players> rumbles{};
    bool screenshot = false;
    std::vector<std::string> notices{}; ///< On screen already; for the terminal too.
};

/// The whole game but for the machine: input and time go in, and frames and requests come out.
class Shell {
public:
    Shell(const Launch& launch, Profile& profile, Time now);
    Shell(const Shell&) = delete;
    Shell& operator=(const Shell&) = delete;

    /// Saves a run in progress, to be continued.
    ~Shell() { close(); }
    void close() { leave_run(game_); }

    /// The one way in. Each event takes effect at its own time, so the frame rate changes nothing.
    Requests update(std::span<const InputEvent> events, Time now);

    void draw(Frame& frame) const;

    /// Nothing moves, so the loop can doze.
    bool still() const;

    /// Whether the last update changed the picture.
    bool needs_drawing() const { return !hidden_ && (changed_ || !still()); }

    /// A run or a replay is moving, so the screen should stay awake.
    bool is_playing() const;

    /// The mouse is flying the ship, so a click must not land on another window.
    bool confines_pointer() const;

    /// Of the run being watched or played, or else of the one that would start.
    Summary summary() const;

    const Game& game() const { return game_; }

private:
    void advance(Time time);
    void advance_play(Play& play);
    void handle(const ButtonEvent& event);
    void handle(const StickEvent& event);
    void handle(const PointerEvent& event);
    void handle(const WheelEvent& event);
    void handle(const TextEvent& event);
    void handle(const PadEvent& event);
    void handle(const UnknownPadEvent& event);
    void handle(const LayoutEvent& event);
    void handle(const DropEvent& event);
    void handle(WindowEvent event);
    bool handle_anywhere(const ButtonEvent& event);
    void handle_in_menus(const ButtonEvent& event);
    bool is_hammering();
    bool shows_viewer_controls() const;
    bool asks_for_pause(const ButtonEvent& event) const;
    void use(Device device, PadId pad = 0);
    Soundtrack take_sound();

    Game game_;
    Navigator navigator_;
    FrameGraph frame_graph_;
    Time last_input_{};
    Time last_press_{};
    Time hammering_ends_{}; ///< At the latest.
    Deadline replay_deadline_;
    bool hidden_ = false;
    bool changed_ = true;
    bool screenshot_ = false;
};

} // namespace kw
