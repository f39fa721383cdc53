#include "app/desktop/png.hpp"

#include "engine/core/error.hpp"

#include <png.h>

namespace kw {

std::string encode_png(const Image& image) {
    png_image header{};
    header.version = PNG_IMAGE_VERSION;
    header.width = static_cast<png_uint_32>(image.size.x);
    header.height = static_cast<png_uint_32>(image.size.y);
    header.format = PNG_FORMAT_RGB;
    header.flags = PNG_IMAGE_FLAG_FAST; // Lines on black pack well without the slow filters.

    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(header);
    std::string bytes(size, '\0');
    if (png_image_write_to_memory(&header, bytes.data(), &size, 0, image.pixels.data(), 0, nullptr) == 0) {
        throw Failure(std::string{"cannot encode a PNG: "} + header.message);
    }
    bytes.resize(size);
    return bytes;
}

} // namespace kw
