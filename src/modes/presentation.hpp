#pragma once

#include "engine/audio/soundtrack.hpp"
#include "engine/draw/effects.hpp"
#include "engine/draw/font.hpp"
#include "engine/sim/card_place.hpp"
#include "engine/sim/command.hpp"

#include <array>

namespace kw {

/// What a HUD needs to know that is not in the world. The front end makes one for each frame.
struct HudState {
    bool map_open = false;
    std::optional<Vec2> pointer{}; ///< Place of the mouse pointer on the page, while it aims.
    float foot = 0;                ///< Height that the front end's prompts take at the bottom of the page.
    Vec2 page = page_size;         ///< Size of the page that the HUD and menu layers show. Run fills this in.
    bool shows_hints = false;
    bool by_touch = false;
    std::optional<float> buttons_from{};  ///< Left edge of the touch buttons, when they are on the right.
    std::optional<float> buttons_until{}; ///< Right edge of the touch buttons, when they are on the left.

    /// For each player, the name of the control for each action. Empty for a player with no device here.
    std::array<EnumArray<Action, std::string_view>, max_players> controls{};
    std::array<std::string_view, max_players> names{}; ///< Online, each person's name. Otherwise empty.
    std::string_view map_control{};                    ///< Name of the control that opens the map.
    Actions toggled{}; ///< Actions that one press turns on and the next turns off.

    float bottom() const { return page.y - foot; }
    float left() const { return std::max(0.0f, buttons_until.value_or(0)); }
    float right() const { return std::min(page.x, buttons_from.value_or(page.x)); }

    /// A control, where it is only a reminder, which the player can turn off.
    std::string_view hint(std::string_view control) const { return shows_hints ? control : ""; }
};

/// What a mode draws with, besides its world.
struct View {
    const Effects& effects;
    float alpha = 1; ///< How far through the last tick the moment is.
    HudState hud{};
};

/// All that flows back from a presentation to the front end. None of it reaches the simulation but as
/// commands.
struct Feedback {
    std::optional<Vec2> choosing_from{}; ///< Where a pointer aims from. Set only while cards are chosen.
    CardPlaces cards{};
    bool names_ships = false; ///< The mode is naming each ship itself, or showing the ships elsewhere.
    bool shows_text = false;  ///< There is text to read, which hints must not cover.
    std::array<Actions, max_players> not_ready{}; ///< Each player's actions that would do nothing now.
    Pool<Vec2, 48> targets{};                     ///< Targets for aim assist, as offsets from the ship.
    float time_scale = 1;   ///< Speed of the clock, below 1 in slow motion. Run fills this in.
    bool set_piece = false; ///< An animation is playing, which the results wait for. Run fills this in.
};

/// A run's effects and sounds. `present` writes to it; the renderer and the speaker read it.
class Presentation {
public:
    Presentation(const Look& look, const Torus& field, int ticks_per_second, bool scrolls = false);

    /// Advances the effects, and silences the loops that the mode does not hold again.
    void begin_tick();

    /// Where a place on the field appears on the page.
    Vec2 on_page(Vec2 place) const;

    /// A sound that comes from a place on the field.
    Cue cue_at(std::string_view name, Vec2 place, float volume = 1) const;
    void play_at(std::string_view name, Vec2 place, float volume = 1) {
        sound.play(cue_at(name, place, volume));
    }

    /// Plays a background knock, unless there has just been one.
    void play_thud(const Cue& cue);

    /// A note of the music's scale that comes from a place on the field.
    void chime_at(int degree, Vec2 place);

    /// The bangs of a boss's collapse, if one is due in this tick.
    void play_collapse();

    /// A mode with music calls one of these on every tick: the first while the game is on, and then the
    /// second. That muffles the track for `wait` seconds, and gives way to a stinger.
    void play_music(const Music& music);
    void end_music(std::string_view stinger, float wait);

    Effects effects;
    Soundtrack sound;

private:
    Vec2 field_size_;
    float tick_seconds_;
    float thud_wait_ = 0;
    float since_music_ended_ = 0;
};

} // namespace kw
