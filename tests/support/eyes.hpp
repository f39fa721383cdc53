#pragma once

#include "engine/draw/look.hpp"

#include <glm/exponential.hpp>

namespace kw::test {

/// What a dichromat sees, by the matrices of Machado, Oliveira and Fernandes (2009) at full severity.
struct Eye {
    std::string_view name;
    std::array<Colour, 3> rows;

    Colour sees(Colour colour) const {
        const Colour linear = glm::pow(colour, Colour{2.2f});
        const Colour seen{glm::dot(rows[0], linear), glm::dot(rows[1], linear), glm::dot(rows[2], linear)};
        return glm::pow(glm::clamp(seen, 0.0f, 1.0f), Colour{1 / 2.2f});
    }
};

inline const std::array<Eye, 4> eyes{{
    {"full colour", {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}}},
    {"protanopia",
     {{{0.1523f, 1.0526f, -0.2049f}, {0.1145f, 0.7863f, 0.0992f}, {-0.0039f, -0.0481f, 1.0520f}}}},
    {"deuteranopia",
     {{{0.3673f, 0.8606f, -0.2280f}, {0.2801f, 0.6725f, 0.0474f}, {-0.0118f, 0.0429f, 0.9689f}}}},
    {"tritanopia",
     {{{1.2555f, -0.0767f, -0.1788f}, {-0.0784f, 0.9308f, 0.1476f}, {0.0047f, 0.6914f, 0.3039f}}}},
}};

} // namespace kw::test
