#include "support/catch.hpp"
#include "support/pictures.hpp"
#include "support/stock.hpp"

using namespace kw;
using namespace kw::test;

TEST_CASE("On any driver a golden allows rounding, but not a missing ship or one missing line of it",
          "[gl]") {
    Offscreen offscreen;
    Run run{stock_setup()};
    const Look look = read_look(stock_tuning());
    run.start_presenting(look);
    while (run.status().tick < 480) {
        run.step({});
        run.present();
    }
    Frame frame;
    run.draw(frame, 1);
    const auto picture = [&] { return offscreen.renderer.picture(frame, Quality::glow, {640, 360}); };
    const Image whole = picture();

    Image rounded = whole;
    for (Pixel& pixel : rounded.pixels) {
        pixel[1] = static_cast<std::uint8_t>(std::max(0, pixel[1] - 2));
    }
    CHECK(is_alike(whole, rounded));

    std::vector<Segment>& lines = frame.field.segments;
    const auto is_of_ship = [&](const Segment& line) { return line.pen.colour == look.palette[Ink::ship]; };
    REQUIRE(std::ranges::count_if(lines, is_of_ship) >= 3);
    lines.erase(std::ranges::find_if(lines, is_of_ship));
    CHECK_FALSE(is_alike(whole, picture()));
    std::erase_if(lines, is_of_ship);
    CHECK_FALSE(is_alike(whole, picture()));
}
