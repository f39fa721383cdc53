// What enemies and bosses are made of. Each kind is a short function over these.
#pragma once

#include "modes/crossing/sim/steps.hpp"

namespace kw::crossing {

/// One enemy's turn to act.
struct Turn {
    World& world;
    Enemy& self;
    Events& events;
    Vec2 to_ship{}; ///< The way to the nearest ship, or straight on if there is none.
    const Ship* prey = nullptr;

    /// Every attack goes through this: a rest, a warning, and then the blow. Call it on each tick.
    enum class Beat : std::uint8_t { none, warn, strike };
    Beat cycle() const;
    void announce(EventKind kind) const;

    const EnemyRow& row() const { return world.row(self); }
    float speed() const { return row().speed * world.pace(); }
    /// The way to shoot. Every other shot is aimed where the ship is going, so that neither sitting still nor
    /// flying straight on is safe.
    Vec2 lead() const;
    /// A way, bent toward the middle near an edge, where a boss would be cut in two.
    Vec2 inward(Vec2 way) const;
    void face(Vec2 way, float rate) const;
    void fly(Vec2 velocity, float share = 0.03f) const {
        self.body.velocity = eased(self.body.velocity, velocity, share);
    }
    /// Nose first, so it can be outturned.
    void chase(float more_agility = 0) const;
    /// Circles the ship, at about this distance.
    void keep_off(float distance) const;
    /// Chases, stops to show its line, and dashes along it. True on the tick that it sets off.
    bool charge(float more_agility = 0) const;
    /// Takes a rock, shows its line, and throws it. True on the tick of the throw.
    bool haul(bool steals) const;
    void shoot(Vec2 way, int count = 1, float step = 0, float speed = 0) const;
    void shoot_all_round(Vec2 way) const { shoot(way, row().volley, tau / static_cast<float>(row().volley)); }
    void launch(EnemyKind kind, Vec2 offset) const;
    void attract(float strength) const;
    Laser laser(Vec2 span) const;
};

// bosses.cpp
void act_as_boss(const Turn& turn);
/// A plate or a pod goes where its boss has it.
void ride(const Turn& turn);
/// Called as a hot rock hits. True if the enemy has caught it, and is not hurt.
bool answers_throw(World& world, Enemy& enemy, Rock& rock, Events& events);

} // namespace kw::crossing
