#include "engine/physics/shots.hpp"

namespace kw {

bool pull(Trigger& trigger, const Command& command, const Gun& gun, int shots_in_flight) {
    trigger.reload -= 1;
    trigger.pending = trigger.pending || command.pressed.has(Action::fire);
    if (trigger.reload > 0) {
        return false;
    }
    const bool wanted =
        trigger.pending || command.held.has(Action::fire) || command.held.has(Action::autofire);
    trigger.pending = false;
    if (!wanted || shots_in_flight >= gun.max_shots) {
        trigger.reload = 1; // Ready on the next tick, with no time banked.
        return false;
    }
    trigger.reload += gun.interval;
    return true;
}

Shot shot_from(const Body& ship, float nose, const Gun& gun, EntityId id,
               std::optional<std::uint8_t> player) {
    const Vec2 heading = direction(ship.angle);
    return {.id = id,
            .body = {.position = ship.position + heading * nose,
                     .velocity = ship.velocity + heading * gun.shot_speed},
            .life = gun.shot_life,
            .player = player};
}

Event fire_event(const Shot& shot, const Torus& field) {
    return {.kind = event_kind::fire,
            .position = field.wrap(shot.body.position),
            .velocity = shot.body.velocity,
            .player = shot.player};
}

} // namespace kw
