#pragma once

#include "engine/audio/soundtrack.hpp"
#include "engine/draw/effects.hpp"
#include "engine/draw/font.hpp"

namespace kw {

/// What the player does, or needs to be told, that is no business of the simulation.
struct HudState {
    bool map_open = false;
    std::optional<Vec2> pointer{}; ///< On the page, while it aims.

    float hud_bottom = page_size.y; ///< Higher while the front end has something at the foot of the page.

    // What to press for these. They are empty if nobody is at the controls.
    Label take{""};
    Label swap{""};
    Label map{""};
    Label hyperspace{""};
};

/// Where a mode makes its events seen and heard. Nothing on it flows back into the simulation.
class Presentation {
public:
    Presentation(const Look& look, const Torus& field, int ticks_per_second, bool scrolls = false);

    /// Advances the effects, and silences the loops that the mode does not hold again.
    void begin_tick();

    /// A sound that comes from a place on the field.
    Cue cue_at(std::string_view name, Vec2 place, float volume = 1) const;
    void play_at(std::string_view name, Vec2 place) { sound.play(cue_at(name, place)); }

    /// Plays a background knock, unless there has just been one.
    void play_thud(const Cue& cue);

    Effects effects;
    Soundtrack sound;
    HudState hud_state;
    Vec2 ship_on_page = page_size * 0.5f; ///< What a pointer aims from.
    bool reading = false;      ///< The mode is showing something to read, which hints must not cover.
    bool special_ready = true; ///< Whatever that button does, it would work now.

private:
    float field_width_;
    float tick_seconds_;
    float thud_wait_ = 0;
};

} // namespace kw
