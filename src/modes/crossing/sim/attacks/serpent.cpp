// The serpent has a body of rocks, each towed by the one before. It grows them back, and turns faster for
// each that it lacks.
#include "modes/crossing/sim/attack.hpp"

namespace kw::crossing {
namespace {

void act_as_serpent(const EnemyTurn& turn) {
    World& world = turn.world;
    Enemy& head = turn.self;
    turn.enters_phase(2);
    turn.open(head.warning > 0 || head.busy > 0, 0.3f);
    Vec2 leader = head.body.position;
    Vec2 trailing = -direction(head.body.angle);
    int links = 0;
    const float gap = 1.9f * world.rules.rock_radii[1];
    for (Rock& rock : world.rocks) {
        if (rock.holder == head.id) {
            trailing = unit(space.field.delta(leader, rock.body.position));
            carry(rock.body, leader + trailing * gap, angle_of(trailing));
            rock.body.velocity =
                limited(rock.body.velocity, 1.2f * world.rules.real<"dash_speed">() * world.pressure.pace);
            leader = space.field.wrap(rock.body.position + rock.body.velocity * space.tick_seconds());
            ++links;
        }
    }
    const int wanted = world.rules.whole<"serpent_links">();
    const bool uncoiling = head.age <= 12 * wanted;
    if (links < wanted && head.age % (uncoiling ? 12 : world.rules.ticks<"serpent_growth">()) == 0) {
        const bool explosive = (links + 1) % world.rules.whole<"serpent_volatile">() == 0;
        Rock link = new_rock(world, explosive ? RockKind::explosive : RockKind::stone, medium_rock,
                             leader + trailing * gap, {});
        link.holder = head.id;
        link.worthless = true;
        spawn_rock(world, link, turn.events);
    }

    EnemyTurn weaving = turn;
    weaving.to_ship =
        rotated(turn.to_ship, direction(head.rest > 30 ? world.rules.real<"serpent_weave">() *
                                                             direction(static_cast<float>(head.age) / 55).y
                                                       : 0));
    if (weaving.charge(static_cast<float>(wanted - links) / static_cast<float>(wanted)) && head.phase > 0) {
        turn.shoot(head.aim, turn.type().volley, turn.type().fan);
    }
}

} // namespace

extern const Attack serpent_attack{.act = act_as_serpent,
                                   .needs = untranslated("speed rest dash"),
                                   .warning = Warning::charge,
                                   .tail_comes_off = true};

} // namespace kw::crossing
