#include "game/session/styling.hpp"
#include "support/catch.hpp"
#include "support/stock.hpp"

#include <glm/exponential.hpp>

using namespace kw;
using namespace kw::test;

TEST_CASE("In the colour-blind palette, Belt's rocks, ore and hot pieces differ to a red-green blind eye") {
    // Viénot, Brettel and Mollon's projections of 1999, for protanopes and deuteranopes: what is left of
    // red and green is one yellow, in linear light.
    const float red_share = GENERATE(0.112f, 0.293f);
    const Palette palette =
        styled(read_look(stock_tuning()), {.palette = PaletteChoice::colour_blind}).palette;
    const auto seen = [&](Ink ink) {
        const Colour linear = glm::pow(palette[ink], Colour{2.2f});
        return glm::pow(Vec2{glm::mix(linear.g, linear.r, red_share), linear.b}, Vec2{1 / 2.2f});
    };
    const auto yellowness = [&](Ink ink) { return seen(ink).x - seen(ink).y; };
    CHECK(std::abs(yellowness(Ink::rock)) < 0.1f);
    CHECK(yellowness(Ink::ore) < -0.4f);
    CHECK(yellowness(Ink::hot) > 0.4f);
    CHECK(yellowness(Ink::hottest) > 0.4f);
}
