// zlib's checksum and compression, for bytes that are kept in strings.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace kw {

/// The CRC-32 of these bytes, after those whose checksum is `carried`.
std::uint32_t checksum_of(std::string_view bytes, std::uint32_t carried = 0);

/// The bytes as one zlib stream. Throws std::bad_alloc if zlib has no memory.
std::string packed(std::string_view bytes);

/// Nothing, unless `stream` unpacks to exactly `size` bytes. The caller has checked `size` against a limit.
std::optional<std::string> unpacked(std::string_view stream, std::size_t size);

} // namespace kw
