// Fetches a rock, and throws it at the ship.
#include "engine/core/find.hpp"
#include "modes/crossing/sim/attack.hpp"

namespace kw::crossing {
namespace {

/// The best rock to fetch: one that is loose, near and large. A thief prefers any that a ship holds.
Rock* rock_to_fetch(World& world, Vec2 from, bool steals) {
    Rock* best = nullptr;
    float least = 0;
    for (Rock& rock : world.rocks) {
        const bool loose = rock.holder == no_entity && rock.heat.left == 0 && !rock.passing && rock.fuse == 0;
        const float cost = space.field.distance(from, rock.body.position) -
                           (loose ? 150 * static_cast<float>(rock.size) : 1500);
        if (rock.present() && (loose || (steals && world.is_ship(rock.holder))) &&
            (best == nullptr || cost < least)) {
            best = &rock;
            least = cost;
        }
    }
    return best;
}

void fetch_rock(const EnemyTurn& turn, bool steals) {
    World& world = turn.world;
    turn.self.warning = 0;
    Rock* const rock = rock_to_fetch(world, turn.self.body.position, steals);
    if (rock == nullptr) {
        turn.face(turn.to_ship, turn.type().agility);
        turn.circle(world.rules.real<"search_distance">());
        return;
    }
    const Vec2 offset = space.field.delta(turn.self.body.position, rock->body.position);
    turn.face(offset, turn.type().agility);
    turn.fly(turn.inward(unit(offset)) * turn.speed());
    // It never drags a rock through a ship, nor takes one again at once.
    const float reach = world.type(turn.self).shape.reach + turn.type().reach;
    if (turn.self.busy == 0 && glm::length(offset) < reach) {
        if (world.is_ship(rock->holder)) {
            Ship& robbed = world.ships[rock->holder - 1];
            robbed.cooldowns.tractor = world.rules.ticks<"tractor_wait">();
            turn.events.add({.kind = event_kind::stolen,
                             .position = rock->body.position,
                             .player = robbed.player,
                             .rock = rock->id});
        }
        rock->holder = turn.self.id;
        rock->age = 0;
        rock->harmless = space.ticks(0.7f);
        turn.self.rest = space.ticks(world.type(turn.self).rest / world.pressure.pace);
    }
}

} // namespace

bool EnemyTurn::fetch_and_throw(bool steals) const {
    Rock* const rock = find_row(world.rocks, self.id, &Rock::holder);
    if (rock == nullptr) {
        fetch_rock(*this, steals);
        return false;
    }
    const Cue cue = run_timers();
    face(self.warning > 0 ? self.aim : to_ship, self.warning > 0 ? 6 : type().agility);
    if (self.warning > 0) {
        fly({}, 0.08f);
    } else {
        circle(world.rules.real<"haul_distance">());
    }
    const float grip = 0.7f * world.type(self).shape.reach + world.radius(*rock);
    carry(rock->body, self.body.position + direction(self.body.angle) * grip, self.body.angle);
    rock->body.velocity = limited(rock->body.velocity, 520);
    rock->body.spin = self.body.spin;
    if (cue == Cue::strike) {
        rock->holder = no_entity;
        rock->age = 0;
        rock->heat = {.left = world.rules.ticks<"hurl_heat">()};
        rock->body.velocity = self.aim * (world.rules.real<"hurl_speed">() * world.pressure.pace);
        rock->body.spin = 5;
        self.busy = world.rules.ticks<"hurl_rest">();
    }
    return cue == Cue::strike;
}

extern const Attack throw_attack{[](const EnemyTurn& turn) { turn.fetch_and_throw(false); },
                                 untranslated("speed agility rest reach"), Warning::rock};

} // namespace kw::crossing
