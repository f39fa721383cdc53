#pragma once

#include "engine/draw/camera.hpp"

#include <array>
#include <cstdint>
#include <vector>

namespace kw {

using Pixel = std::array<std::uint8_t, 3>;

inline constexpr int largest_picture_side = 8192;

/// Red, green and blue bytes, in rows from the top.
struct Image {
    Size size{};
    std::vector<Pixel> pixels{};

    Image() = default;
    explicit Image(Size image_size) : size(image_size), pixels(index(0, image_size.y)) {}

    Pixel& at(int x, int y) { return pixels[index(x, y)]; }
    const Pixel& at(int x, int y) const { return pixels[index(x, y)]; }

private:
    std::size_t index(int x, int y) const {
        return static_cast<std::size_t>(y) * static_cast<std::size_t>(size.x) + static_cast<std::size_t>(x);
    }
};

} // namespace kw
