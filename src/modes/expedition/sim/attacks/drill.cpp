// The drill charges, and is best hurt while it is stuck in a wall. If its record has a part, it tows a train
// of those, and digs another out of each wall that it hits.
#include "modes/expedition/sim/attack.hpp"

namespace kw::expedition {
namespace {

/// Adds wagons to the end of the train, in a curl, for as long as it is short of any.
void couple_wagons(const EnemyTurn& turn, int count) {
    constexpr float curl = radians(20);
    const auto& [world, drill, events, type, rules] = turn;
    for (int i = 0; type.part && i < count; ++i) {
        const Enemy* last = &drill;
        int wagons = 0;
        for (const Enemy& enemy : world.enemies) {
            last = turn.is_own_part(enemy) ? &enemy : last;
            wagons += turn.is_own_part(enemy) ? 1 : 0;
        }
        if (wagons >= rules.whole<"drill_wagons">()) {
            return;
        }
        const float radius = world.type(*type.part).radius;
        const float angle = wrap_angle(last->body.angle + curl);
        const Vec2 behind = -direction(angle) * (world.type(*last).radius + radius);
        turn.add_part(slide(world.sector, last->body.position, behind, radius), angle);
    }
}

void bore(const EnemyTurn& turn, bool hit_a_wall) {
    const auto& [world, drill, events, type, rules] = turn;
    const bool enraged = turn.is_hull_under(rules.real<"drill_rage">());
    light_veins(world, drill.body.position, {}, type.radius, events);
    if (enraged && drill.clock % rules.ticks<"drill_spoil_interval">() == 0) {
        const Ammo spoil{.damage = type.damage * rules.real<"drill_spoil_damage">(),
                         .speed = rules.real<"drill_spoil_speed">(),
                         .radius = 5};
        fire_round(world, all_round(2, spoil), {drill.body.position, angle_of(drill.aim), drill.kind});
    }
    if (!hit_a_wall) {
        return;
    }
    drill.idle_ticks = rules.ticks<"drill_stun">();
    turn.announce(event_kind::crash);
    couple_wagons(turn, rules.whole<"drill_new_wagons">());
    turn.rain_shells(enraged ? rules.whole<"drill_rage_shells">() : rules.whole<"drill_shells">(),
                     rules.real<"drill_spread">());
    if (std::cmp_less(world.free_enemies(), rules.whole<"drill_swarm_below">())) {
        spawn_swarm(world, type.launches[0], place_for_enemy(world), rules.whole<"swarm_size">(), true,
                    events);
    }
}

float damage_to_drill(const World& world, const Enemy& drill, Vec2 point) {
    constexpr float bit_reach = 0.75f; // The cosine of the angle that the bit covers, either way.
    if (drill.idle_ticks > 0) {
        return world.rules.real<"drill_stun_damage">();
    }
    // What strikes at its middle, such as a blast or fire, goes round the bit.
    const float ahead = glm::dot(point - drill.body.position, direction(drill.body.angle));
    return ahead > bit_reach * world.type(drill).radius ? world.rules.real<"drill_bit_damage">() : 1;
}

} // namespace

extern const Attack drill_attack{
    .strike = [](const EnemyTurn& turn) { return turn.lunge(bore); },
    .warning = Warning::lunge,
    .needs = untranslated("damage rest reach time lob launches"),
    .boss_only = true,
    .on_arrival = [](const EnemyTurn& turn) { couple_wagons(turn, turn.rules.whole<"drill_wagons">()); },
    .after_turn = [](const EnemyTurn& turn) { turn.tow_parts(); },
    .damage_share = damage_to_drill,
    .on_enemy_hurt = feel_damage_to_part};

} // namespace kw::expedition
