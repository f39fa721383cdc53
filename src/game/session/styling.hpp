#pragma once

#include "game/store/settings.hpp"

namespace kw {

/// The look of config.hpp with the player's choices applied.
Look styled(Look look, const Settings& settings);

} // namespace kw
