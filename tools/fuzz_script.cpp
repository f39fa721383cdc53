#include "engine/core/error.hpp"
#include "engine/core/unicode.hpp"
#include "engine/sim/script.hpp"
#include "game/replay/tape.hpp"

#include <algorithm>
#include <cstdlib>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name for it.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    std::vector<kw::Commands> commands;
    try {
        const kw::Script script{kw::decode_text({data, size}), "fuzz", {.players = kw::max_players}};
        for (int tick = 0; tick <= std::min(script.ticks(), 100); ++tick) {
            commands.push_back(script.at(tick));
        }
    } catch (const kw::Failure& failure) {
        if (std::string_view{failure.what()}.find('\n') != std::string_view::npos) {
            std::abort(); // A refusal is one line.
        }
    }

    // Whatever a script can say, a replay can hold.
    std::string tape;
    kw::TapeWriter writer{kw::max_players};
    for (const kw::Commands& each : commands) {
        writer.add(each, tape);
    }
    writer.flush(tape);
    kw::TapeReader reader{tape, kw::max_players};
    if (!std::ranges::all_of(commands, [&](const kw::Commands& each) { return reader.next() == each; })) {
        std::abort();
    }
    return 0;
}
