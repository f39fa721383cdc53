// Draws a fence across the ship's course, and then runs along it.
#include "modes/crossing/sim/attack.hpp"

namespace kw::crossing {
namespace {

void weave_fence(const EnemyTurn& turn) {
    Enemy& self = turn.self;
    const int warning = turn.world.rules.ticks<"warning">();
    const float length = turn.type().fence_length;
    const EnemyTurn::Cue cue = turn.run_timers();
    if (cue == EnemyTurn::Cue::warn) {
        self.aim = rotated(self.aim, direction(turn.world.rng.within(0.35f)));
        // It keeps one fence, so the last one comes down.
        for (Laser& laser : turn.world.lasers) {
            laser.life = laser.owner == self.id ? std::min(laser.life, warning) : laser.life;
        }
        if (!turn.world.lasers.add(turn.laser(self.aim * length, space.ticks(turn.type().fence_life)))) {
            self.warning = 0;
            self.rest = warning;
        }
    } else if (cue == EnemyTurn::Cue::strike) {
        self.busy = warning;
    }
    self.body.spin = 9;
    if (self.busy > 0) {
        self.body.velocity = self.aim * (length / (static_cast<float>(warning) * space.tick_seconds()));
    } else if (self.warning > 0) {
        self.body.velocity = {};
    } else {
        self.body.velocity = limited(self.body.velocity, 2 * turn.speed());
        turn.move();
    }
}

} // namespace

extern const Attack fence_attack{
    .act = weave_fence, .needs = untranslated("rest fence_length fence_life"), .throws_cut_lasers = true};

} // namespace kw::crossing
