// Verifies replays with no SDL or GL, so that it builds for any machine that has a C++ compiler.
#include "game/replay/format.hpp"
#include "game/replay/playback.hpp"

#include <fmt/format.h>

#include <fstream>
#include <sstream>

int main(int argc, char** argv) {
    for (const char* const name : std::span{argv + 1, argv + argc}) {
        try {
            std::ostringstream bytes;
            bytes << std::ifstream{name, std::ios::binary}.rdbuf();
            const kw::Summary summary = kw::verify(kw::decode_replay(bytes.str()));
            fmt::print("{:016x} {} ticks of {}\n", summary.hash, summary.status.tick, summary.mode);
        } catch (const std::exception& error) {
            std::fprintf(stderr, "%s: %s\n", name, error.what());
            return 1;
        }
    }
    return argc > 1 ? 0 : 2;
}
