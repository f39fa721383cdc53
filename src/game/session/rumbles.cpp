#include "game/session/rumbles.hpp"

#include <algorithm>

namespace kw {

void add_rumbles(const Run& run, const Controls& controls, float setting,
                 Pool<Rumble, max_players>& rumbles) {
    for (const Event& event : run.events()) {
        const EventTraits& kind = event.kind.traits;
        const float strength =
            (kind.rumble + kind.rumble_per_size * static_cast<float>(event.size)) * setting;
        const auto pad = event.player ? controls.pad_of(*event.player) : std::nullopt;
        if (strength == 0 || !pad) {
            continue;
        }
        if (Rumble* known = std::ranges::find(rumbles, *pad, &Rumble::pad); known != rumbles.end()) {
            known->strength = std::max(known->strength, strength);
        } else {
            rumbles.add({*pad, strength});
        }
    }
}

} // namespace kw
