// A shepherd herds loose rocks into a ring round itself, which is a pack for one throw, and then drives them
// all at the ship.
#include "modes/crossing/sim/attacks/shepherd.hpp"

namespace kw::crossing {
namespace {

/// Whether no other shepherd is nearer to the rock, and no ship so near that it could not dodge it.
bool may_herd(const World& world, const Enemy& shepherd, const Rock& rock) {
    const float distance = space.field.distance(shepherd.body.position, rock.body.position);
    return rock.loose() && rock.fuse == 0 && distance < world.type(shepherd).reach &&
           !is_near_a_ship(world, rock.body.position, world.rules.real<"shepherd_shyness">()) &&
           std::ranges::none_of(world.enemies, [&](const Enemy& other) {
               return other.kind == shepherd.kind && other.id != shepherd.id && other.present() &&
                      space.field.distance(other.body.position, rock.body.position) < distance;
           });
}

void lead_round(const EnemyTurn& turn, Rock& rock) {
    const Rules& rules = turn.world.rules;
    const Vec2 offset = space.field.delta(turn.self.body.position, rock.body.position);
    const float too_far = glm::length(offset) - rules.real<"shepherd_ring">() - turn.world.radius(rock);
    const Vec2 wanted =
        perpendicular(unit(offset)) * rules.real<"shepherd_wheel">() - unit(offset) * (3 * too_far);
    rock.body.velocity = eased(rock.body.velocity,
                               turn.self.body.velocity + limited(wanted, rules.real<"cold_speed">()), 0.06f);
}

void drive_at_ship(const EnemyTurn& turn, Rock& rock) {
    const Rules& rules = turn.world.rules;
    rock.age = 0;
    rock.heat = {.left = rules.ticks<"hurl_heat">()};
    rock.body.velocity = turn.self.aim * (rules.real<"shepherd_drive">() * turn.world.pressure.pace);
}

void act_as_shepherd(const EnemyTurn& turn) {
    World& world = turn.world;
    const Flock flock = flock_of(world, turn.self);
    const bool drives =
        (!flock.empty() || turn.self.warning > 0) && turn.run_timers() == EnemyTurn::Cue::strike;
    for (const std::size_t index : flock) {
        (drives ? drive_at_ship : lead_round)(turn, world.rocks[index]);
    }
    if (turn.self.warning > 0) {
        turn.face(turn.self.aim, 6);
        turn.fly({}, 0.08f);
    } else {
        turn.move();
    }
}

} // namespace

extern const Attack shepherd_attack{
    .act = act_as_shepherd, .needs = untranslated("rest reach"), .warning = Warning::rock};

Flock flock_of(const World& world, const Enemy& enemy) {
    Flock flock;
    if (world.type(enemy).attack != &shepherd_attack || !enemy.present()) {
        return flock;
    }
    const auto most = static_cast<std::size_t>(world.type(enemy).volley);
    for (std::size_t i = 0; i < world.rocks.size() && flock.size() < most; ++i) {
        if (may_herd(world, enemy, world.rocks[i])) {
            flock.add(i);
        }
    }
    return flock;
}

} // namespace kw::crossing
