#pragma once

#include "engine/draw/backdrop/backdrop.hpp"
#include "engine/draw/hud_parts.hpp"
#include "engine/draw/particles.hpp"
#include "engine/draw/ribbon.hpp"
#include "engine/draw/screen_effects.hpp"
#include "engine/draw/set_pieces.hpp"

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

    /// Breaks an outline into edges that come to rest, and stay for several seconds.
    void wreck(const Outline& outline, Vec2 centre, Vec2 velocity, Ink ink) {
        particles_.wreck(outline, centre, velocity, ink);
    }

    /// A circle that goes from one radius to another as it fades. It ripples the floor.
    void ring(Vec2 centre, Range radius, float seconds, Ink ink);

    /// A pool of light that fades. A large one is a flash, and is made small if there has just been another.
    void light(Vec2 centre, float radius, float seconds, Ink ink);

    /// Long sparks, a ring and a light, for a blast that reaches this far.
    void explode(const Source& source, float reach);

    void muzzle_flash(Vec2 place, float angle, Ink ink);

    /// A line through these points, taken from a place, that is gone in a moment.
    void bolt(Vec2 place, const Outline& points, Ink ink) { bolts_.add({placed(points, place, 0), ink}); }

    /// A jagged bolt from `place` to `place + offset`.
    void lightning(Vec2 place, Vec2 offset, Ink ink);

    /// Something has been hurt. `blinking` says how white to draw it, from 0 to 1.
    void blink(std::uint32_t id);
    float blinking(std::uint32_t id) const;

    /// See Particles::bounce. A mode with walls calls this on every tick.
    void bounce_sparks(auto normal_met) { particles_.bounce(normal_met); }

    /// A number, or some `words`, that float up from a place. Words are copied, and shown as they are.
    void show_points(Vec2 place, int points, Ink ink = Ink::accent);
    void show_words(Vec2 place, std::string_view words, Ink ink = Ink::accent) {
        popups_.add({.place = place, .words = Label{"{}", words}, .ink = ink});
    }
    /// Bold words, which must be read in the thick of a fight. They take the place of any others near by.
    void shout(Vec2 place, std::string_view words, Ink ink);

    /// Adds a thing's last move to its wake. A wake is gone after a tick in which it has not been extended.
    void extend_wake(std::uint32_t id, Vec2 moved);
    /// It is null if the thing has none.
    const Ribbon* wake_of(std::uint32_t id) const;

    void tick();

    /// Forgets all that is in progress, as after a jump in time.
    void clear();

    /// Points the frame's camera at the field, shaken, and draws the backdrop and the effects.
    void draw(Frame& frame, float alpha) const;

    /// Draws what should fall on solid things, so it comes after them.
    void draw_lights(Frame& frame, float alpha) const;

    /// Seconds of game time, for things that flicker or pulse. It starts over now and then.
    float clock(float alpha) const { return (static_cast<float>(ticks_) + alpha) * tick_seconds_; }

    /// The look's, with rock in the theme's colour.
    Palette palette() const;

    float time_scale() const { return screen.time_scale(look, tick_seconds_); }

    Look look;
    bool hurried = false; ///< Ticks are coming faster than real time, so flashes are left out.
    bool walled = false;  ///< Nothing that leaves by one edge is drawn at the other.
    /// The next tick moves only `screen`. A mode in slow motion sets this between its steps.
    bool waits = false;
    ScreenEffects screen;
    std::optional<FollowCamera> camera;
    Backdrop backdrop;
    Arrival arrival;
    Collapse collapse;
    std::array<Ribbon, 4> ribbons{}; ///< Each ship's trail, which the mode extends and draws.
    /// Seconds for which the mode still looks out for a press by each player.
    std::array<float, 4> awaited{};
    Counter score;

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
        Label words{};
        Ink ink = Ink::accent;
        bool is_bold = false;
        float age = 0;
    };

    struct Bolt {
        Outline points{};
        Ink ink = Ink::text;
        float age = 0;
    };

    struct Blink {
        std::uint32_t id = 0;
        float age = 0;
    };

    struct Wake {
        std::uint32_t id = 0;
        Ribbon ribbon{};
        bool is_fresh = true; ///< It has been extended since the last tick.
    };

    void draw_plain_sky(Layer& sky, float alpha) const;
    void draw_rings_and_popups(Layer& layer, const Palette& inks, float alpha) const;

    Torus field_;
    float unit_;
    float tick_seconds_;
    int ticks_ = 0;
    Particles particles_;
    Pool<Ring, 64> rings_;
    Pool<Ring, 24> lights_;
    Pool<Bolt, 16> bolts_;
    Pool<Blink, 32> blinks_;
    Pool<Popup, 32> popups_;
    Pool<Wake, 16> wakes_;
};

} // namespace kw
