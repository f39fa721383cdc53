#pragma once

#include "engine/draw/follow_camera.hpp"
#include "engine/draw/particles.hpp"
#include "engine/draw/screen_effects.hpp"

namespace kw {

/// Everything on the field that is only for show. It answers events, has its own random numbers, and
/// advances by the tick, so a run looks the same at any frame rate. Lengths are in units of the page.
class Effects {
public:
    /// A field that `scrolls` is seen through `camera`, and any other is seen whole.
    Effects(const Look& initial_look, const Torus& field, int ticks_per_second, bool scrolls = false);

    void emit(const Emitter& emitter, Source source);
    void shatter(const Outline& outline, Vec2 centre, Vec2 velocity, Ink ink, Range speed = {25, 85},
                 float spin = 4);

    /// A circle that goes from one radius to another as it fades.
    void ring(Vec2 centre, Range radius, float seconds, Ink ink);

    /// A number, or some lasting `words`, that float up from a place.
    void show_points(Vec2 place, int points, Ink ink = Ink::accent);
    void show_words(Vec2 place, std::string_view words);

    void tick();

    /// Forgets all that is in progress, as after a jump in time.
    void clear();

    /// Points the frame's camera at the field, shaken, and draws the sky and the effects.
    void draw(Frame& frame, float alpha) const;

    /// Seconds of game time, for things that flicker or pulse. It starts over now and then.
    float clock(float alpha) const;

    Look look;
    ScreenEffects screen;
    std::optional<FollowCamera> camera;

private:
    struct Ring {
        Vec2 centre{};
        Range radius{};
        float life = 1;
        Ink ink = Ink::text;
        float age = 0;
    };

    struct Popup {
        Vec2 place{};
        int points = 0;
        std::string_view words{};
        Ink ink = Ink::accent;
        float age = 0;
    };

    void draw_sky(Layer& sky, float alpha) const;
    void draw_rings_and_popups(Layer& layer, float alpha) const;

    Torus field_;
    float unit_;
    float tick_seconds_;
    int ticks_ = 0;
    Particles particles_;
    Pool<Ring, 64> rings_;
    Pool<Popup, 32> popups_;
};

} // namespace kw
