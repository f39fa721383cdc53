// What moves and sounds on every tick, whatever the events: the camera, the backdrop, smoke and exhaust.
#include "engine/draw/presets.hpp"
#include "modes/expedition/view/draw.hpp"

namespace kw::expedition {

namespace {

/// The smoke of burning enemies, and the smoke and alarm of a failing ship.
void present_damage(const World& world, Presentation& presentation) {
    const auto smoulder = [&](const Body& body) {
        presentation.effects.emit(
            presets::embers,
            {.position = body.position, .angle = -pi / 2, .amount = 0.3f, .ink = Ink::flame});
    };
    for (const Enemy& enemy : world.enemies) {
        if (enemy.burning > 0) {
            smoulder(enemy.body);
        }
    }
    if (is_failing(world) && !world.over()) {
        smoulder(world.ship.body);
        if (world.tick % ((world.fight.on ? 1 : 3) * space.ticks_per_second) == 0) {
            presentation.sound.play({"failing", 0, 1, Bus::heartbeat});
        }
    }
}

/// The camera is close on the ship and ahead of its aim; in a fight, far enough back to show nearly the whole
/// chamber. It stays in the middle of a boss's room, which then lies between the HUD's plates.
void point_camera(const World& world, Presentation& presentation) {
    const Body& ship = world.ship.body;
    const bool wide = world.fight.on || world.won;
    const Vec2 lead = direction(ship.angle) * (wide ? 22.0f : 55.0f);
    const Vec2 middle = centre_of(world.chamber().middle);
    const Vec2 followed = (wide ? glm::mix(middle, ship.position, 0.18f) : ship.position) + lead;
    if (auto& camera = presentation.effects.camera) {
        camera->follow(is_in_boss_room(world) ? middle : followed, 0.04f, wide ? 790 : 620, 0.025f);
    }
}

void stir_backdrop(const World& world, Effects& effects) {
    effects.backdrop.show(region_look(world).theme, 33);
    effects.backdrop.stir(world.ship.body.position, 55, world.ship.body.velocity);
    for (const Projectile& shot : world.shots) {
        effects.backdrop.stir(shot.body.position, 42, limited(shot.body.velocity, 900));
    }
    effects.ribbons[0].extend(world.ship.alive() ? world.ship.body.moved : Vec2{});
    effects.bounce_sparks([&](Vec2 from, Vec2 move) {
        const auto hit =
            world.sector.tiles.roomy(tile_at(from)) ? std::nullopt : hit_wall(world.sector, from, move, 1);
        return hit ? std::optional{hit->normal} : std::nullopt;
    });
}

} // namespace

void present(const World& world, const Events& events, Presentation& presentation) {
    presentation.sound.headroom =
        1 / (1 + (world.rules.more_upgrades
                      ? 0.04f * static_cast<float>(std::min<std::size_t>(world.ship.upgrades.size(), 16))
                      : 0));
    present_events(world, events, presentation);
    present_bosses(world, events, presentation);
    present_ending(world, presentation);
    follow_with_music(world, presentation);
    if (is_seen_from_outside(world)) {
        return;
    }
    present_damage(world, presentation);
    point_camera(world, presentation);
    stir_backdrop(world, presentation.effects);

    const Ship& ship = world.ship;
    if (ship.alive() && ship.steering != Vec2{}) {
        presentation.effects.emit(presets::embers,
                                  {ship.body.position - ship.steering * 10.0f, ship.body.velocity,
                                   angle_of(-ship.steering), 0.4f, Ink::ship});
        presentation.sound.hold(presentation.cue_at("thrust", ship.body.position, 0.3f));
    }
    for (const Projectile& shot : world.hostile_shots) {
        if (shot.ammo.tracer == Tracer::rocket) {
            presentation.effects.emit(
                presets::embers,
                {.position = shot.body.position, .angle = angle_of(-shot.body.velocity), .amount = 0.3f});
        }
    }
}

Feedback feedback_of(const World& world, const Presentation& /*presentation*/) {
    Feedback feedback{.shows_text = shows_cards(world) || shows_lesson(world)};
    Actions& not_ready = feedback.not_ready[the_player];
    // The lesson in moving is to follow the map, which a sealed chamber does not allow.
    not_ready.add(world.fight.on ? Action::left : Action::fire);
    if (!world.fight.on || world.level == 1) {
        not_ready.add(Action::dash);
        not_ready.add(Action::parry);
    }
    if (world.ship.guns.size() < 2) {
        not_ready.add(Action::swap);
    }
    for (const Enemy& enemy : world.enemies) {
        if (enemy.present()) {
            feedback.targets.add(enemy.body.position - world.ship.body.position);
        }
    }
    return feedback;
}

} // namespace kw::expedition
