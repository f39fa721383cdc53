#include "game/replay/parts.hpp"

#include "engine/core/error.hpp"
#include "engine/core/translation.hpp"
#include "engine/sim/script.hpp"
#include "game/replay/packing.hpp"

namespace kw {
namespace {

/// As in PNG, the odd bytes show up a transfer that mangled the top bit or the line endings.
constexpr std::string_view signature = "\x89KWR\r\n\x1a\n";

} // namespace

void put_signature(std::string& out, int version, std::uint32_t& checksum) {
    const std::size_t start = out.size();
    out += signature;
    put_fixed(out, static_cast<std::uint64_t>(version), 2);
    checksum = checksum_of(std::string_view{out}.substr(start));
}

void put_part(std::string& out, PartKind kind, std::string_view payload, bool pack, std::uint32_t& checksum) {
    const std::size_t start = out.size();
    const std::string packing = pack ? packed(payload) : std::string{};
    const std::string_view stored = pack ? packing : payload;
    put_fixed(out, static_cast<std::uint8_t>(kind), 1);
    put_fixed(out, stored.size(), 4);
    put_fixed(out, pack ? payload.size() : 0, 4);
    out += stored;
    checksum = checksum_of(std::string_view{out}.substr(start), checksum);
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
    checksum_ = checksum_of(file.substr(0, signature.size() + 2));
}

FilePart PartReader::next() {
    const std::string_view start = bytes_.rest;
    const auto kind = static_cast<PartKind>(bytes_.fixed(1));
    const std::uint64_t stored_size = bytes_.fixed(4);
    const std::uint64_t unpacked_size = bytes_.fixed(4);
    const std::string_view stored = bytes_.take(stored_size);
    checksum_ = checksum_of(start.substr(0, start.size() - bytes_.rest.size()), checksum_);
    check_intact(bytes_.fixed(4) == checksum_, untranslated("a checksum is wrong"));
    unpacked_ += unpacked_size == 0 ? stored_size : unpacked_size;
    if (unpacked_ > largest_run_bytes) {
        // Translators: "it" is a replay's file.
        throw Failure(tr("it unpacks to more than the limit of {size} MiB", largest_run_bytes >> 20U));
    }
    if (unpacked_size == 0) {
        return {kind, std::string{stored}};
    }
    std::optional<std::string> payload = unpacked(stored, static_cast<std::size_t>(unpacked_size));
    check_intact(payload.has_value(), untranslated("a part does not unpack"));
    return {kind, std::move(payload).value_or("")};
}

} // namespace kw
