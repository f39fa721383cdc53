// The twins wheel about each other, and sweep the beam between them over the ship. One alone charges.
#include "engine/core/find.hpp"
#include "modes/crossing/sim/bosses.hpp"

namespace kw::crossing {
namespace {

Enemy* other_twin(World& world, const Enemy& twin) {
    Enemy* const other = std::ranges::find_if(world.enemies, [&](const Enemy& each) {
        return each.kind == twin.kind && each.id != twin.id && each.hull > 0;
    });
    return other == world.enemies.end() ? nullptr : other;
}

void act_as_twin(const EnemyTurn& turn) {
    World& world = turn.world;
    Enemy& self = turn.self;
    const Enemy* const other = other_twin(world, self);
    Laser* const beam = find_row(world.lasers, self.id, &Laser::owner);
    if (beam != nullptr) {
        beam->life = other == nullptr || self.stunned > 0 ? 0 : world.rules.ticks<"fence_life">();
    }
    turn.open(other == nullptr || self.stunned > 0, 0.5f);
    if (other == nullptr) {
        if (turn.charge(0)) {
            turn.shoot_all_round(self.aim);
        }
        return;
    }
    const Vec2 across = space.field.delta(self.body.position, other->body.position);
    turn.face(across, 4);
    if (self.stunned > 0) {
        turn.fly({});
        return;
    }
    if (!other->present()) {
        // A ship is sitting where the other is to appear.
        if (turn.run_timers() == EnemyTurn::Cue::strike) {
            turn.shoot(turn.lead(), 3, 0.1f);
        }
        return;
    }
    const Rules& rules = world.rules;
    // Well under half the field's height, so that the way between them never flips to the other side.
    const float stretch = glm::length(across) -
                          (rules.real<"twin_gap">() +
                           rules.real<"twin_sway">() * direction(static_cast<float>(world.wave.age) / 170).y);
    turn.fly(turn.inward(unit(turn.to_ship - across * 0.5f)) * turn.speed() +
                 perpendicular(unit(across)) * (rules.real<"twin_wheel">() * world.pressure.pace) +
                 unit(across) * (2 * stretch),
             0.06f);
    if (turn.run_timers() == EnemyTurn::Cue::strike) {
        turn.shoot(turn.lead(), rules.whole<"twin_shots">(), turn.type().fan);
    }
    if (beam != nullptr) {
        move_laser(*beam, self.body.position, across);
    } else if (self.id < other->id) {
        world.lasers.add(turn.laser(across, rules.ticks<"fence_life">()));
    }
}

/// Shorts their beam and their armour, if the beam is on.
void short_beam(World& world, Enemy& twin) {
    const bool on = std::ranges::any_of(world.lasers, [&](const Laser& laser) {
        return laser.source == twin.kind && laser.owner != no_entity && laser.warning == 0;
    });
    if (Enemy* const other = other_twin(world, twin); other != nullptr && on) {
        twin.stunned = other->stunned = world.rules.ticks<"twin_stun">();
        twin.warning = other->warning = 0;
    }
}

bool short_by_throw(World& world, Enemy& twin, Rock& rock, Events& /*events*/) {
    if (rock.heat.thrown) {
        short_beam(world, twin);
    }
    return false;
}

float short_by_heavy_hit(World& world, Enemy& twin, const Enemy& /*struck*/, const Hit& /*hit*/,
                         Events& /*events*/) {
    short_beam(world, twin);
    return 1;
}

/// The twin that is left attacks in another way, and must warn of that afresh.
void leave_twin_alone(World& world, const Enemy& twin, const Hit& /*hit*/) {
    for (Enemy& other : world.enemies) {
        other.warning = other.kind == twin.kind ? 0 : other.warning;
    }
}

} // namespace

extern const Attack twins_attack{.act = act_as_twin,
                                 .needs = untranslated("speed rest dash"),
                                 .charges_alone = true,
                                 .answer_throw = short_by_throw,
                                 .on_death = leave_twin_alone,
                                 .answer_heavy_hit = short_by_heavy_hit};

} // namespace kw::crossing
