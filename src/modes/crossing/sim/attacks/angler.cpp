// An angler dangles a comet as bait. It lunges at a ship that takes the bait or comes near, and the comet is
// the best thing to throw down its throat.
#include "engine/core/find.hpp"
#include "modes/crossing/sim/attack.hpp"

namespace kw::crossing {
namespace {

Vec2 end_of_rod(const EnemyTurn& turn) {
    const float sway = 0.45f * direction(static_cast<float>(turn.self.age) / 40).y;
    return turn.self.body.position +
           direction(turn.self.body.angle + sway) * turn.world.rules.real<"angler_rod">();
}

void grow_bait(const EnemyTurn& turn) {
    Rock bait = new_rock(turn.world, RockKind::comet, small_rock, end_of_rod(turn), {});
    bait.holder = turn.self.id;
    bait.worthless = true;
    // `spawn_rock` would sound the alarm for a comet that crosses the field.
    bait.spawn_warning = turn.world.rules.ticks<"arrival">();
    turn.world.rocks.add(bait);
}

void act_as_angler(const EnemyTurn& turn) {
    World& world = turn.world;
    Enemy& self = turn.self;
    Rock* const bait = find_row(world.rocks, self.id, &Rock::holder);
    if (bait != nullptr) {
        carry(bait->body, end_of_rod(turn), self.body.angle);
        bait->body.velocity =
            limited(bait->body.velocity, 1.2f * world.rules.real<"dash_speed">() * world.pressure.pace);
    } else if ((self.age - 1) % world.rules.ticks<"angler_growth">() == 0) {
        grow_bait(turn);
        return;
    }
    if (bait != nullptr && self.warning == 0 && self.busy == 0 &&
        glm::length(turn.to_ship) > turn.type().reach) {
        self.rest = 1; // It lies in wait, so it warns as soon as it has cause.
        turn.chase();
    } else if (turn.charge(0)) {
        turn.shoot(self.aim, turn.type().volley, turn.type().fan);
    }
}

} // namespace

extern const Attack angler_attack{.act = act_as_angler,
                                  .needs = untranslated("speed agility rest dash reach"),
                                  .warning = Warning::charge,
                                  .tail_comes_off = true};

} // namespace kw::crossing
