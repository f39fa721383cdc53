#include "game/replay/format.hpp"
#include "game/replay/playback.hpp"

#include <zlib.h>

namespace {

/// Makes every checksum right, as a forger would. Otherwise no mutation would get past the first.
void reseal(std::string& file) {
    constexpr std::size_t frame_bytes = 9;
    uLong checksum = 0;
    std::size_t summed = 0;
    for (std::size_t part = 10; part + frame_bytes <= file.size(); part = summed) {
        const std::size_t end =
            part + frame_bytes + kw::ByteReader{std::string_view{file}.substr(part + 1)}.fixed(4);
        if (end + 4 > file.size()) {
            return;
        }
        checksum = crc32(checksum, reinterpret_cast<const Bytef*>(file.data() + summed),
                         static_cast<uInt>(end - summed));
        std::string seal;
        kw::put_fixed(seal, checksum, 4);
        file.replace(end, 4, seal);
        summed = end + 4;
    }
}

template <class Decoder>
void try_to_play(Decoder decode, std::string_view file) {
    try {
        const kw::Replay replay = decode(file);
        kw::Run run{replay.setup};
        kw::play_through(replay, run, 150, [] {});
    } catch (const kw::Failure&) {
        return; // A refusal is right. Any other exception, crash or hang is a fault.
    }
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name for it.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    std::string file{data, size};
    reseal(file);
    try_to_play(kw::decode_replay, file);
    try_to_play(kw::decode_journal, file);
    return 0;
}
