// The attacks that take only a few lines. Each of the others has a file in attacks/.
#include "modes/crossing/sim/attack.hpp"

namespace kw::crossing {
namespace {

using Cue = EnemyTurn::Cue;

void shoot_volleys(const EnemyTurn& turn) {
    const EnemyType& type = turn.type();
    turn.move();
    if (turn.self.hull > 0 && turn.run_timers() == Cue::strike) {
        const bool in_full = turn.world.pressure.depth >= static_cast<float>(type.volley_region - 1);
        turn.shoot(turn.lead(), in_full ? type.volley : 1, type.fan);
    }
}

/// It stops, shows a line, and fires along it.
void snipe(const EnemyTurn& turn) {
    if (turn.run_timers() == Cue::strike) {
        turn.shoot(turn.self.aim, turn.type().volley, turn.type().fan);
    }
    if (turn.self.warning > 0) {
        turn.face(turn.self.aim, 10);
        turn.self.body.velocity = {};
    } else {
        turn.move();
    }
}

void launch_enemies(const EnemyTurn& turn) {
    turn.move();
    if (turn.run_timers() == Cue::strike) {
        turn.launch();
    }
}

/// It warns when a ship comes within its reach, and then blows up.
void explode(const EnemyTurn& turn) {
    Enemy& self = turn.self;
    const float reach = turn.type().reach;
    turn.move();
    self.body.spin = self.warning > 0 ? 12 : self.body.spin;
    if ((self.warning > 0 || glm::length(turn.to_ship) < reach) && turn.run_timers() == Cue::strike) {
        self.hull = 0;
        turn.world.blasts.add({{.damage = 0, .point = self.body.position}, reach, 1, true, turn.type().name});
    }
}

void pull_everything(const EnemyTurn& turn) {
    turn.move();
    turn.attract(turn.type().pull * turn.world.pressure.pace, turn.type().reach);
}

const Attack shoot_attack{shoot_volleys, "rest"};
const Attack snipe_attack{snipe, untranslated("rest shot_speed"), Warning::shot};
const Attack charge_attack{[](const EnemyTurn& turn) { turn.charge(); }, untranslated("rest dash"),
                           Warning::charge};
const Attack launch_attack{launch_enemies, untranslated("rest launches launch_from")};
const Attack explode_attack{
    .act = explode, .needs = "reach", .warning = Warning::blast, .crushed_into = RockKind::explosive};
const Attack pull_attack{.act = pull_everything, .needs = untranslated("pull reach"), .pulls_from_phase = 0};
const Attack steal_attack{[](const EnemyTurn& turn) { turn.fetch_and_throw(true); },
                          untranslated("speed agility rest reach"), Warning::rock};

} // namespace

const Attack no_attack{[](const EnemyTurn& turn) { turn.move(); }};

std::vector<NamedAttack> stock_attacks() {
    return {{"none", &no_attack},       {"shoot", &shoot_attack},   {"snipe", &snipe_attack},
            {"charge", &charge_attack}, {"launch", &launch_attack}, {"explode", &explode_attack},
            {"pull", &pull_attack},     {"steal", &steal_attack}};
}

} // namespace kw::crossing
