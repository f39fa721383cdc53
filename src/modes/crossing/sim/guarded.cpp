// A rock that the players guard. Enemies go for it, and whatever meets it wears it down.
#include "modes/crossing/sim/steps.hpp"

namespace kw::crossing {
namespace {

void wear_guarded(World& world, Rock& rock, Vec2 point, Events& events) {
    events.add({.kind = event_kind::guarded_hit, .position = point, .rock = rock.id});
    if (!rock.gone && ++rock.wear >= hits_it_lasts(world, rock)) {
        crumble(world, rock, point, unit(space.field.delta(point, rock.body.position)), events);
    }
}

} // namespace

void besiege(World& world, Rock& guarded, Events& events) {
    for (Shot& shot : world.hostile_shots) {
        if (const auto contact = first_contact(space.field, {shot.body, point_shape}, guarded.solid());
            contact && shot.life > 0) {
            shot.life = 0;
            wear_guarded(world, guarded, contact->point, events);
        }
    }
    for (Enemy& enemy : std::span{world.enemies.begin(), world.enemies.end()}) {
        if (const auto contact = first_contact(space.field, world.solid(enemy), guarded.solid());
            contact && enemy.present() && !world.type(enemy).boss && enemy.parent == no_entity) {
            enemy.worthless = true;
            strike_enemy(world, enemy, {0, 100 * enemy.full_hull, contact->point, {1, 0}, no_entity, true},
                         events);
            wear_guarded(world, guarded, contact->point, events);
        }
    }
    for (Rock& rock : std::span{world.rocks.begin(), world.rocks.end()}) {
        const Vec2 offset = space.field.delta(guarded.body.position, rock.body.position);
        const float touch = world.radius(guarded) + world.radius(rock);
        if (rock.present() && !rock.guarded && !rock.hot() && !rock.worthless && rock.holder == no_entity &&
            length_squared(offset) < touch * touch) {
            rock.gone = true; // It leaves no pieces, which would each hit again.
            Event event = wreck_event(event_kind::rock_crash, rock.solid(), rock.body.position);
            event.size = rock.size;
            event.variant = static_cast<int>(rock.kind);
            add_minor(events, event);
            wear_guarded(world, guarded, space.field.wrap(guarded.body.position + offset * 0.5f), events);
        }
    }
}

Vec2 nearer_prey(const World& world, const Enemy& enemy, Vec2 to_ship) {
    Vec2 nearest = to_ship;
    bool is_guarded = false;
    for (const Rock& rock : world.rocks) {
        const Vec2 offset = world.offset(enemy.body.position, rock.body.position);
        // Only a ship that is much nearer draws an enemy off.
        if (rock.guarded && rock.present() &&
            length_squared(offset) < length_squared(nearest) * (is_guarded ? 1.0f : 4.0f)) {
            nearest = offset;
            is_guarded = true;
        }
    }
    return nearest;
}

} // namespace kw::crossing
