#include "game/store/wav.hpp"

namespace kw {
namespace {

template <class Number>
void put_little_endian(std::string& bytes, Number number) {
    for (unsigned byte = 0; byte < sizeof number; ++byte) {
        bytes += static_cast<char>(static_cast<std::uint32_t>(number) >> (8 * byte));
    }
}

} // namespace

std::string wav_header(std::uint32_t sample_count) {
    constexpr std::uint16_t sample_bytes = sizeof(PcmSample);
    std::string bytes = "RIFF";
    put_little_endian<std::uint32_t>(bytes, 36 + sample_count * sample_bytes);
    bytes += "WAVEfmt ";
    put_little_endian<std::uint32_t>(bytes, 16); // The length of what follows,
    put_little_endian<std::uint16_t>(bytes, 1);  // whole numbers,
    put_little_endian<std::uint16_t>(bytes, 2);  // and channels.
    put_little_endian<std::uint32_t>(bytes, sample_rate);
    put_little_endian<std::uint32_t>(bytes, sample_rate * sample_bytes);
    put_little_endian<std::uint16_t>(bytes, sample_bytes);
    put_little_endian<std::uint16_t>(bytes, 16); // Bits.
    bytes += "data";
    put_little_endian<std::uint32_t>(bytes, sample_count * sample_bytes);
    return bytes;
}

std::string wav_samples(std::span<const PcmSample> samples) {
    std::string bytes;
    for (const auto [left, right] : samples) {
        put_little_endian(bytes, left);
        put_little_endian(bytes, right);
    }
    return bytes;
}

} // namespace kw
