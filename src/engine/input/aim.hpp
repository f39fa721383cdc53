#pragma once

#include "engine/core/vec.hpp"

#include <cstdint>
#include <optional>

namespace kw {

/// Where a twin-stick ship aims. The pointer, the right stick and the aim keys each take over when moved.
class Aim {
public:
    void point(Vec2 place) { pointer_ = last_pointed_ = place; }

    /// A click gives the aim back to the pointer, even if it has not moved.
    void click() { pointer_ = last_pointed_; }

    void drop_pointer() { pointer_.reset(); }

    /// The pointer's place on the page, while it is what aims.
    std::optional<Vec2> pointer() const { return pointer_; }

    /// The aim for the next tick, as a Command holds it. `ship` is the ship's place on the page.
    std::int16_t take(Vec2 ship, Vec2 stick, Vec2 keys);

private:
    std::optional<Vec2> pointer_;
    std::optional<Vec2> last_pointed_;
    std::optional<float> keyed_; ///< The angle, while keys are held.
};

} // namespace kw
