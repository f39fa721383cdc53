#include "game/replay/bytes.hpp"

#include "engine/core/error.hpp"

#include <fmt/format.h>

namespace kw {

void put_fixed(std::string& out, std::uint64_t value, std::size_t bytes) {
    for (std::size_t i = 0; i < bytes; ++i, value >>= 8U) {
        out += static_cast<char>(value & 0xffU);
    }
}

void put_varint(std::string& out, std::uint64_t value) {
    for (; value >= 0x80; value >>= 7U) {
        out += static_cast<char>((value & 0x7fU) | 0x80U);
    }
    out += static_cast<char>(value);
}

void put_text(std::string& out, std::string_view text) {
    put_varint(out, text.size());
    out += text;
}

void check_intact(bool is_intact, std::string_view fault) {
    if (!is_intact) {
        // Translators: "it" is a replay's file. This is the {cause} of "cannot play {file}: {cause}".
        throw Failure(tr("it is damaged: {fault}", fault));
    }
}

std::string_view ByteReader::take(std::uint64_t count) {
    if (count > rest.size()) {
        // Translators: "it" is a replay's file.
        throw Failure(tr("it is cut short"));
    }
    const std::string_view taken = rest.substr(0, static_cast<std::size_t>(count));
    rest.remove_prefix(taken.size());
    return taken;
}

std::uint64_t ByteReader::fixed(std::size_t bytes) {
    std::uint64_t value = 0;
    unsigned shift = 0;
    for (const char byte : take(bytes)) {
        value |= std::uint64_t{static_cast<unsigned char>(byte)} << shift;
        shift += 8;
    }
    return value;
}

std::uint64_t ByteReader::varint(std::uint64_t most, std::string_view what) {
    std::uint64_t value = 0;
    for (unsigned shift = 0; shift < 63; shift += 7) {
        const std::uint64_t byte = fixed(1);
        value |= (byte & 0x7fU) << shift;
        if (byte < 0x80 && value <= most) {
            return value;
        }
        if (byte < 0x80) {
            break;
        }
    }
    throw Failure(
        tr("it is damaged: {fault}", fmt::format(untranslated("{} is over the limit of {}"), what, most)));
}

} // namespace kw
