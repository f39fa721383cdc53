#pragma once

#include "modes/crossing/sim/events.hpp"
#include "modes/crossing/sim/fixture.hpp"
#include "modes/crossing/sim/things.hpp"

namespace kw::crossing {

struct World;

/// Decides what arrives, and when the game is over. It keeps its state in the world, so that a snapshot has
/// it.
struct Director {
    void (*begin)(World& world, Events& events);
    /// Ends each tick in which the field has moved.
    void (*direct)(World& world, Events& events);
    /// Takes the whole of each tick in which cards are shown. It may be null if they never are.
    void (*choose)(World& world, const Commands& commands, Events& events) = nullptr;
};

/// All that changes in a game.
struct State {
    std::uint64_t seed = 0;
    Rng rng{};
    int tick = 0;
    EntityId last_id = 0;
    std::int64_t score = 0;
    int multiplier = 1;
    int ore_held = 0; ///< Ore toward the next multiplier.
    int lives = 0;    ///< Lives left, counting the ships in play.
    bool won = false;
    bool ended = false; ///< The director has ended the game, with lives to spare.
    Wave wave{};
    Pool<Ship, max_players> ships{};
    Pool<Rock, 128> rocks{};
    Pool<Enemy, 80> enemies{};
    Pool<Shot, 256> shots{};
    Pool<Shot, 128> hostile_shots{};
    Pool<Laser, 32> lasers{};
    Pool<Blast, 48> blasts{};
    Pool<Chain, 32> chains{};
    Pool<Ore, 96> ore{};
    Fixtures fixtures{};

    bool operator==(const State&) const = default;
};

/// A plain value, so that a copy is a snapshot.
struct World : State {
    Rules rules;
    const Director* director = nullptr; ///< Null on a stage, whose mode directs it from outside.
    Pressure pressure{};                ///< The director works this out from the state.
    bool walled = false;                ///< Walls keep everything from the edges, so nothing wraps.
    bool has_guarded = false;           ///< Some rock is guarded, or will be.
    /// The ships are against each other. Their director decides who catches a throw, what it does to a ship,
    /// and when a lost ship comes back. A throw goes just where it is aimed, and a broken rock leaves
    /// nothing.
    bool rivals = false;

    /// The way from one place to another, which is over an edge only if the field wraps.
    Vec2 offset(Vec2 from, Vec2 to) const { return walled ? to - from : space.field.delta(from, to); }

    bool over() const { return lives == 0 || ended; }
    const Content& content() const { return *rules.content; }
    const EnemyType& type(EnemyKind kind) const { return content().enemies[kind]; }
    const EnemyType& type(const Enemy& enemy) const { return type(enemy.kind); }
    const ShipType& type(const Ship& ship) const {
        return content().ships[content().chosen_ships[ship.player]];
    }
    Solid solid(const Ship& ship) const {
        return {ship.body, type(ship).shapes[ship.player % type(ship).shapes.size()]};
    }
    Solid solid(const Enemy& enemy) const { return {enemy.body, type(enemy).shape}; }
    float radius(const Rock& rock) const { return rules.rock_radii[static_cast<std::size_t>(rock.size - 1)]; }
    bool is_ship(EntityId id) const { return id != no_entity && id <= ships.size(); }
    bool is_gentle() const { return wave.age < pressure.gentle_ticks; }
    int top_multiplier() const {
        int greed = 0;
        for (const Ship& ship : ships) {
            greed = std::max(greed, ship.count<"greed">());
        }
        return rules.whole<"top_multiplier">() + greed;
    }
    int ore_needed() const { return multiplier + rules.whole<"ore_per_step">(); }
};

/// The ships on an empty field, with no director.
World empty_world(const Rules& rules, std::uint64_t seed, std::size_t players);

/// The part of a tick in which the field moves.
void move_field(World& world, const Commands& commands, Events& events);

/// A new game, which its director has begun.
World start(const Rules& rules, const Director& director, std::uint64_t seed, std::size_t players,
            Events& events);

/// One tick. After the end the field drifts on, but the score no longer changes.
void step(World& world, const Commands& commands, Events& events);

/// Covers everything but the rules, which never change in a game.
std::uint64_t hash_of(const World& world);

} // namespace kw::crossing
