#pragma once

#include "engine/draw/frame.hpp"

namespace kw {

/// The parts of the picture that the field hides. A software renderer pays for every pixel that it draws,
/// seen or not, so a mode with walls trims the backdrop to what shows between them.
class Cover {
public:
    /// `hides(rect)` says whether all of that part of the field is opaque.
    template <class Test>
    Cover(const Camera& field, Test hides) {
        const Vec2 size = field.extent / Vec2{cells};
        for (int y = 0; y < cells.y; ++y) {
            for (int x = 0; x < cells.x; ++x) {
                const Vec2 corner = field.origin + Vec2{x, y} * size;
                open_[static_cast<std::size_t>(y)] |=
                    hides(Rect{corner, corner + size}) ? 0 : std::uint64_t{1} << x;
            }
        }
    }

    /// The layer's camera must have the same shape as the field's.
    void trim(Layer& layer) const;

private:
    static constexpr glm::ivec2 cells{64, 36};

    bool shows(const Camera& camera, Vec2 least, Vec2 most) const;

    std::array<std::uint64_t, cells.y> open_{}; ///< A bit for each cell of a row.
};

} // namespace kw
