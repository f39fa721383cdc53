// The machine first hides behind gun pods, then sweeps beams, and at last opens and pulls everything in.
#include "modes/crossing/sim/bosses.hpp"

namespace kw::crossing {
namespace {

constexpr int pods = 4;

Vec2 pod_offset(const Enemy& boss, int slot) {
    return direction(boss.sweep + tau * static_cast<float>(slot) / pods) * 124.0f;
}

void pull_toward_jupiter(World& world) {
    const Vec2 pull{0, world.rules.real<"jupiter_pull">() * space.tick_seconds()};
    for (Ship& ship : world.ships) {
        ship.body.velocity += ship.alive ? pull : Vec2{};
    }
    for (Rock& rock : world.rocks) {
        rock.body.velocity += rock.present() && rock.holder == no_entity && rock.heat.left == 0
                                  ? pull * world.rules.real<"jupiter_rocks">()
                                  : Vec2{};
    }
}

void sweep_beams(const EnemyTurn& turn) {
    const int beams = turn.world.rules.whole<"machine_beams">();
    int count = 0;
    const auto span = [&](int beam) {
        return direction(turn.self.sweep + tau * static_cast<float>(beam) / static_cast<float>(beams)) *
               turn.world.rules.real<"beam_length">();
    };
    for (Laser& laser : turn.world.lasers) {
        if (laser.owner == turn.self.id) {
            move_laser(laser, turn.self.body.position, span(count++));
        }
    }
    for (int beam = 0; count == 0 && beam < beams; ++beam) {
        turn.world.lasers.add(turn.laser(span(beam), turn.world.rules.ticks<"fence_life">()));
    }
}

void act_as_machine(const EnemyTurn& turn) {
    Enemy& self = turn.self;
    if (turn.enters_phase(3)) {
        for (Laser& laser : turn.world.lasers) {
            laser.life = 0;
        }
        return;
    }
    pull_toward_jupiter(turn.world);
    const Rules& rules = turn.world.rules;
    turn.turn_sweep((self.phase == 1 ? rules.real<"beam_spin">() : rules.real<"pod_spin">()) *
                    turn.world.pressure.pace);
    turn.open(self.phase == 2, 2);
    self.body.spin = self.phase == 2 ? 1.4f : 0.25f;
    const Vec2 station =
        space.field.centre() + Vec2{230 * direction(static_cast<float>(self.age) / 500).y, 0};
    turn.fly(limited(station - self.body.position, turn.speed()));
    const bool strikes = turn.run_timers() == EnemyTurn::Cue::strike;
    if (self.phase == 0) {
        turn.rebuild_parts(pods, self.age == 1 ? pods : (strikes && turn.world.rng.coin() ? 1 : 0));
    } else if (self.phase == 1) {
        sweep_beams(turn);
    } else {
        turn.attract(rules.real<"well_pull">(), rules.real<"well_reach">());
    }
    if (strikes && self.phase < 2) {
        turn.shoot(turn.lead(), rules.whole<"machine_shots">(), turn.type().fan);
    } else if (strikes) {
        turn.shoot_all_round(turn.lead());
        turn.launch();
    }
}

} // namespace

extern const Attack machine_attack{.act = act_as_machine,
                                   .needs = untranslated("rest part launches launch_from"),
                                   .pulls_from_phase = 2,
                                   .part_offset = pod_offset};

} // namespace kw::crossing
