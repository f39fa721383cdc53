// The parts of a match's picture and sound.
#pragma once

#include "modes/crossing/view/draw.hpp"
#include "modes/duel/view/reading.hpp"

namespace kw::duel {

/// Crossing's scene, and the match that it is of.
struct MatchScene : crossing::Scene {
    const Match& match;
    const Round& round = match.round;

    Colour own_colour(std::size_t player) const { return palette[ship_ink(player)]; }
    Colour side_colour(std::size_t player) const { return palette[side_ink(round, player)]; }
    /// Seconds since the match's phase began.
    float phase_seconds() const {
        return (static_cast<float>(match.phase_age) + alpha) * space.tick_seconds();
    }
    /// A brightness that swings between `least` and 1, as far as the player allows things to blink.
    float throb(float rate, float least) const {
        return 1 - (1 - least) * view.effects.look.blink * pulse(rate);
    }
    /// An arc that runs clockwise from the top, for a share of the circle.
    void dial(Vec2 centre, float radius, float share, const Pen& pen) const {
        layer.arc(centre, radius, -pi / 2, tau * std::clamp(share, 0.0f, 1.0f), pen);
    }
};

// A part whose name ends in `_glow` goes under the field's rocks and ships.

// fighters.cpp
/// A side's sign, round the origin: a diamond for the first team, and a square for the second.
Outline emblem_of(const Round& round, std::size_t player, float reach);
void draw_fighters_glow(const MatchScene& scene);
/// Each ship's circle of catching and its burn, and the players who are out.
void draw_fighters(const MatchScene& scene);

// rallies.cpp
void draw_rallies_glow(const MatchScene& scene);
/// What a rock carries, and where a throw would go.
void draw_rallies(const MatchScene& scene);

// arena.cpp
/// The cradles, and the ring or the goals. They too go under the rocks and ships.
void draw_arena(const MatchScene& scene);

// hud.cpp
void draw_standings(const MatchScene& scene);
/// Such as "HARD BOT". It is empty for a person.
std::string_view bot_title(const Match& match, std::size_t player);

// banners.cpp
/// What the phase has to say, over the field.
void draw_announcements(const MatchScene& scene);

// present_catches.cpp
void present_catch_event(const Round& round, const Event& event, Presentation& presentation);
/// Tells a player whose catch has failed why. Call it after each step of the round, and after its events.
void judge_tries(const Round& round, Presentation& presentation);

// music.cpp
void play_match_music(const Match& match, Presentation& presentation);

} // namespace kw::duel
