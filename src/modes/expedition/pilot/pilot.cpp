#include "modes/expedition/pilot/pilot.hpp"

#include "modes/expedition/sim/steps.hpp"

namespace kw::expedition {

namespace {

constexpr int ticks_between_decisions = 24;
constexpr float inattention = 0.27f; // The share of decisions in which it is too busy aiming to look out.

/// Random numbers that stay the same for `ticks` at a time.
Rng whims(const World& world, int ticks) {
    return Rng{Hasher{}.add(world.seed, ticks, world.tick / ticks).value()};
}

/// The nearest that it has a clear shot at, and failing that the nearest.
struct Target {
    const Enemy* enemy = nullptr;
    bool clear = false;
};

Target target_of(const World& world) {
    const Vec2 ship = world.ship.body.position;
    Target target;
    float least = std::numeric_limits<float>::max();
    for (const Enemy& enemy : world.enemies) {
        const bool is_core = enemy.kind == EnemyKind::core;
        const bool open = is_core ? !world.core.shielded : enemy.sees_ship || is_boss(enemy.kind);
        const bool urgent = enemy.kind == EnemyKind::nest || enemy.stuck > 0;
        const float cost = glm::distance(ship, enemy.body.position) + (open ? 0.0f : 1000.0f) +
                           (is_core ? 200.0f : 0.0f) - (urgent ? 130.0f : 0.0f);
        if (enemy.present() && cost < least) {
            least = cost;
            target = {&enemy, open};
        }
    }
    return target;
}

void aim_and_fire(const World& world, const Target& target, Command& command) {
    constexpr float aim_error = radians(8);
    const Vec2 ship = world.ship.body.position;
    const Ammo& ammo = world.rules.guns[world.ready_gun()].volley.ammo;
    const Body* mark = target.enemy != nullptr ? &target.enemy->body : nullptr;
    bool clear = target.clear;
    for (const Projectile& shot : world.hostile_shots) {
        if (shot.ammo.fragile && glm::distance(shot.body.position, ship) < 170) {
            mark = &shot.body;
            clear = true;
        }
    }
    if (mark == nullptr) {
        return;
    }
    const float distance = glm::distance(mark->position, ship);
    const Vec2 lead = mark->velocity * (0.7f * distance / ammo.speed);
    command.aim = quantise_aim(angle_of(mark->position + lead - ship) + whims(world, 30).within(aim_error));
    if (clear && distance < ammo.range) {
        command.held.add(Action::fire);
    }
}

/// Circling its target at a distance that suits its gun, and away from the walls.
Vec2 fighting_way(const World& world, const Target& target) {
    const Vec2 ship = world.ship.body.position;
    const Vec2 inward = (centre_of(world.chamber().heart) - ship) /
                        (world.sector.terrain == Terrain::rings ? 2000.0f : 500.0f);
    if (target.enemy == nullptr) {
        return inward;
    }
    const Vec2 offset = target.enemy->body.position - ship;
    if (!target.clear && target.enemy->kind != EnemyKind::core) {
        return Paths{world.dug, world.chamber(), tile_at(target.enemy->body.position)}.way_from(ship);
    }
    const float liked = std::min(230.0f, 0.4f * world.rules.guns[world.ready_gun()].volley.ammo.range);
    const float circling = whims(world, 400).coin() ? 0.7f : -0.7f;
    return limited(unit(offset) * std::clamp((glm::length(offset) - liked) / 80, -1.0f, 1.0f) +
                       perpendicular(unit(offset)) * circling + inward,
                   1);
}

/// The way that best trades danger against where it would like to go.
Vec2 safest_way(const World& world, Vec2 liked) {
    constexpr int bearings = 12;
    Vec2 best{};
    float least = danger_of(world, {});
    for (int bearing = 0; bearing < bearings; ++bearing) {
        const Vec2 way = direction(tau * static_cast<float>(bearing) / bearings);
        if (const float cost = danger_of(world, way * world.cruising_speed()) - 0.25f * glm::dot(way, liked);
            cost < least) {
            least = cost;
            best = way;
        }
    }
    return best;
}

bool shot_is_upon(const World& world) {
    const Body& ship = world.ship.body;
    return std::ranges::any_of(world.hostile_shots, [&](const Projectile& shot) {
        const Vec2 offset = shot.body.position - ship.position;
        return glm::length(offset) < world.rules.parry_reach + 20 &&
               glm::dot(unit(offset), direction(ship.angle)) >
                   std::max(0.4f, direction(world.rules.parry.angle).x) &&
               glm::dot(offset, shot.body.velocity) < 0;
    });
}

/// A boss does not arrive on the ship, so it may be waiting for the ship to leave its mark.
std::optional<Vec2> way_off_the_mark(const World& world) {
    for (const Enemy& enemy : world.enemies) {
        if (is_boss(enemy.kind) && enemy.stance == Stance::marked && enemy.timer == 0) {
            const Vec2 offset = world.ship.body.position - enemy.body.position;
            return offset == Vec2{} ? Vec2{1, 0} : unit(offset);
        }
    }
    return std::nullopt;
}

Vec2 decide_in_fight(const World& world, const Target& target, Command& command) {
    if (const auto way = way_off_the_mark(world)) {
        return *way;
    }
    Rng chance = whims(world, ticks_between_decisions);
    if (shot_is_upon(world) && chance.chance(0.3f)) {
        command.tap(Action::parry);
    }
    const Vec2 ahead = target.clear ? target.enemy->body.position - world.ship.body.position : Vec2{};
    if (target.clear && world.ship.stats[Stat::ram_damage] > 0 && world.ship.dash_wait == 0 &&
        glm::length(ahead) < 150) {
        command.tap(Action::dash);
        return unit(ahead);
    }
    if (chance.chance(inattention)) {
        return fighting_way(world, target);
    }
    const Vec2 way = safest_way(world, fighting_way(world, target));
    if (way != Vec2{} && danger_of(world, way * world.cruising_speed()) > 0.9f && chance.chance(0.5f)) {
        command.tap(Action::dash);
    }
    return way;
}

} // namespace

Command autopilot(const World& world, std::size_t /*player*/) {
    Command command;
    if (world.over()) {
        return command;
    }
    Vec2 way = world.ship.steering;
    if (world.fight.on) {
        const Target target = target_of(world);
        aim_and_fire(world, target, command);
        way = world.tick % ticks_between_decisions == 0 ? decide_in_fight(world, target, command) : way;
    } else if (world.tick % (ticks_between_decisions / 3) == 0) {
        const Errand errand = errand_of(world);
        way = errand.way;
        if (errand.take) {
            command.tap(Action::take);
        }
    }
    command.stick_x = quantise_stick(way.x);
    command.stick_y = quantise_stick(way.y);
    return command;
}

} // namespace kw::expedition
