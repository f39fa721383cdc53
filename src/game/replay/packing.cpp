#include "game/replay/packing.hpp"

#include <zlib.h>

#include <new>

namespace kw {

std::uint32_t checksum_of(std::string_view bytes, std::uint32_t carried) {
    return static_cast<std::uint32_t>(
        crc32(carried, reinterpret_cast<const Bytef*>(bytes.data()), static_cast<uInt>(bytes.size())));
}

std::string packed(std::string_view bytes) {
    uLongf size = compressBound(static_cast<uLong>(bytes.size()));
    std::string stream(size, '\0');
    if (compress(reinterpret_cast<Bytef*>(stream.data()), &size, reinterpret_cast<const Bytef*>(bytes.data()),
                 static_cast<uLong>(bytes.size())) != Z_OK) {
        throw std::bad_alloc{};
    }
    stream.resize(size);
    return stream;
}

std::optional<std::string> unpacked(std::string_view stream, std::size_t size) {
    std::string bytes(size, '\0');
    auto written = static_cast<uLongf>(size);
    const int status =
        uncompress(reinterpret_cast<Bytef*>(bytes.data()), &written,
                   reinterpret_cast<const Bytef*>(stream.data()), static_cast<uLong>(stream.size()));
    if (status != Z_OK || written != size) {
        return std::nullopt;
    }
    return bytes;
}

} // namespace kw
