// The attacks that any record can name. enemies.cpp runs the rest and the warning before each.
// All text here stays English, since it names the fields of records.
#include "modes/expedition/sim/attack.hpp"

namespace kw::expedition {
namespace {

bool shoot(const EnemyTurn& turn) {
    const auto& [world, self, events, type, rules] = turn;
    if (next_round(self.salvo, type.volley)) {
        const Ammo& ammo = type.volley.ammo;
        const Body& ship = world.ship.body;
        const float flight = ammo.lob > 0 ? ammo.lob : glm::length(turn.to_ship()) / ammo.speed;
        const Vec2 lead = limited(ship.velocity, world.cruising_speed()) * (flight * type.lead);
        const Vec2 target = slide(world.sector, ship.position, lead, ship_radius);
        fire_round(world, type.volley,
                   {self.body.position, angle_of(target - self.body.position), self.kind, target});
        turn.announce(event_kind::enemy_fire);
    }
    return self.salvo.rounds > 0;
}

/// The warning has placed the laser, which burns by itself.
bool hold_laser(const EnemyTurn& turn) {
    return std::ranges::count(turn.world.lasers, turn.self.id, &Laser::owner) > 0;
}

bool detonate(const EnemyTurn& turn) {
    const auto& [world, self, events, type, rules] = turn;
    turn.announce(event_kind::enemy_fire);
    explode(world, self.body.position, type.reach, type.damage, self.kind, events);
    self.id = 0; // It is removed without being killed, and so leaves no reward.
    return false;
}

bool support_allies(const EnemyTurn& turn) {
    const auto& [world, self, events, type, rules] = turn;
    for (Enemy& ally : world.enemies) {
        if (!is_supported_by(world, ally, self)) {
            continue;
        }
        if (type.warning == Warning::boost) {
            ally.boosted = rules.ticks<"boost_time">();
        } else {
            ally.hull = std::min(world.full_hull(ally), ally.hull + type.mends);
        }
    }
    turn.announce(event_kind::enemy_fire);
    return false;
}

bool hatch(const EnemyTurn& turn) {
    const auto& [world, self, events, type, rules] = turn;
    turn.announce(event_kind::enemy_fire);
    spawn_swarm(world, type.launches[0], self.body.position, static_cast<int>(type.hatches), true, events);
    return false;
}

} // namespace

bool is_supported_by(const World& world, const Enemy& ally, const Enemy& helper) {
    // Two menders that kept each other whole could keep a chamber shut.
    return ally.present() && world.type(ally).warning != world.type(helper).warning &&
           glm::distance(ally.body.position, helper.body.position) <= world.type(helper).reach;
}

std::vector<NamedAttack> stock_attacks() {
    static constexpr auto attacks = std::to_array<std::pair<std::string_view, Attack>>({
        {"none", {}},
        {"shoot", {shoot, Warning::shot, "damage rest"}},
        {"laser", {hold_laser, Warning::beam, "damage rest time"}},
        {"detonate", {detonate, Warning::fuse, "damage reach"}},
        {"lunge",
         {[](const EnemyTurn& turn) { return turn.lunge(); }, Warning::lunge, "damage rest reach time"}},
        {"mend", {support_allies, Warning::mend, "mends rest reach"}},
        {"boost", {support_allies, Warning::boost, "rest reach"}},
        {"hatch", {hatch, Warning::hatch, "launches hatches rest"}},
    });
    std::vector<NamedAttack> named(attacks.size());
    std::ranges::transform(attacks, named.begin(), [](const auto& each) {
        return NamedAttack{each.first, &each.second};
    });
    return named;
}

} // namespace kw::expedition
