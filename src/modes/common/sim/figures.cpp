#include "modes/common/sim/figures.hpp"

#include "engine/core/trig.hpp"

namespace kw {

Outline mirrored(const Outline& side) {
    Outline whole = side;
    for (std::size_t i = side.size(); i-- > 0;) {
        if (side[i].y != 0) {
            whole.add({side[i].x, -side[i].y});
        }
    }
    return whole;
}

Outline star(int corners, float outer, float inner) {
    Outline outline;
    for (int corner = 0; corner < corners; ++corner) {
        outline.add(direction(tau * static_cast<float>(corner) / static_cast<float>(corners)) *
                    (corner % 2 == 0 ? outer : inner));
    }
    return outline;
}

} // namespace kw
