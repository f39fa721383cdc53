// Which controls a player is told about, in play and on the help page.
#pragma once

#include "engine/draw/font.hpp"
#include "game/ui/prompts.hpp"
#include "modes/mode.hpp"

namespace kw {

struct Hint {
    Action action = Action::left; ///< Using this shows that the hint was taken.
    Role role = Role::left;
    std::string_view words{}; ///< Already translated.
};

/// Steering, and the ship's own actions.
Pool<Hint, 16> hints_for(const ShipControls& ship);

/// What to press. `Role::left` stands for all of turning or moving, and `Role::aim_left` for aiming.
Label controls_for(const ShipControls& ship, Role role, Scheme scheme, const Bindings& bindings,
                   const Prompts& prompts, Device device, std::optional<PadId> own_pad = {});

} // namespace kw
