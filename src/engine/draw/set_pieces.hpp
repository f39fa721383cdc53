// The big moments of a boss fight. Each is begun by one call, and then runs by the tick.
#pragma once

#include "engine/core/label.hpp"
#include "engine/core/rng.hpp"
#include "engine/draw/frame.hpp"

namespace kw {

class Effects;

/// A boss's name, across the page.
class Arrival {
public:
    /// The words are copied, and shown as they are. It keeps to the half of the page that the ship is not in.
    void begin(std::string_view name, std::string_view subtitle, bool ship_is_high, Ink ink = Ink::enemy);
    void tick(float seconds) { age_ = std::min(length, age_ + seconds); }
    void draw(Layer& page, const Palette& palette) const;

private:
    static constexpr float length = 3.2f;

    Label name_;
    Label subtitle_;
    Ink ink_ = Ink::enemy;
    bool low_ = false;
    float age_ = length;
};

/// A boss's end. It shudders, blows out here and there, shrinks to a point as it drags the floor in, and
/// bursts.
class Collapse {
public:
    static constexpr float length = 4;

    /// The outline is round the origin.
    void begin(const Outline& outline, Vec2 place, Ink ink);
    /// Adds a part of the boss, whose outline is round the origin. The parts blow up one by one, the farthest
    /// first, and each shows its `points` as it goes.
    void add_part(const Outline& outline, Vec2 offset, int points);
    void tick(float seconds, Effects& effects);
    void draw(Layer& field, const Palette& palette, float ray_strength) const;

    bool is_running() const { return age_ < length; }

    /// What has just happened, for the sound of it.
    enum class Moment : std::uint8_t { none, blow_out, burst };
    Moment moment() const { return moment_; }
    Vec2 place() const { return place_; }

private:
    struct Part {
        Outline outline{};
        Vec2 offset{}; ///< From the boss's centre.
        int points = 0;
    };

    void blow_up_a_part(Effects& effects);

    Pool<Part, 48> parts_;
    Outline outline_;
    Vec2 place_{};
    Ink ink_ = Ink::enemy;
    float age_ = length;
    float next_blow_out_ = 0;
    Moment moment_ = Moment::none;
    Rng rng_;
};

} // namespace kw
