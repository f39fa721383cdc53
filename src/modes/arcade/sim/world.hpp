#pragma once

#include "modes/arcade/sim/events.hpp"
#include "modes/arcade/sim/rules.hpp"

namespace kw::arcade {

struct Ship {
    std::uint8_t player = 0;
    Body body{};
    Trigger trigger{};
    bool alive = true;
    bool thrusting = false;
    int safety = 0;   ///< Ticks of protection left.
    int recharge = 0; ///< Ticks until hyperspace is ready.
    int respawn = 0;  ///< Ticks until a lost ship may return.

    bool vulnerable() const { return alive && safety == 0; }
};

struct Saucer {
    enum class State : std::uint8_t { away, warning, flying };

    State state = State::away;
    int timer = 0; ///< Ticks until it is due, until it arrives, or until it swerves, by state.
    bool small = false;
    Body body{};
    Trigger trigger{};
    int visits = 0;
    int calm = 0; ///< Ticks for which the last hit on a rock still keeps it away.

    bool flying() const { return state == State::flying; }
    int size() const { return small ? 1 : 2; }
};

struct Wave {
    int number = 0;
    int age = 0;  ///< Ticks since it began.
    int rest = 0; ///< Ticks since it was cleared.
    int next_beat = 0;
    int beats = 0;
};

/// What destroyed a ship.
enum class Cause : std::uint8_t { rock, saucer, saucer_shot };

/// The whole state of a game: a plain value, so that a copy is a snapshot.
struct World {
    Rules rules;
    Rng rng{};
    int tick = 0;
    std::int64_t score = 0;
    int lives = 0;   ///< Lives left, counting the ships in play.
    Cause lost_to{}; ///< For the results. The rules never read it, so it is not in the hash.
    EntityId last_id = 0;
    Wave wave{};
    Saucer saucer{};
    Pool<Ship, max_players> ships{};
    Pool<Shot, 128> shots{};
    Pool<Rock, 256> rocks{};

    bool over() const { return lives == 0; }
    const Torus& field() const { return rules.space.field; }
    const SaucerKind& saucer_kind() const { return saucer.small ? rules.small_saucer : rules.large_saucer; }
    Solid solid(const Ship& ship) const { return {ship.body, rules.shapes[ship.player]}; }
    Solid saucer_solid() const { return {saucer.body, saucer_kind().shape}; }

    /// How many shots this player has in flight; with no player, how many are hostile.
    int shots_of(std::optional<std::uint8_t> player) const {
        return static_cast<int>(std::ranges::count(shots, player, &Shot::player));
    }
};

/// A new game, with its first wave in place.
World start(const Rules& rules, std::uint64_t seed, std::size_t players, Events& events);

/// One tick. After game over the rocks drift on, but the score no longer changes.
void step(World& world, const Commands& commands, Events& events);

/// Covers all that can change what happens next, but for the rules.
std::uint64_t hash_of(const World& world);

} // namespace kw::arcade
