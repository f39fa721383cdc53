// The forge builds guards, and is best hurt through one that it has not finished. If its record has a part,
// it swings those round the room on arms, and replaces a lost one in each round.
#include "modes/expedition/sim/attack.hpp"

namespace kw::expedition {
namespace {

void begin_guards(const EnemyTurn& turn, int count) {
    const auto& [world, forge, events, type, rules] = turn;
    const int most = rules.whole<"forge_most_guards">();
    const float first = world.rng.uniform(0, tau);
    for (int i = 0; i < count && std::cmp_less_equal(world.free_enemies(), most); ++i) {
        const Vec2 place =
            forge.body.position + direction(first + angle_round(i, count)) * (135 * type.scale);
        const EnemyKind kind = type.launches[world.rng.next() % type.launches.size()];
        if (Enemy* const guard = spawn_enemy(world, kind, place, events)) {
            guard->summoned = guard->sees_ship = true;
            guard->idle_ticks = rules.ticks<"forge_build">();
        }
    }
}

/// Puts crucibles on as many as `count` of the arms that have none.
void cast_crucibles(const EnemyTurn& turn, int count) {
    const auto& [world, forge, events, type, rules] = turn;
    const int arms = rules.whole<"forge_arms">();
    const Enemy* const any =
        find_row(world.enemies, true, [&](const Enemy& enemy) { return turn.is_own_part(enemy); });
    const float first = any != nullptr ? any->body.angle : pi / 4;
    for (int arm = 0; arm < arms && count > 0; ++arm) {
        const float angle = wrap_angle(first + angle_round(arm, arms));
        const auto is_on_arm = [&](const Enemy& enemy) {
            return turn.is_own_part(enemy) && std::abs(turn_between(enemy.body.angle, angle)) < 0.1f;
        };
        if (std::ranges::none_of(world.enemies, is_on_arm)) {
            turn.add_part(forge.body.position, angle);
            --count;
        }
    }
}

void swing_crucibles(const EnemyTurn& turn) {
    turn.swing_parts(turn.rules.real<"forge_arm_length">(), turn.rules.real<"forge_arm_spin">());
}

void act_as_forge(const EnemyTurn& turn) {
    const auto& [world, forge, events, type, rules] = turn;
    const bool enraged = turn.is_hull_under(rules.real<"forge_rage">());
    const int round = space.ticks(rules.real<"forge_round">() / rules.pace);
    const int clock = forge.clock++ % round;
    if (world.over() || forge.hull <= 0) {
        return;
    }
    if (clock == 0) {
        cast_crucibles(turn, rules.whole<"forge_new_arms">());
        begin_guards(turn, enraged ? rules.whole<"forge_rage_guards">() : rules.whole<"forge_guards">());
    } else if (clock == round / 4) {
        forge.circling = -forge.circling;
        turn.radiate(enraged ? rules.whole<"forge_rage_beams">() : rules.whole<"forge_beams">(),
                     {.angle = angle_of(turn.to_ship()) - 0.45f * forge.circling,
                      .spin = rules.real<"forge_beam_spin">() * forge.circling,
                      .warning = rules.ticks<"forge_beam_warning">(),
                      .burn = rules.ticks<"forge_beam_time">()});
        turn.announce(event_kind::enemy_warning);
    } else if (clock == 3 * round / 4 || (clock == 7 * round / 8 && enraged)) {
        turn.rain_shells(rules.whole<"forge_shells">(), rules.real<"forge_spread">());
        turn.announce(event_kind::enemy_fire);
    }
}

float damage_to_forge(const World& world, const Enemy& /*forge*/, Vec2 /*point*/) {
    const auto guards = std::ranges::count_if(world.enemies, [&](const Enemy& enemy) {
        return !world.type(enemy).boss && !world.type(enemy).carried && enemy.present() &&
               enemy.idle_ticks == 0;
    });
    return std::max(world.rules.real<"forge_least_damage">(),
                    1 - world.rules.real<"forge_guard">() * static_cast<float>(guards));
}

void backfire(const World& world, Enemy& forge, const Enemy& hurt, float damage) {
    feel_damage_to_part(world, forge, hurt, damage);
    if (hurt.idle_ticks > 0 && hurt.hull <= 0) {
        forge.hull -= world.rules.real<"forge_backfire">() * world.full_hull(forge);
    }
}

} // namespace

extern const Attack forge_attack{
    .needs = untranslated("damage lob launches"),
    .boss_only = true,
    .act = act_as_forge,
    .on_arrival = [](const EnemyTurn& turn) { cast_crucibles(turn, turn.rules.whole<"forge_arms">()); },
    .after_turn = swing_crucibles,
    .damage_share = damage_to_forge,
    .on_enemy_hurt = backfire};

} // namespace kw::expedition
