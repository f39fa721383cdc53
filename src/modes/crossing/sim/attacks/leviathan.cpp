// The leviathan swims after the ship, gulps in all that is before it, and spits it back. A heavy hit in its
// open mouth goes down its throat, and chokes it.
#include "modes/crossing/sim/bosses.hpp"

namespace kw::crossing {
namespace {

void swallow_rocks(const EnemyTurn& turn) {
    Enemy& head = turn.self;
    const float reach = turn.type().shape.reach;
    const Vec2 mouth = space.field.wrap(head.body.position + direction(head.body.angle) * (0.6f * reach));
    for (Rock& rock : turn.world.rocks) {
        if (rock.loose() && head.load < turn.world.rules.whole<"leviathan_belly">() &&
            space.field.distance(mouth, rock.body.position) < reach) {
            rock.gone = true;
            ++head.load;
            add_minor(turn.events,
                      {.kind = event_kind::rock_swallowed, .position = rock.body.position, .rock = rock.id});
        }
    }
}

void spit(const EnemyTurn& turn) {
    Enemy& head = turn.self;
    World& world = turn.world;
    for (int i = 0; i < head.load; ++i) {
        const Vec2 dir = fanned(head.aim, i, head.load, turn.type().fan);
        world.rocks.add(hurled_rock(world, turn.type().rock, medium_rock,
                                    head.body.position + dir * turn.type().shape.reach,
                                    dir * (world.rules.real<"hurl_speed">() * world.pressure.pace)));
    }
    head.load = 0;
    turn.shoot(head.aim, turn.type().volley + 2 * head.phase, turn.type().fan);
}

void act_as_leviathan(const EnemyTurn& turn) {
    Enemy& head = turn.self;
    const EnemyType& type = turn.type();
    turn.enters_phase(3);
    const bool gulping = turn.is_about_to_attack(turn.world.rules.ticks<"leviathan_gulp">());
    turn.open(gulping, 0.5f);
    if (head.stunned > 0) {
        head.body.spin = direction(static_cast<float>(head.stunned) / 9).x;
        turn.fly({});
        return;
    }
    if (gulping) {
        turn.face(head.warning > 0 ? head.aim : turn.to_ship, type.agility);
        turn.fly(direction(head.body.angle) * (0.2f * turn.speed()));
    } else {
        const Vec2 weave = direction(0.7f * direction(static_cast<float>(head.age) / 60).y);
        turn.face(rotated(turn.inward(unit(turn.to_ship)), weave), type.agility);
        turn.fly(direction(head.body.angle) * turn.speed());
    }
    if (is_pulling(turn.world, head)) {
        turn.attract(type.pull, type.reach);
    }
    if (gulping) {
        swallow_rocks(turn);
    }
    if (turn.run_timers() == EnemyTurn::Cue::strike) {
        spit(turn);
    }
}

float choke(World& world, Enemy& head, const Enemy& struck, const Hit& hit, Events& events) {
    const Vec2 from_head = unit(space.field.delta(head.body.position, hit.point));
    if (struck.id != head.id || head.stunned > 0 || !is_pulling(world, head) ||
        glm::dot(from_head, direction(head.body.angle)) < 0.5f) {
        return 1;
    }
    stagger(world, head, world.rules.ticks<"leviathan_choke">(), events);
    return world.rules.real<"leviathan_throat">();
}

} // namespace

extern const Attack leviathan_attack{.act = act_as_leviathan,
                                     .needs = untranslated("speed agility rest pull reach"),
                                     .warning = Warning::rock,
                                     .pulls_while_open = true,
                                     .answer_heavy_hit = choke};

} // namespace kw::crossing
