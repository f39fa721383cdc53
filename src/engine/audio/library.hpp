#pragma once

#include "engine/audio/track.hpp"

namespace kw {

/// All that the mixer can play. A track's drums point at the sounds, so it can be moved but not copied.
struct SoundLibrary {
    SoundLibrary() = default;
    SoundLibrary(SoundLibrary&&) = default;
    SoundLibrary& operator=(SoundLibrary&&) = default;

    std::vector<Sound> sounds;
    std::vector<Track> tracks;
};

} // namespace kw
