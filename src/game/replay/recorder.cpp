#include "game/replay/recorder.hpp"

#include "engine/sim/script.hpp"

namespace kw {

Recorder::Recorder(Replay so_far) : replay_(std::move(so_far)), writer_(replay_.setup.players) {
    // Hours of play, so that recording allocates nothing in an ordinary game.
    replay_.tape.reserve(replay_.tape.size() + (std::size_t{4} << 20U));
    replay_.hashes.reserve(std::size_t{longest_run_hours} * 3600);
}

void Recorder::record(const Run& run, const Commands& commands) {
    writer_.add(commands, replay_.tape);
    if (run.status().tick % replay_.setup.mode->ticks_per_second == 0) {
        replay_.hashes.push_back(static_cast<std::uint32_t>(run.summary().hash));
    }
}

const Replay& Recorder::replay(const Run& run) {
    writer_.flush(replay_.tape);
    replay_.assists = run.assists();
    replay_.ending = run.summary();
    if (run.setup().mode->versus) {
        replay_.standing = run.simulation().results(run.status()).standing.value_or(Standing{});
    }
    return replay_;
}

const Replay& Recorder::compact_replay(const Run& run) {
    const std::string cut_up = replay(run).tape;
    TapeReader reader{cut_up, replay_.setup.players};
    replay_.tape.clear();
    for (std::uint64_t ticks = TapeReader{reader}.skip_to_end(); ticks > 0; --ticks) {
        writer_.add(reader.next(), replay_.tape);
    }
    return replay(run);
}

} // namespace kw
