// The fortress fires from inside two rings of plates, which turn opposite ways. Each ring has a gap.
#include "modes/crossing/sim/attack.hpp"

namespace kw::crossing {
namespace {

constexpr int inner_plates = 5;
constexpr int outer_plates = 8;

Vec2 plate_offset(const Enemy& boss, int slot) {
    // Each ring has one place more than it has plates.
    return slot < inner_plates
               ? direction(boss.sweep * 2 + tau * static_cast<float>(slot) / (inner_plates + 1)) * 88.0f
               : direction(-boss.sweep + tau * static_cast<float>(slot - inner_plates) / (outer_plates + 1)) *
                     134.0f;
}

void act_as_fortress(const EnemyTurn& turn) {
    Enemy& self = turn.self;
    const Rules& rules = turn.world.rules;
    constexpr int plates = inner_plates + outer_plates;
    const bool fresh = turn.enters_phase(3) || self.age == 1;
    // A plate's rest is the time that it takes to rebuild.
    const int rebuilding =
        std::max(1, space.ticks(turn.world.type(turn.type().part.value_or(self.kind)).rest));
    turn.rebuild_parts(plates, fresh ? plates : (self.age % rebuilding == 0 ? 1 : 0));
    turn.turn_sweep(rules.real<"plate_spin">() +
                    rules.real<"plate_spin_gain">() * static_cast<float>(self.phase));
    turn.face(turn.to_ship, 2);
    turn.move();
    if (turn.run_timers() == EnemyTurn::Cue::strike) {
        turn.shoot(turn.lead(), turn.type().volley + self.phase, turn.type().fan);
    }
}

} // namespace

extern const Attack fortress_attack{
    .act = act_as_fortress, .needs = untranslated("rest part"), .part_offset = plate_offset};

} // namespace kw::crossing
