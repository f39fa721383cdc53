// The five bosses. Each has an idea that the tractor answers, and each can always be hurt.
#include "engine/core/find.hpp"
#include "modes/crossing/sim/behaviours.hpp"

namespace kw::crossing {
namespace {

constexpr int inner_plates = 5;
constexpr int outer_plates = 8;
constexpr int pods = 4;

/// Moves on to the next of its `phases` as its hull falls. True on the tick that it does.
bool enters_phase(const Turn& turn, int phases) {
    Enemy& self = turn.self;
    if (self.hull / self.full_hull > 1 - static_cast<float>(self.phase + 1) / static_cast<float>(phases)) {
        return false;
    }
    ++self.phase;
    drop_ore(turn.world, self.body.position, {}, turn.world.rules.boss.phase_ore);
    turn.announce(event_kind::boss_phase);
    return true;
}

Vec2 berth_of(const Enemy& boss, EnemyKind kind, int slot) {
    if (kind == EnemyKind::pod) {
        return direction(boss.sweep + tau * static_cast<float>(slot) / pods) * 124.0f;
    }
    // Each ring has one place more than it has plates.
    return slot < inner_plates
               ? direction(boss.sweep * 2 + tau * static_cast<float>(slot) / (inner_plates + 1)) * 88.0f
               : direction(-boss.sweep + tau * static_cast<float>(slot - inner_plates) / (outer_plates + 1)) *
                     134.0f;
}

/// Marks up to `most` of the parts that it lacks.
void rebuild(const Turn& turn, EnemyKind kind, int slots, int most) {
    for (int slot = 0; slot < slots && most > 0; ++slot) {
        const auto is_there = [&](const Enemy& part) {
            return part.parent == turn.self.id && part.slot == slot;
        };
        if (std::ranges::any_of(turn.world.enemies, is_there)) {
            continue;
        }
        --most;
        const Vec2 berth = berth_of(turn.self, kind, slot);
        if (Enemy* const part = mark_enemy(turn.world, kind, turn.self.body.position + berth, turn.events)) {
            part->parent = turn.self.id;
            part->slot = slot;
            part->hull = part->full_hull = turn.world.row(*part).hull;
            part->body.angle = wrap_angle(angle_of(berth));
        }
    }
}

void turn_sweep(Enemy& boss, float rate) {
    boss.sweep = wrap_angle(boss.sweep + rate * space.tick_seconds());
}

/// It throws rocks, and catches those that come at its open jaws. Once hurt, it fires with each throw.
void act_as_miner(const Turn& turn) {
    enters_phase(turn, 2);
    if (turn.haul(false) && turn.self.phase > 0) {
        turn.shoot(turn.self.aim, turn.row().volley, turn.row().fan);
    }
}

/// Each rock of its body is towed by the one before. It grows them back, and is quicker for each that it
/// lacks.
void act_as_serpent(const Turn& turn) {
    World& world = turn.world;
    Enemy& head = turn.self;
    enters_phase(turn, 2);
    Vec2 leader = head.body.position;
    Vec2 trailing = -direction(head.body.angle);
    int links = 0;
    const float gap = 1.9f * world.rules.rock.radii[1];
    for (Rock& rock : world.rocks) {
        if (rock.holder == head.id) {
            trailing = unit(space.field.delta(leader, rock.body.position));
            carry(rock.body, leader + trailing * gap, angle_of(trailing));
            rock.body.velocity =
                limited(rock.body.velocity, 1.2f * world.rules.threat.dash_speed * world.pace());
            leader = space.field.wrap(rock.body.position + rock.body.velocity * space.tick_seconds());
            ++links;
        }
    }
    const int wanted = world.rules.threat.serpent_links;
    const bool uncoiling = head.age <= 12 * wanted;
    if (links < wanted && head.age % (uncoiling ? 12 : world.rules.threat.serpent_growth) == 0) {
        const bool explosive = (links + 1) % world.rules.boss.serpent_volatile == 0;
        Rock link = new_rock(world, explosive ? RockKind::explosive : RockKind::stone, medium_rock,
                             leader + trailing * gap, {});
        link.holder = head.id;
        link.worthless = true;
        mark_rock(world, link, turn.events);
    }

    Turn weaving = turn;
    weaving.to_ship =
        rotated(turn.to_ship, direction(head.rest > 30 ? world.rules.boss.serpent_weave *
                                                             direction(static_cast<float>(head.age) / 55).y
                                                       : 0));
    if (weaving.charge(static_cast<float>(wanted - links) / static_cast<float>(wanted)) && head.phase > 0) {
        turn.shoot(head.aim, turn.row().volley, turn.row().fan);
    }
}

/// Two rings of plates turn opposite ways, each with a gap. Iron ploughs through both.
void act_as_fortress(const Turn& turn) {
    Enemy& self = turn.self;
    const bool fresh = enters_phase(turn, 3) || self.age == 1;
    const int rebuilding = std::max(1, space.ticks(turn.world.rules.enemies[EnemyKind::plate].rest));
    rebuild(turn, EnemyKind::plate, inner_plates + outer_plates,
            fresh ? inner_plates + outer_plates : (self.age % rebuilding == 0 ? 1 : 0));
    const BossRules& rules = turn.world.rules.boss;
    turn_sweep(self, rules.plate_spin + rules.plate_spin_gain * static_cast<float>(self.phase));
    turn.face(turn.to_ship, 2);
    turn.fly(turn.inward(unit(turn.to_ship)) * turn.speed(), 0.01f);
    if (turn.cycle() == Turn::Beat::strike) {
        turn.shoot(turn.lead(), turn.row().volley + self.phase, turn.row().fan);
    }
}

Enemy* other_twin(World& world, const Enemy& twin) {
    Enemy* const other = std::ranges::find_if(world.enemies, [&](const Enemy& each) {
        return each.kind == EnemyKind::twin && each.id != twin.id && each.hull > 0;
    });
    return other == world.enemies.end() ? nullptr : other;
}

/// They wheel about each other, and sweep the beam between them over the ship. One alone goes berserk.
void act_as_twin(const Turn& turn) {
    World& world = turn.world;
    Enemy& self = turn.self;
    const Enemy* const other = other_twin(world, self);
    Laser* const beam = find_row(world.lasers, self.id, &Laser::owner);
    if (beam != nullptr) {
        beam->life = other == nullptr || self.stunned > 0 ? 0 : world.rules.threat.fence_life;
    }
    if (other == nullptr) {
        if (turn.charge()) {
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
        // A ship is sitting on the other's mark.
        if (turn.cycle() == Turn::Beat::strike) {
            turn.shoot(turn.lead(), 3, 0.1f);
        }
        return;
    }
    const BossRules& rules = world.rules.boss;
    // Well under half the field's height, so that the way between them never flips to the other side.
    const float stretch =
        glm::length(across) -
        (rules.twin_gap + rules.twin_sway * direction(static_cast<float>(world.wave.age) / 170).y);
    turn.fly(turn.inward(unit(turn.to_ship - across * 0.5f)) * turn.speed() +
                 perpendicular(unit(across)) * (rules.twin_wheel * world.pace()) +
                 unit(across) * (2 * stretch),
             0.06f);
    if (turn.cycle() == Turn::Beat::strike) {
        turn.shoot(turn.lead(), rules.twin_shots, turn.row().fan);
    }
    if (beam != nullptr) {
        beam->from = self.body.position;
        beam->span = across;
    } else if (self.id < other->id) {
        world.lasers.add(turn.laser(across));
    }
}

void pull_toward_jupiter(World& world) {
    const Vec2 pull{0, world.rules.threat.jupiter_pull * space.tick_seconds()};
    for (Ship& ship : world.ships) {
        ship.body.velocity += ship.alive ? pull : Vec2{};
    }
    for (Rock& rock : world.rocks) {
        rock.body.velocity += rock.present() && rock.holder == nobody && rock.heat.left == 0
                                  ? pull * world.rules.boss.jupiter_rocks
                                  : Vec2{};
    }
}

void sweep_beams(const Turn& turn) {
    const int beams = turn.world.rules.boss.machine_beams;
    int count = 0;
    const auto span = [&](int beam) {
        return direction(turn.self.sweep + tau * static_cast<float>(beam) / static_cast<float>(beams)) *
               turn.world.rules.boss.beam_length;
    };
    for (Laser& laser : turn.world.lasers) {
        if (laser.owner == turn.self.id) {
            laser.from = turn.self.body.position;
            laser.span = span(count++);
        }
    }
    for (int beam = 0; count == 0 && beam < beams; ++beam) {
        turn.world.lasers.add(turn.laser(span(beam)));
    }
}

/// First it hides behind gun pods, then it sweeps beams, and at last it opens, and breathes everything in.
void act_as_machine(const Turn& turn) {
    Enemy& self = turn.self;
    if (enters_phase(turn, 3)) {
        for (Laser& laser : turn.world.lasers) {
            laser.life = 0;
        }
        return;
    }
    pull_toward_jupiter(turn.world);
    const BossRules& rules = turn.world.rules.boss;
    turn_sweep(self, (self.phase == 1 ? rules.beam_spin : rules.pod_spin) * turn.world.pace());
    self.body.spin = self.phase == 2 ? 1.4f : 0.25f;
    const Vec2 station =
        space.field.centre() + Vec2{230 * direction(static_cast<float>(self.age) / 500).y, 0};
    turn.fly(limited(station - self.body.position, turn.speed()));
    const bool strikes = turn.cycle() == Turn::Beat::strike;
    if (self.phase == 0) {
        rebuild(turn, EnemyKind::pod, pods,
                self.age == 1 ? pods : (strikes && turn.world.rng.coin() ? 1 : 0));
    } else if (self.phase == 1) {
        sweep_beams(turn);
    } else {
        turn.attract(turn.world.rules.threat.well_pull);
    }
    if (strikes && self.phase < 2) {
        turn.shoot(turn.lead(), rules.machine_shots, turn.row().fan);
    } else if (strikes) {
        turn.shoot_all_round(turn.lead());
        turn.launch(EnemyKind::dart, {116, 0});
    }
}

} // namespace

void ride(const Turn& turn) {
    Enemy& self = turn.self;
    const Enemy* const boss = find_row(turn.world.enemies, self.parent, &Enemy::id);
    if (boss == nullptr) {
        self.hull = 0;
        return;
    }
    const Vec2 berth = berth_of(*boss, self.kind, self.slot);
    carry(self.body, boss->body.position + berth, angle_of(berth));
    if (self.kind == EnemyKind::pod && self.present()) {
        turn.face(turn.to_ship, 4);
        if (turn.cycle() == Turn::Beat::strike) {
            turn.shoot(turn.lead());
        }
    }
}

bool answers_throw(World& world, Enemy& enemy, Rock& rock, Events& events) {
    if (enemy.kind == EnemyKind::twin && rock.heat.thrown) {
        const Laser* const beam = find_row(world.lasers, EnemyKind::twin, &Laser::source);
        if (Enemy* const other = other_twin(world, enemy);
            other != nullptr && beam != nullptr && beam->warning == 0) {
            enemy.stunned = other->stunned = world.rules.threat.twin_stun;
            enemy.warning = other->warning = 0;
        }
    }
    // A rock that it threw itself, and that comes back, is too fast for it.
    const bool at_its_jaws = glm::dot(unit(space.field.delta(enemy.body.position, rock.body.position)),
                                      direction(enemy.body.angle)) > world.rules.boss.miner_jaws;
    if (enemy.kind != EnemyKind::miner || !at_its_jaws || !rock.heat.thrown || rock.returns > 0 ||
        held_rock(world, enemy.id) != nullptr) {
        return false;
    }
    events.add({.kind = event_kind::stolen,
                .position = rock.body.position,
                .player = rock.heat.player,
                .rock = rock.id});
    rock.heat = {};
    rock.holder = enemy.id;
    enemy.rest = world.rules.boss.miner_return;
    enemy.busy = 0;
    return true;
}

void act_as_boss(const Turn& turn) {
    switch (turn.self.kind) {
    case EnemyKind::miner:
        return act_as_miner(turn);
    case EnemyKind::serpent:
        return act_as_serpent(turn);
    case EnemyKind::fortress:
        return act_as_fortress(turn);
    case EnemyKind::twin:
        return act_as_twin(turn);
    default:
        return act_as_machine(turn);
    }
}

} // namespace kw::crossing
