#pragma once

#include "engine/audio/library.hpp"

namespace kw {

/// Every file of assets/sounds and assets/music. The sounds are not yet made.
SoundLibrary built_in_sounds();

} // namespace kw
