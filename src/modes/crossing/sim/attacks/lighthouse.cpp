// The lighthouse sweeps the field with beams that flash on and off. Rocks cast shadows, and a player's rock
// that a beam touches is lit, and hits twice as hard.
#include "modes/crossing/sim/bosses.hpp"

namespace kw::crossing {
namespace {

/// A beam stops at the edge of the field, so that none comes from behind.
float length_to_edge(Vec2 from, Vec2 dir, float longest) {
    for (const int axis : {0, 1}) {
        const float room = dir[axis] > 0 ? space.field.size[axis] - from[axis] : from[axis];
        if (std::abs(dir[axis]) * longest > room) {
            longest = room / std::abs(dir[axis]);
        }
    }
    return std::max(1.0f, longest);
}

void light_rock(const EnemyTurn& turn, Rock& rock) {
    if (!rock.lit && (rock.hot() || turn.world.is_ship(rock.holder))) {
        rock.lit = true;
        rock.heat.damage *= 2;
        add_minor(turn.events,
                  {.kind = event_kind::rock_lit, .position = rock.body.position, .rock = rock.id});
    }
}

void shine(const EnemyTurn& turn, Laser& beam, Vec2 dir) {
    const Vec2 lamp = turn.self.body.position;
    const float full = length_to_edge(lamp, dir, turn.world.rules.real<"lighthouse_beam">());
    float length = full;
    Rock* shade = nullptr;
    for (Rock& rock : turn.world.rocks) {
        const Vec2 offset = rock.body.position - lamp;
        const float along = glm::dot(offset, dir);
        if (rock.present() && along > 1 && along < length &&
            std::abs(cross(offset, dir)) < turn.world.radius(rock)) {
            length = along;
            shade = &rock;
        }
    }
    move_laser(beam, lamp, dir * length);
    beam.shadow = full - length;
    if (shade != nullptr && beam.warning == 0) {
        light_rock(turn, *shade);
    }
}

/// It has one beam for each phase. When they go out, the next ones begin their warning.
void flash_beams(const EnemyTurn& turn) {
    const Enemy& lamp = turn.self;
    const int beams = lamp.phase + 1;
    const auto way = [&](int beam) { return direction(lamp.sweep + tau * fraction(beam, beams)); };
    if (std::ranges::count(turn.world.lasers, lamp.id, &Laser::owner) == 0) {
        for (int beam = 0; beam < beams; ++beam) {
            turn.world.lasers.add(turn.laser(way(beam), turn.world.rules.ticks<"lighthouse_flash">()));
        }
    }
    int count = 0;
    for (Laser& laser : turn.world.lasers) {
        if (laser.owner == lamp.id) {
            shine(turn, laser, way(count++));
        }
    }
}

void act_as_lighthouse(const EnemyTurn& turn) {
    Enemy& lamp = turn.self;
    if (turn.enters_phase(3)) {
        for (Laser& laser : turn.world.lasers) {
            laser.life = laser.owner == lamp.id ? 0 : laser.life;
        }
        return;
    }
    const auto age = static_cast<float>(lamp.age);
    const Vec2 station{space.field.centre().x + 240 * direction(age / 900).y, turn.type().home[1]};
    turn.fly(limited(station - lamp.body.position, turn.speed()));
    turn.face(direction(pointing_up + 0.07f * direction(age / 170).y), 1);
    turn.turn_sweep(turn.world.rules.real<"lighthouse_sweep">() * turn.world.pressure.pace *
                    (lamp.phase == 1 ? -1.0f : 1.0f));
    flash_beams(turn);
    if (turn.run_timers() == EnemyTurn::Cue::strike) {
        turn.shoot(turn.lead(), turn.type().volley, turn.type().fan);
    }
}

} // namespace

extern const Attack lighthouse_attack{.act = act_as_lighthouse, .needs = untranslated("speed rest home")};

} // namespace kw::crossing
