// The centaur is an archer, whose arrows are comets. One that is caught or batted comes back far harder, and
// a heavy hit while it draws spoils the shot. In its last phase the bow breaks, and it charges.
#include "engine/core/find.hpp"
#include "modes/crossing/sim/bosses.hpp"

namespace kw::crossing {
namespace {

constexpr int galloping_phase = 2;

void drop_arrow(World& world, Enemy& centaur) {
    if (Rock* const arrow = find_row(world.rocks, centaur.id, &Rock::holder)) {
        arrow->holder = no_entity;
        arrow->body.velocity = direction(centaur.body.angle) * world.rules.real<"cold_speed">();
    }
    centaur.load = 0;
}

void spoil_shot(World& world, Enemy& centaur, Events& events) {
    drop_arrow(world, centaur);
    stagger(world, centaur, world.rules.ticks<"centaur_stumble">(), events);
    // It takes the next arrow at once, so that throws cannot keep it from ever shooting.
    centaur.rest = 1;
}

Vec2 arrow_place(const EnemyTurn& turn) {
    const Enemy& self = turn.self;
    return self.body.position +
           direction(self.body.angle) * (turn.type().shape.reach + 60 - 40 * self.opening);
}

void nock_arrow(const EnemyTurn& turn) {
    Rock arrow = new_rock(turn.world, turn.type().rock, medium_rock, arrow_place(turn), {});
    arrow.holder = turn.self.id;
    arrow.worthless = true;
    arrow.harmless = turn.world.rules.ticks<"warning">();
    turn.self.load = turn.world.rocks.add(arrow) ? 1 : 0;
}

void loose_arrow(const EnemyTurn& turn, Rock& arrow) {
    arrow.holder = no_entity;
    arrow.heat = {.left = turn.world.rules.ticks<"centaur_flight">()};
    arrow.body.velocity = turn.self.aim * (turn.type().shot_speed * turn.world.pressure.pace);
    turn.self.load = 0;
}

void shoot_arrows(const EnemyTurn& turn) {
    Enemy& self = turn.self;
    if (self.load == 0 && turn.is_about_to_attack(turn.world.rules.ticks<"centaur_draw">())) {
        nock_arrow(turn);
    }
    Rock* const arrow = find_row(turn.world.rocks, self.id, &Rock::holder);
    if (arrow == nullptr && self.load > 0) {
        // The arrow has been broken on the string.
        spoil_shot(turn.world, self, turn.events);
        return;
    }
    turn.open(arrow != nullptr, arrow != nullptr ? 1 : 0.25f);
    turn.face(self.warning > 0 ? self.aim : turn.to_ship, turn.type().agility);
    if (self.warning > 0) {
        turn.fly({}, 0.2f);
    } else {
        turn.circle(turn.type().distance);
    }
    if (arrow != nullptr) {
        carry(arrow->body, arrow_place(turn), self.body.angle);
    }
    if (turn.run_timers() == EnemyTurn::Cue::strike) {
        turn.shoot(self.aim, turn.type().volley, turn.type().fan);
        if (arrow != nullptr) {
            loose_arrow(turn, *arrow);
        }
    }
}

void act_as_centaur(const EnemyTurn& turn) {
    Enemy& self = turn.self;
    if (turn.enters_phase(3) && self.phase == galloping_phase) {
        spoil_shot(turn.world, self, turn.events);
    }
    if (self.stunned > 0) {
        self.body.spin = 0;
        turn.open(false, 0.5f);
        turn.fly({});
    } else if (self.phase < galloping_phase) {
        shoot_arrows(turn);
    } else if (turn.charge(0)) {
        const int shots = turn.world.rules.whole<"centaur_stamp">();
        turn.shoot(self.aim, shots, tau / static_cast<float>(shots));
    }
}

float spoil_by_heavy_hit(World& world, Enemy& centaur, const Enemy& struck, const Hit& /*hit*/,
                         Events& events) {
    if (struck.id == centaur.id && centaur.load > 0) {
        spoil_shot(world, centaur, events);
    }
    return 1;
}

} // namespace

extern const Attack centaur_attack{.act = act_as_centaur,
                                   .needs = untranslated("speed agility rest dash shot_speed"),
                                   .warning = Warning::shot,
                                   .charges_from_phase = galloping_phase,
                                   .answer_heavy_hit = spoil_by_heavy_hit};

} // namespace kw::crossing
