#include "game/replay/parts.hpp"

#include "engine/core/error.hpp"
#include "engine/core/translation.hpp"
#include "engine/sim/script.hpp"

#include <zlib.h>

namespace kw {
namespace {

/// As in PNG, the odd bytes show up a transfer that mangled the top bit or the line endings.
constexpr std::string_view signature = "\x89KWR\r\n\x1a\n";

const Bytef* zlib_bytes(std::string_view bytes) {
    return reinterpret_cast<const Bytef*>(bytes.data());
}

std::uint32_t carry_checksum(std::uint32_t checksum, std::string_view bytes) {
    return static_cast<std::uint32_t>(crc32(checksum, zlib_bytes(bytes), static_cast<uInt>(bytes.size())));
}

std::string packed(std::string_view bytes) {
    uLongf size = compressBound(static_cast<uLong>(bytes.size()));
    std::string result(size, '\0');
    if (compress(reinterpret_cast<Bytef*>(result.data()), &size, zlib_bytes(bytes),
                 static_cast<uLong>(bytes.size())) != Z_OK) {
        throw Failure(tr("there is not enough memory to pack a replay"));
    }
    result.resize(size);
    return result;
}

std::string unpacked(std::string_view bytes, std::uint64_t expected) {
    std::string result(static_cast<std::size_t>(expected), '\0');
    auto size = static_cast<uLongf>(expected);
    const int status = uncompress(reinterpret_cast<Bytef*>(result.data()), &size, zlib_bytes(bytes),
                                  static_cast<uLong>(bytes.size()));
    check_intact(status == Z_OK && size == expected, untranslated("a part does not unpack"));
    return result;
}

} // namespace

void put_signature(std::string& out, int version, std::uint32_t& checksum) {
    const std::size_t start = out.size();
    out += signature;
    put_fixed(out, static_cast<std::uint64_t>(version), 2);
    checksum = carry_checksum(0, std::string_view{out}.substr(start));
}

void put_part(std::string& out, PartKind kind, std::string_view payload, bool pack, std::uint32_t& checksum) {
    const std::size_t start = out.size();
    const std::string packing = pack ? packed(payload) : std::string{};
    const std::string_view stored = pack ? packing : payload;
    put_fixed(out, static_cast<std::uint8_t>(kind), 1);
    put_fixed(out, stored.size(), 4);
    put_fixed(out, pack ? payload.size() : 0, 4);
    out += stored;
    checksum = carry_checksum(checksum, std::string_view{out}.substr(start));
    put_fixed(out, checksum, 4);
}

PartReader::PartReader(std::string_view file) : bytes_{file} {
    if (file.empty()) {
        // Translators: "it" is a replay's file.
        throw Failure(tr("it is empty"));
    }
    if (!signature.starts_with(file.substr(0, signature.size()))) {
        // Translators: "it" is a replay's file.
        throw Failure(tr("it is not a Kirkwood replay"));
    }
    bytes_.take(signature.size());
    version_ = static_cast<int>(bytes_.fixed(2));
    checksum_ = carry_checksum(0, file.substr(0, signature.size() + 2));
}

FilePart PartReader::next() {
    const std::string_view start = bytes_.rest;
    const auto kind = static_cast<PartKind>(bytes_.fixed(1));
    const std::uint64_t stored_size = bytes_.fixed(4);
    const std::uint64_t unpacked_size = bytes_.fixed(4);
    const std::string_view stored = bytes_.take(stored_size);
    checksum_ = carry_checksum(checksum_, start.substr(0, start.size() - bytes_.rest.size()));
    check_intact(bytes_.fixed(4) == checksum_, untranslated("a checksum is wrong"));
    unpacked_ += unpacked_size == 0 ? stored_size : unpacked_size;
    if (unpacked_ > largest_run_bytes) {
        // Translators: "it" is a replay's file.
        throw Failure(tr("it unpacks to more than the limit of {size} MiB", largest_run_bytes >> 20U));
    }
    return {kind, unpacked_size == 0 ? std::string{stored} : unpacked(stored, unpacked_size)};
}

} // namespace kw
