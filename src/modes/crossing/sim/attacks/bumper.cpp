// A bumper fires all round. A hot rock does not break on it, but springs off at the next target, as in
// pinball.
#include "modes/crossing/sim/attack.hpp"

namespace kw::crossing {
namespace {

void fire_all_round(const EnemyTurn& turn) {
    turn.move();
    if (turn.run_timers() == EnemyTurn::Cue::strike) {
        turn.shoot_all_round(turn.lead());
    }
}

/// Each bounce hurts the bumper, so no rock bounces for ever.
bool spring_off(World& world, Enemy& bumper, Rock& rock, Events& events) {
    const Rules& rules = world.rules;
    const Vec2 out = unit(space.field.delta(bumper.body.position, rock.body.position));
    const Vec2 point = space.field.wrap(bumper.body.position + out * world.type(bumper).shape.reach);
    const float speed = std::max(rules.real<"bumper_kick">(), glm::length(rock.body.velocity));
    const auto next = nearest_target(world, {rock.body.position, world.type(bumper).reach, {bumper.id}});
    strike_enemy(world, bumper, {rock.heat.player, rock.heat.damage, point, -out, rock.heat.chain, true},
                 events);
    rock.body.velocity =
        speed * (next ? unit(next->offset + next->velocity * (glm::length(next->offset) / speed)) : out);
    rock.last_hit = bumper.id;
    rock.heat.left = std::max(rock.heat.left, rules.ticks<"bumper_heat">());
    rock.heat.damage += rules.real<"bumper_gain">();
    return true;
}

} // namespace

extern const Attack bumper_attack{
    .act = fire_all_round, .needs = untranslated("rest reach"), .answer_throw = spring_off};

} // namespace kw::crossing
