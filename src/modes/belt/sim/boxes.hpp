// The box round each rock's path, in four bytes, and the vector code that finds the boxes that overlap.
#pragma once

#include "modes/belt/sim/circle.hpp"

#include <span>
#include <string_view>
#include <vector>

namespace kw::belt {

/// In steps, and not wrapped.
struct Bounds {
    std::int64_t left;
    std::int64_t top;
    std::int64_t right;
    std::int64_t bottom;
};

/// Each edge is only the low byte of a coarse coordinate, so that a 128-bit vector holds 16 of them. Boxes
/// that are 256 apart seem to overlap, but none that do overlap are missed.
struct Boxes {
    /// Vector code reads up to this many at once, and may begin at the last box.
    static constexpr std::uint32_t most_lanes = 32;

    /// They are made and searched so many at a time, which keeps the work in the nearest cache.
    static constexpr std::uint32_t block = 256;

    int shift = 0; ///< From steps to the coarse coordinates.
    std::vector<std::uint8_t> left{};
    std::vector<std::uint8_t> top{};
    std::vector<std::uint8_t> width{}; ///< 255 stands for that or more.
    std::vector<std::uint8_t> height{};

    void set(std::uint32_t box, const Bounds& bounds);
    void resize(std::size_t size) {
        for (auto* values : {&left, &top, &width, &height}) {
            values->resize(size + most_lanes);
        }
    }
};

/// Gives each of at most a block of circles the box that it covers in so many ticks, from the box `first` on.
/// After less than a whole block, up to seven boxes past the last are overwritten.
void fit_boxes(Boxes& boxes, std::uint32_t first, std::span<const Circle> circles, int ticks);

/// One box, to be tested against those from `first` up to `end`.
struct BoxSearch {
    std::uint32_t box;
    std::uint32_t first;
    std::uint32_t end;
};

/// Adds the overlaps to `found`. It uses the best vectors that this processor has.
void find_overlaps(const Boxes& boxes, std::span<const BoxSearch> searches, std::vector<Pair>& found);

/// Which vectors those are: for example "AVX2", "SSE4" or "NEON".
std::string_view vectors_in_use();

} // namespace kw::belt
