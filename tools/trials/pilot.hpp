// A pilot follows one player's legs of a plan. It looks at the field and sets its controls once in each beat.
#pragma once

#include "game.hpp"
#include "plan.hpp"

namespace kw::prover {

/// How well a pilot flies. Each error is the standard deviation of a normal distribution.
struct Hand {
    int least_beat = 12; ///< Ticks from one look at the field to the next.
    int most_beat = 12;
    float aim = 0;     ///< Error of each throw and each burst of shots, in degrees.
    float timing = 0;  ///< Error of each wait, and lateness of each release, in seconds.
    float place = 0;   ///< Error of each waypoint along each axis, in field units.
    float dither = 0;  ///< The longest pause before it goes for a rock or a target, in seconds.
    float caution = 0; ///< The largest share of a waypoint's speed that it gives up.
};

inline constexpr Hand exact_hand{};
inline constexpr Hand practised_hand{12, 18, 1.5f, 0.04f, 8, 0.3f, 0.1f};
inline constexpr Hand sloppy_hand{18, 30, 4, 0.12f, 20, 1, 0.3f};

class Pilot {
public:
    Pilot(const Game& game, const Plan& plan, std::size_t player, const Hand& hand, std::uint64_t seed);

    /// The command for the game's next tick. `partner` is null in a stage for one.
    Command command(const Pilot* partner);

    /// The step that it is on, or null after the last.
    const Step* step() const;

private:
    enum class Progress : std::uint8_t { going, done, done_after_this_beat };

    /// What the pilot draws and remembers for the step that it is on.
    struct Doing {
        int since = 0;
        int ready_at = 0;
        int remaining = 0; ///< What remained of the goal as the step began.
        Vec2 stray{};
        float aim_error = 0;  ///< In radians.
        int timing_error = 0; ///< In ticks.
        float speed_share = 1;
        EntityId target = 0;
        std::uint8_t claw = 0; ///< The claw that was free as the step began.
    };

    static Progress done_if(bool done) { return done ? Progress::done : Progress::going; }

    // pilot.cpp
    void decide();
    void begin_step();
    void next_step();
    bool is_over(const Leg& leg) const;
    Progress take(const Step& step);
    float normal(float deviation);
    int tick() const { return game_.world().tick; }
    const crossing::Ship& ship() const { return game_.world().ships[player_]; }
    Vec2 offset_to(Vec2 point) const { return point - ship().body.position; }
    Progress wait_until(int when);
    Progress meet();

    // flying.cpp
    bool turn_to(float angle, float tolerance);
    void steer(Vec2 point, float speed);
    Progress fly(Vec2 point, float speed);
    Progress stop(Vec2 point);

    // throwing.cpp
    Progress catch_rock(Vec2 place);
    Progress receive();
    float heading_for(const crossing::Rock* rock, const Body& target) const;
    Progress release(const crossing::Rock* rock);
    Progress throw_at(const Body& target);
    Progress kick(Vec2 point, float speed);
    Progress swing(Vec2 point);
    void shoot_at(const Mark& mark);
    Progress shoot(Vec2 place);
    Progress snipe(Vec2 place);

    const Game& game_;
    std::vector<const Leg*> legs_;
    std::size_t player_;
    Hand hand_;
    Rng rng_;
    const Pilot* partner_ = nullptr;

    std::size_t leg_ = 0;
    std::size_t step_ = 0;
    Doing doing_{};
    Vec2 last_place_{}; ///< Where the ship was at the last look, to tell when it has wrapped.
    int beat_ = 0;
    int next_look_ = 0;
    int meetings_ = 0; ///< How many `meet` steps it has come to.
    int met_at_ = -1;  ///< The tick at which it came to the last of those.

    float turn_ = 0; ///< From -1 for the left key to 1 for the right.
    bool thrusts_ = false;
    bool fires_ = false;
    bool keeps_thrusting_ = false;
    bool keeps_firing_ = false;
    std::array<bool, 2> claws_{}; ///< Whether the tractor's button is down, and the button of a crab's other.
    std::array<int, 2> toggle_at_{-1, -1}; ///< The tick at which each of those changes.
};

} // namespace kw::prover
