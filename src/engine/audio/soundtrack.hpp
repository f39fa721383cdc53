#pragma once

#include "engine/core/pool.hpp"

#include <cstdint>
#include <string_view>

namespace kw {

/// Each has a volume of its own.
enum class Bus : std::uint8_t { effects, heartbeat };

struct Cue {
    std::string_view sound{}; ///< The name of a recipe.
    float pan = 0;            ///< From -1, left, to 1.
    float volume = 1;
    Bus bus = Bus::effects;
};

/// What should be heard, as plain data. The game writes it, and the speaker plays it.
struct Soundtrack {
    Pool<Cue, 32> cues; ///< To be started once.
    Pool<Cue, 4> loops; ///< To be heard for as long as they are listed.

    /// The same sound started twice at once would only be louder, so the second is dropped.
    void play(const Cue& cue) { add_once(cues, cue); }
    void hold(const Cue& cue) { add_once(loops, cue); }

private:
    template <std::size_t Capacity>
    static void add_once(Pool<Cue, Capacity>& pool, const Cue& cue) {
        if (std::ranges::find(pool, cue.sound, &Cue::sound) == pool.end()) {
            pool.add(cue);
        }
    }
};

} // namespace kw
