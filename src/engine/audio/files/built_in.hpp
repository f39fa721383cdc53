#pragma once

#include "engine/audio/library.hpp"
#include "engine/core/embedded.hpp"

namespace kw {

/// From the files of assets/sounds and assets/music. The sounds are not yet made.
SoundLibrary read_sounds(const Sources& files);

inline SoundLibrary built_in_sounds() {
    return read_sounds(embedded_in({"assets/sounds/", "assets/music/"}));
}

} // namespace kw
