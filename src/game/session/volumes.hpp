#pragma once

#include "engine/audio/soundtrack.hpp"
#include "game/store/settings.hpp"

namespace kw {

/// The same sound, as loud as the player wants each kind of it.
Soundtrack with_volumes(Soundtrack sound, const Settings& settings);

} // namespace kw
