#include "game/replay/replay.hpp"

#include "game/replay/tape.hpp"

namespace kw {

bool contains(const Replay& whole, const Replay& part) {
    const auto identity = [](const Setup& setup) {
        const SharedStage stage = setup.played_stage();
        return std::tuple{setup.mode->name, setup.rules,         setup.seed,
                          setup.players,    setup.fingerprint(), stage ? digest_of(*stage) : 0};
    };
    if (identity(whole.setup) != identity(part.setup) || whole.ticks() < part.ticks()) {
        return false;
    }
    // The same commands can be packed in different ways, so they are compared tick by tick.
    TapeReader longer{whole.tape, whole.setup.players};
    TapeReader shorter{part.tape, part.setup.players};
    for (int tick = 0; tick < part.ticks(); ++tick) {
        if (longer.next() != shorter.next()) {
            return false;
        }
    }
    return true;
}

} // namespace kw
