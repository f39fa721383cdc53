// The hive's queen sits in a comb, whose cells hatch drones and which she mends. A throw bursts a cell, and
// each burst cracks the cells beside it, so one throw can rip through a comb that is already cracked.
#include "modes/crossing/sim/bosses.hpp"

namespace kw::crossing {
namespace {

void act_as_hive(const EnemyTurn& turn) {
    Enemy& queen = turn.self;
    const Rules& rules = turn.world.rules;
    if (turn.enters_phase(3)) {
        grow_limbs(turn.world, queen, rules.whole<"hive_rally">());
    } else if (queen.age % rules.ticks<"hive_mending">() == 0) {
        grow_limbs(turn.world, queen, 1);
    }
    // The comb rocks, and in the last phase it heaves.
    queen.sweep = wrap_angle(0.2f * direction(static_cast<float>(queen.age) / 260).y);
    turn.open(queen.phase == 2 && direction(static_cast<float>(queen.age) / 70).y > 0, 1.5f);
    turn.face(turn.to_ship, turn.type().agility);
    turn.move();
    if (turn.run_timers() == EnemyTurn::Cue::strike) {
        turn.shoot(turn.lead(), turn.type().volley + queen.phase, turn.type().fan);
    }
}

float burst_cell(World& /*world*/, Enemy& queen, const Enemy& struck, const Hit& hit, Events& /*events*/) {
    return struck.id == queen.id ? 1 : std::max(1.0f, (struck.hull + 1) / hit.damage);
}

void crack_neighbours(World& world, const Enemy& cell, const Hit& hit) {
    if (hit.chain != no_entity) {
        world.blasts.add({{hit.player, world.rules.real<"piece_damage">(), cell.body.position, hit.direction,
                           hit.chain, true},
                          world.rules.real<"hive_burst">(),
                          12});
    }
}

} // namespace

extern const Attack hive_attack{.act = act_as_hive,
                                .needs = untranslated("rest agility limbs"),
                                .answer_heavy_hit = burst_cell,
                                .on_part_broken = crack_neighbours};

} // namespace kw::crossing
