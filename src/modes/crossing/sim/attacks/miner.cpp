// The miner throws rocks, and catches those that come at its open jaws. Once hurt, it fires with each throw.
#include "modes/crossing/sim/attack.hpp"

namespace kw::crossing {
namespace {

void act_as_miner(const EnemyTurn& turn) {
    turn.enters_phase(2);
    turn.open(held_rock(turn.world, turn.self.id) == nullptr, 0.3f);
    if (turn.fetch_and_throw(false) && turn.self.phase > 0) {
        turn.shoot(turn.self.aim, turn.type().volley, turn.type().fan);
    }
}

bool catch_in_jaws(World& world, Enemy& miner, Rock& rock, Events& events) {
    const bool at_its_jaws = glm::dot(unit(space.field.delta(miner.body.position, rock.body.position)),
                                      direction(miner.body.angle)) > world.rules.real<"miner_jaws">();
    // A rock that it threw itself, and that comes back, is too fast for it. It needs both jaws.
    if (!at_its_jaws || miner.stripped > 0 || !rock.heat.thrown || rock.returns > 0 ||
        held_rock(world, miner.id) != nullptr) {
        return false;
    }
    events.add({.kind = event_kind::stolen,
                .position = rock.body.position,
                .player = rock.heat.player,
                .rock = rock.id});
    rock.heat = {};
    rock.holder = miner.id;
    miner.rest = world.rules.ticks<"miner_return">();
    miner.busy = 0;
    return true;
}

} // namespace

extern const Attack miner_attack{.act = act_as_miner,
                                 .needs = untranslated("speed agility rest reach"),
                                 .warning = Warning::rock,
                                 .answer_throw = catch_in_jaws};

} // namespace kw::crossing
