// What enemies are made of. A record names one Move, one Attack and one Death.
//
// To add an attack or a boss, write attacks/NAME.cpp, and define `const Attack NAME_attack` in it. The build
// finds the file, and a record can then say attack = "NAME".
#pragma once

#include "engine/core/translation.hpp"
#include "modes/crossing/sim/steps.hpp"

namespace kw::crossing {

/// One enemy's turn to act, with the steps that attacks are built from.
struct EnemyTurn {
    World& world;
    Enemy& self;
    Events& events;
    Vec2 to_ship{};               ///< Offset to the nearest ship, or to a point ahead if there is none.
    const Ship* target = nullptr; ///< The nearest ship, or null.

    const EnemyType& type() const { return world.type(self); }
    float speed() const {
        return type().speed * world.pressure.pace * (self.rank == Rank::enraged ? type().rage : 1);
    }

    // moves.cpp
    /// Flies for one tick as the record's `move` says.
    void move() const;
    /// Eases toward a velocity, by this share of the difference in each tick.
    void fly(Vec2 velocity, float share = 0.03f) const {
        self.body.velocity = eased(self.body.velocity, velocity, share);
    }
    /// Turns toward a direction, by at most `rate` radians a second.
    void face(Vec2 dir, float rate) const;
    /// Flies nose first at the ship, so that it can be outturned.
    void chase(float more_agility = 0) const;
    /// Circles the ship at about this distance.
    void circle(float distance) const;
    /// For a boss, bends a direction toward the middle near an edge, where the boss would be cut in two.
    Vec2 inward(Vec2 dir) const;

    // attack.cpp
    enum class Cue : std::uint8_t { none, warn, strike };
    /// Runs the timers of a rest, a warning and a strike. Every attack calls it on each tick, so all warn
    /// alike.
    Cue run_timers() const;
    void announce(EventKind kind) const;
    /// The direction to shoot in. Half of the shots lead the ship, so neither sitting still nor flying
    /// straight is safe.
    Vec2 lead() const;
    /// Fires `count` shots in a fan, `step` radians apart.
    void shoot(Vec2 dir, int count, float step) const;
    void shoot_all_round(Vec2 dir) const {
        shoot(dir, type().volley, tau / static_cast<float>(type().volley));
    }
    /// Stops to show its line, and then dashes along it. True on the tick that it sets off. Between charges
    /// it chases if it is given `chase_agility`, which adds to its own, and otherwise moves as its record
    /// says.
    bool charge(std::optional<float> chase_agility = {}) const;
    /// Spawns what the record `launches`, at each point of `launch_from`.
    void launch() const;
    /// Pulls ships, rocks and ore. The pull is `strength` at its centre, and fades to nothing at `reach`.
    void attract(float strength, float reach) const;
    /// A laser from the enemy, with twice the usual warning.
    Laser laser(Vec2 span, int life) const;

    // attacks/throw.cpp
    /// Takes a rock, shows its line, and throws it. True on the tick of the throw.
    bool fetch_and_throw(bool steals) const;

    // bosses.cpp
    /// Moves on to the next of its `phases` as its hull falls. True on the tick that it does.
    bool enters_phase(int phases) const;
    /// Spawns up to `most` of the parts that it lacks, of the `slots` that it has for them.
    void rebuild_parts(int slots, int most) const;
    /// Turns `sweep`, at this many radians a second.
    void turn_sweep(float rate) const;
    /// Moves `opening` toward 1 or 0, over about this many seconds.
    void open(bool wide, float seconds) const;
    /// Whether it is warning of its attack, or will within this many ticks.
    bool is_about_to_attack(int ticks) const {
        return self.stunned == 0 && (self.warning > 0 || self.rest <= ticks);
    }
};

/// What an enemy shows while it warns of its attack.
enum class Warning : std::uint8_t { ring, blast, shot, charge, rock, last = rock };
inline constexpr EnumArray<Warning, std::string_view> warning_names{
    {"ring", "blast", "shot", "charge", "throw"}};

struct Attack {
    /// The whole of the enemy's turn. It calls `turn.move()` whenever it leaves the flying to the record.
    void (*act)(const EnemyTurn& turn);
    std::string_view
        needs{}; ///< The fields that a record with this attack must have, with spaces between them.
    Warning warning = Warning::ring;
    int pulls_from_phase = INT32_MAX; ///< From this phase on it calls `attract`, and is drawn with a swirl.
    bool charges_alone = false;       ///< The last of its kind charges, whatever `warning` says.
    bool tail_comes_off = false;      ///< A tractor can take the last of the rocks that it holds.
    bool throws_cut_lasers = false;   ///< A hot rock ends any laser of its that it crosses.
    RockKind crushed_into = RockKind::stone; ///< What a grapple makes of it.

    /// Called as a hot rock hits the enemy. True if the enemy has caught the rock, and is not hurt.
    bool (*answer_throw)(World& world, Enemy& enemy, Rock& rock, Events& events) = nullptr;
    void (*on_death)(World& world, const Enemy& enemy, const Hit& hit) = nullptr;
    /// The offset from a boss to the part in one of its slots. A boss that calls `rebuild_parts` has this.
    Vec2 (*part_offset)(const Enemy& boss, int slot) = nullptr;

    int charges_from_phase = INT32_MAX; ///< From this phase on it charges, whatever `warning` says.
    bool pulls_while_open = false;      ///< It calls `attract` while its limbs are open.
    /// Called before a hot hit of at least its `heavy_hit` lands on a boss or one of its parts: a throw, a
    /// batted rock or a ram. It gives the factor on the damage.
    float (*answer_heavy_hit)(World& world, Enemy& boss, const Enemy& struck, const Hit& hit,
                              Events& events) = nullptr;
    void (*on_part_broken)(World& world, const Enemy& part, const Hit& hit) = nullptr;
};

extern const Attack no_attack;

using NamedAttack = std::pair<std::string_view, const Attack*>;

/// The short attacks of stock_attacks.cpp. The first is "none".
std::vector<NamedAttack> stock_attacks();

/// The stock attacks, and one for each file in attacks/. The build writes this function.
std::vector<NamedAttack> all_attacks();

/// What the enemy shows, or would show now, while it warns.
Warning warning_of(const World& world, const Enemy& enemy);

inline bool is_pulling(const World& world, const Enemy& enemy) {
    const Attack& attack = *world.type(enemy).attack;
    return enemy.phase >= attack.pulls_from_phase || (attack.pulls_while_open && enemy.opening > 0.5f);
}

} // namespace kw::crossing
