// A thistle blows slow seeds at the ship. Destroyed in a chain, it scatters them hot, and the chain goes on.
#include "modes/crossing/sim/attack.hpp"

namespace kw::crossing {
namespace {

void blow_seeds(const EnemyTurn& turn) {
    turn.move();
    turn.face(turn.to_ship, turn.type().agility);
    if (turn.run_timers() == EnemyTurn::Cue::strike) {
        turn.shoot(turn.lead(), turn.type().volley, turn.type().fan);
    }
}

/// The seeds fly out all round, and the first of them at the nearest target.
void scatter_seeds(World& world, const Enemy& thistle, const Hit& hit) {
    if (hit.chain == no_entity) {
        return;
    }
    const Rules& rules = world.rules;
    const float speed = rules.real<"piece_speed">();
    const auto next =
        nearest_target(world, {thistle.body.position, speed * rules.real<"thistle_seed_heat">()});
    const float first = next ? angle_of(next->offset) : thistle.body.angle;
    const int count = rules.whole<"thistle_seeds">();
    for (int i = 0; i < count; ++i) {
        const Vec2 dir = direction(first + tau * static_cast<float>(i) / static_cast<float>(count));
        Rock seed = new_rock(world, RockKind::stone, small_rock, thistle.body.position, dir * speed);
        seed.shape = Shape{scaled(seed.shape.outline, 0.5f)};
        seed.worthless = true;
        seed.harmless = 1;
        seed.heat = {.left = rules.ticks<"thistle_seed_heat">(),
                     .chain = hit.chain,
                     .player = hit.player,
                     .chip = true,
                     .damage = rules.real<"piece_damage">()};
        world.rocks.add(seed);
    }
}

} // namespace

extern const Attack thistle_attack{
    .act = blow_seeds, .needs = untranslated("agility rest"), .on_death = scatter_seeds};

} // namespace kw::crossing
