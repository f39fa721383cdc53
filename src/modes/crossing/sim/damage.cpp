// What a hit does: cutting rocks, and blasts.
#include "modes/common/sim/polygons.hpp"
#include "modes/crossing/sim/rigs.hpp"

namespace kw::crossing {
namespace {

void add_piece(World& world, const Rock& parent, Rock piece, Vec2 dir, const Hit& hit) {
    piece.heat = heat_from(world, hit);
    // Luck is on the side of a chain: a piece that would have flown near a rock flies at it.
    if (piece.hot() && world.rng.chance(world.rules.real<"piece_luck">())) {
        const float speed = world.rules.real<"piece_speed">();
        const float range = 0.8f * speed * static_cast<float>(piece.heat.left) * space.tick_seconds();
        if (const auto next = nearest_target(
                world, {.from = piece.body.position, .reach = range, .ahead = dir, .rocks_only = true})) {
            dir = unit(next->offset + next->velocity * (glm::length(next->offset) / speed));
        }
    }
    const float cold = world.rules.real<"rock_speed">() * world.rng.uniform(0.8f, 1.4f) *
                       (piece.size == small_rock ? 1.5f : 1.1f);
    piece.body.velocity =
        piece.hot() ? dir * (world.rules.real<"piece_speed">() * world.rng.uniform(0.85f, 1.15f))
                    : 0.5f * limited(parent.body.velocity, world.rules.real<"cold_speed">()) + dir * cold;
    piece.body.spin *= piece.hot() ? 5.0f : 1.5f;
    piece.heat.chip = parent.size == small_rock;
    piece.worthless = parent.worthless || piece.heat.chip;
    piece.spare = parent.spare;
    piece.last_hit = piece.hot() ? parent.last_hit : no_entity;
    piece.harmless = std::max(1, parent.harmless);
    world.rocks.add(piece);
}

/// Along the line of the hit, so that where it lands decides where the halves go.
void cut_in_two(World& world, const Rock& rock, const Hit& hit) {
    const Vec2 point = 0.4f * space.field.delta(rock.body.position, hit.point);
    float side = 1;
    for (const Slice& half : cut(placed(rock.shape.outline, {}, rock.body.angle), point, hit.direction)) {
        Rock piece = new_rock(
            world,
            rock.kind == RockKind::magnetic || rock.kind == RockKind::charged ? RockKind::stone : rock.kind,
            rock.size - 1, rock.body.position + half.centre, {});
        // A half that would be a needle keeps the round outline that it was made with.
        if (const Shape shape{scaled(half.outline, world.radius(piece) * std::sqrt(pi / half.area))};
            shape.reach < 1.6f * world.radius(piece)) {
            piece.shape = shape;
            piece.body.angle = 0;
        }
        const float turn =
            hit.chain == no_entity ? world.rng.uniform(0.7f, 1.5f) : world.rng.uniform(0.3f, 0.9f);
        add_piece(world, rock, piece, rotated(hit.direction, direction(side * turn)), hit);
        side = -side;
    }
}

/// Small rocks of a `kind`, which fill a `fan` of this many radians.
void spray_pieces(World& world, const Rock& rock, const Hit& hit, RockKind kind, int count, float fan) {
    for (int i = 0; i < count; ++i) {
        const Vec2 dir = fanned(hit.direction, i, count, fan / static_cast<float>(count));
        add_piece(
            world, rock,
            new_rock(world, kind, small_rock, rock.body.position + dir * (0.6f * world.radius(rock)), {}),
            dir, hit);
    }
}

/// So that a chain does not end at the first small rock, one that is thrown leaves two chips, and one that is
/// hit leaves one.
void throw_off_chips(World& world, const Rock& rock, const Hit& hit) {
    const int count = rock.heat.thrown && !rock.heat.chip ? 2 : 1;
    if (rock.size != small_rock || (rock.hot() && !rock.heat.thrown) || heat_from(world, hit).left == 0) {
        return;
    }
    for (int i = 0; i < count; ++i) {
        Rock chip = new_rock(world, RockKind::stone, small_rock, rock.body.position, {});
        chip.shape = Shape{scaled(chip.shape.outline, 0.6f)};
        add_piece(world, rock, chip, fanned(hit.direction, i, count, 1.2f), hit);
    }
}

/// What a crystal or a charged rock lets loose as it breaks.
void discharge(World& world, const Rock& rock, Hit hit, Events& events) {
    hit.point = rock.body.position;
    if (rock.kind == RockKind::crystal && hit.chain != no_entity) {
        spray_shots(world, hit, rock.size * world.rules.whole<"crystal_shots">(),
                    {.kind = ShotKind::splinter}, rock.id);
    } else if (rock.kind == RockKind::charged) {
        hit.damage = world.rules.real<"piece_damage">();
        hit.ignores_armour = true;
        arc_lightning(world, hit, rock.size + world.rules.whole<"charged_arcs">(), rock.id, events,
                      world.rules.real<"charged_daze">());
    }
}

void fall_apart(World& world, Rock& rock, const Hit& hit, Events& events) {
    rock.gone = true;
    if (world.is_ship(rock.holder)) {
        start_wait(world, world.ships[rock.holder - 1], rock.claw);
    }
    rock.holder = no_entity;
    if (rock.kind == RockKind::explosive) {
        world.blasts.add({{hit.player, world.rules.real<"throw_damage">(), rock.body.position, hit.direction,
                           hit.chain, true},
                          world.rules.real<"blast_radius">(),
                          8});
    } else if (world.rivals) {
        // Rocks stay few, so it leaves no pieces.
    } else if (rock.size == small_rock || rock.kind == RockKind::iron || rock.kind == RockKind::comet) {
        drop_ore(world, rock.body.position, rock.body.velocity,
                 rock.worthless ? 0 : (rock.kind == RockKind::comet ? world.rules.whole<"comet_ore">() : 1));
        throw_off_chips(world, rock, hit);
    } else if (rock.kind == RockKind::ice) {
        spray_pieces(world, rock, hit, RockKind::ice,
                     std::max(2, world.rules.whole<"ice_shards">() - 2 * (large_rock - rock.size)),
                     world.rules.real<"shard_fan">());
    } else if (rock.kind == RockKind::rubble) {
        spray_pieces(world, rock, hit, RockKind::stone, rock.size + 1, tau);
    } else {
        cut_in_two(world, rock, hit);
    }
    discharge(world, rock, hit, events);
}

Event broken(const Rock& rock, EventKind kind, Vec2 point) {
    Event event = wreck_event(kind, rock.solid(), point);
    event.rock = rock.id;
    event.size = rock.size;
    event.variant = static_cast<int>(rock.kind);
    event.name = rock_names[rock.kind];
    return event;
}

void set_off(World& world, const Blast& blast, Events& events) {
    const Vec2 centre = blast.hit.point;
    add_minor(events, {.kind = event_kind::blast,
                       .position = centre,
                       .player = blast.hurts_ships ? std::nullopt : std::optional{blast.hit.player},
                       .radius = static_cast<int>(blast.radius)});
    const auto hit_on = [&](Vec2 position, float radius) {
        const Vec2 offset = world.offset(centre, position);
        Hit hit = blast.hit;
        hit.point = position;
        hit.direction = unit(offset);
        return glm::length(offset) < blast.radius + radius ? std::optional{hit} : std::nullopt;
    };
    // The pieces that it makes are added beyond these ends, so it does not break them again.
    for (Rock& rock : std::span{world.rocks.begin(), world.rocks.end()}) {
        if (const auto hit = hit_on(rock.body.position, world.radius(rock));
            hit && blast.hit.damage > 0 && rock.present() && !rock.hot() && rock.holder == no_entity) {
            strike_rock(world, rock, *hit, event_kind::rock_crash, events);
        }
    }
    for (Enemy& enemy : std::span{world.enemies.begin(), world.enemies.end()}) {
        if (const auto hit = hit_on(enemy.body.position, 0.7f * world.type(enemy).shape.reach);
            hit && blast.hit.damage > 0 && enemy.present()) {
            strike_enemy(world, enemy, *hit, events);
        }
    }
    for (Ship& ship : world.ships) {
        if (const auto hit = hit_on(ship.body.position, 0); hit && blast.hurts_ships) {
            hurt_ship(world, ship, hit->direction, blast.cause, events);
        }
    }
}

} // namespace

void strike_rock(World& world, Rock& rock, const Hit& hit, EventKind kind, Events& events) {
    const bool in_chain = hit.chain != no_entity;
    if (rock.kind == RockKind::iron && (!in_chain || ++rock.wear < world.rules.whole<"iron_hits">())) {
        if (in_chain) {
            rock.holder = no_entity;
            rock.heat = heat_from(world, hit);
            rock.body.velocity = hit.direction * world.rules.real<"piece_speed">();
        }
        add_minor(events, {.kind = event_kind::deflected, .position = hit.point});
        return;
    }
    if (rock.kind == RockKind::explosive && !in_chain) {
        if (rock.fuse == 0) {
            rock.fuse = world.rules.ticks<"fuse">();
            rock.lit_by = hit.player;
            events.add({.kind = event_kind::fuse_lit, .position = rock.body.position, .rock = rock.id});
        }
        return;
    }
    const int worth = rock.kind == RockKind::comet
                          ? world.rules.whole<"comet_points">()
                          : world.rules.rock_points[static_cast<std::size_t>(rock.size - 1)];
    Event event = broken(rock, in_chain ? event_kind::chain_link : kind, hit.point);
    award(world, hit, rock.worthless ? 0 : worth, true, event);
    add_minor(events, event);
    fall_apart(world, rock, hit, events);
}

void crumble(World& world, Rock& rock, Vec2 point, Vec2 dir, Events& events) {
    add_minor(events, broken(rock, event_kind::rock_crash, point));
    const std::uint8_t player =
        world.is_ship(rock.holder) ? world.ships[rock.holder - 1].player : rock.heat.player;
    fall_apart(world, rock, {.player = player, .point = point, .direction = dir, .chain = rock.heat.chain},
               events);
}

void set_off_blasts(World& world, Events& events) {
    for (Blast& blast : std::span{world.blasts.begin(), world.blasts.end()}) {
        if (--blast.delay == 0) {
            set_off(world, blast, events);
        }
    }
    world.blasts.remove_if([](const Blast& blast) { return blast.delay == 0; });
}

} // namespace kw::crossing
