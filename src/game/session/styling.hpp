#pragma once

#include "engine/input/controls.hpp"
#include "game/store/settings.hpp"

namespace kw {

/// The look of config.hpp with the player's choices applied.
Look styled(Look look, const Settings& settings);

Handling handling_of(const Settings& settings);

} // namespace kw
