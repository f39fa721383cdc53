// Pixels whose values follow from geometry alone.
#include "engine/core/rng.hpp"
#include "engine/core/trig.hpp"
#include "support/catch.hpp"
#include "support/pictures.hpp"

using namespace kw;
using namespace kw::test;

namespace {

/// A frame whose field is measured in the pixels of a 1280 x 720 picture.
Frame pixel_frame(const Beam& beam) {
    Frame frame;
    frame.beam = beam;
    frame.field.camera = {{1280, 720}};
    return frame;
}

double total_light(const Image& image) {
    double sum = 0;
    for (const Pixel& pixel : image.pixels) {
        sum += pixel[0] / 255.0;
    }
    return sum;
}

} // namespace

TEST_CASE("A triangle over half of each axis covers exactly 38,400 pixels of its colour", "[gl]") {
    Frame frame;
    frame.field.camera = {{640, 480}};
    const auto from_clip_space = [](float x, float y) { return Vec2{320 + 320 * x, 240 - 240 * y}; };
    frame.field.fill({from_clip_space(-0.5f, -0.5f), from_clip_space(0.5f, -0.5f), from_clip_space(0, 0.5f)},
                     {1, 0.8f, 0.2f}, 1);
    const Image image = Offscreen{}.renderer.picture(frame, Quality::plain, {640, 480});
    CHECK(std::ranges::count(image.pixels, Pixel{255, 204, 51}) == 38400);
    CHECK(lit_pixels(image) == 38400);
    CHECK(image.at(170, 355) != Pixel{}); // Its base is at the bottom.
}

TEST_CASE("A filled 16 x 16 square covers exactly 256 pixels, each blended once", "[gl]") {
    Frame frame;
    frame.field.camera = {{641, 479}}; // Rows of an odd length must read back straight.
    frame.field.fill({{100, 50}, {116, 50}, {116, 66}, {100, 66}}, {1, 1, 1}, 0.4f);
    const Image image = Offscreen{}.renderer.picture(frame, Quality::plain, {641, 479});
    CHECK(lit_pixels(image, {100, 50}, {116, 66}) == 256);
    CHECK(lit_pixels(image) == 256);
    CHECK(std::ranges::count(image.pixels, Pixel{102, 102, 102}) == 256);
}

TEST_CASE("Paper or a large panel is one colour all over, whether or not a line crosses it", "[gl]") {
    const Colour between_levels{0.1f};
    Frame frame = pixel_frame({.width = 1});
    if (GENERATE(true, false)) {
        frame.sky.camera = {{1000, 720}};
        frame.paper = between_levels;
    } else {
        frame.field.fill(outline_of({{140, 0}, {1140, 720}}), between_levels, 1);
    }
    frame.field.line({150, 300}, {1100, 340}, {Colour{0}});
    const Image image = Offscreen{}.renderer.picture(frame, Quality::plain, {1280, 720});
    CHECK(image.at(140, 0)[0] == about(25.5, 0.6));
    CHECK(std::ranges::count(image.pixels, image.at(140, 0)) == std::ptrdiff_t{1000} * 720);
}

TEST_CASE("A line covers each row by as much as its width does", "[gl]") {
    Frame frame = pixel_frame({.width = 3});
    frame.field.line({100, 100.25f}, {300, 100.25f}, {}); // From y = 98.75 to 101.75.
    const Image image = Offscreen{}.renderer.picture(frame, Quality::plain, {1280, 720});
    const std::array coverage{0.0, 0.25, 1.0, 1.0, 0.75, 0.0};
    for (std::size_t row = 0; row < coverage.size(); ++row) {
        CHECK(image.at(200, 97 + static_cast<int>(row))[0] == about(255 * coverage[row], 0.6));
    }
}

TEST_CASE("A line at any angle gives the light of its area, round caps included", "[gl]") {
    Offscreen offscreen;
    for (const Vec2 way : {Vec2{200, 0}, Vec2{160, 120}, Vec2{-56, 192}, Vec2{0, 0}}) {
        Frame frame = pixel_frame({.width = 6});
        frame.field.line({600, 300}, Vec2{600, 300} + way, {});
        const double area = 6 * glm::length(way) + 9 * 3.1416;
        CHECK(total_light(offscreen.renderer.picture(frame, Quality::plain, {1280, 720})) == about(area, 1));
    }
}

TEST_CASE("A halo falls off with the square of distance, and corners are no brighter", "[gl]") {
    Frame frame = pixel_frame({.width = 1, .halo_radius = 9, .halo_strength = 0.5f});
    frame.field.box({{100.5f, 100.5f}, {300.5f, 300.5f}}, {{0.8f, 0.8f, 0.8f}});
    const Image image = Offscreen{}.renderer.picture(frame, Quality::glow, {1280, 720});
    for (int gap = 1; gap <= 10; ++gap) {
        CHECK(image.at(200, 100 - gap)[0] == about(204 * 0.5 * std::pow(1 - gap / 10.0, 2), 0.6));
    }
    CHECK(image.at(100, 100) == Pixel{204, 204, 204});
}

TEST_CASE("Every pixel near a bent line has the light of its nearest segment", "[gl]") {
    const Beam beam{.width = 2, .halo_radius = GENERATE(0.0f, 4.0f, 14.0f), .halo_strength = 0.5f};
    Frame frame = pixel_frame(beam);
    // Corners of every kind, between segments from shorter than a pixel to longer than the halo. It leaves
    // the picture too.
    Rng rng{5};
    Vec2 end{60, 60};
    for (float angle = 0; frame.field.segments.size() < 120;) {
        angle += rng.within(rng.chance(0.8f) ? 0.8f : pi);
        const Vec2 next = end + direction(angle) * (40 * std::pow(rng.uniform(0, 1), 2.0f));
        if (glm::distance(next, {80, 80}) < 120) {
            frame.field.line(std::exchange(end, next), next, {{0.8f, 0.8f, 0.8f}});
        }
    }
    const Image image = Offscreen{}.renderer.picture(frame, Quality::glow, {1280, 720});
    double worst = 0;
    for (int y = 0; y < 220; ++y) {
        for (int x = 0; x < 220; ++x) {
            const Vec2 pixel = Vec2{x, y} + 0.5f;
            float gap = 1000;
            for (const Segment& line : frame.field.segments) {
                gap = std::min(gap, glm::distance(pixel, nearest_on_segment(line.a, line.b, pixel)));
            }
            const double halo = 0.5 * std::pow(std::max(0.0, 1 - gap / (1.5 + beam.halo_radius)), 2);
            const double light = halo + (1 - halo) * std::clamp(1.5 - gap, 0.0, 1.0);
            worst = std::max(worst, std::abs(image.at(x, y)[0] - 204 * light));
        }
    }
    CHECK(worst < 1.5);
}

TEST_CASE(
    "A soft picture has the same light in the same places, and only a coarse one blurs the field's lines",
    "[gl]") {
    const Size size = GENERATE(Size{1280, 720}, Size{1281, 901});
    Frame frame = pixel_frame({.width = 2, .halo_radius = 9, .halo_strength = 0.5f});
    frame.floor.camera = frame.hud.camera = frame.field.camera;
    frame.floor.line({100, 100}, {300, 130}, {{0.4f, 0.4f, 0.4f}, 0.5f, 0});
    frame.field.fill({{500, 100}, {600, 100}, {600, 140}, {500, 140}}, {0.2f, 0.2f, 0.2f}, 1);
    frame.field.line({700, 100}, {900, 130}, {{0.8f, 0.4f, 0.2f}});
    frame.field.line({700, 200}, {900, 230}, {{0.8f, 0.4f, 0.2f}, 1, 0});
    frame.hud.line({100, 200}, {300, 230}, {});
    Offscreen offscreen;
    const Image sharp = offscreen.renderer.picture(frame, Quality::glow, size);
    const Sharpness sharpness = GENERATE(Sharpness::soft, Sharpness::coarse);
    const Image soft = offscreen.renderer.picture(frame, Quality::glow, size, sharpness);

    struct Comparison {
        double light_ratio;
        int worst_difference;
    };
    const auto compare = [&, top = (size.y - 720) / 2](Size corner) {
        glm::dvec2 light{};
        int worst = 0;
        for (int y = top + corner.y; y < top + corner.y + 90; ++y) {
            for (int x = corner.x; x < corner.x + 260; ++x) {
                light += glm::dvec2{soft.at(x, y)[0], sharp.at(x, y)[0]};
                worst = std::max(worst, std::abs(soft.at(x, y)[0] - sharp.at(x, y)[0]));
            }
        }
        return Comparison{light.x / light.y, worst};
    };
    CHECK(compare({70, 70}).light_ratio == about(1, 0.06));
    CHECK(compare({70, 70}).worst_difference > 30); // The floor really is softer.
    CHECK(compare({420, 70}).light_ratio == about(1, 0.04));
    CHECK(compare({670, 70}).light_ratio == about(1, 0.06));
    CHECK(compare({670, 170}).light_ratio == about(1, 0.06));
    if (sharpness == Sharpness::soft) {
        CHECK(compare({670, 70}).worst_difference < 16);
        CHECK(compare({670, 170}).worst_difference == 0);
    } else {
        CHECK(compare({670, 170}).worst_difference > 30);
    }
    CHECK(compare({70, 170}).worst_difference == 0);
}

TEST_CASE("The bloom round a bright patch fades to black, with no edge", "[gl]") {
    Frame frame = pixel_frame({.width = 1, .bloom_strength = 3});
    for (int row = 0; row <= 20; ++row) {
        frame.field.line({600, 330 + 2 * row}, {640, 330 + 2 * row}, {});
    }
    const Image image = Offscreen{}.renderer.picture(frame, Quality::full, {1280, 720});
    for (const Size way : {Size{1, 0}, Size{-1, 0}, Size{0, 1}, Size{0, -1}}) {
        const auto light = [&](int steps) {
            return int{image.at(620 + way.x * steps, 350 + way.y * steps)[0]};
        };
        CHECK(light(30) > 40);
        int last_lit = 30;
        while (light(last_lit + 1) > 0) {
            ++last_lit;
        }
        CHECK(light(last_lit) == 1);
    }
}

TEST_CASE("A rock on a corner shows in all four, and never outside the field", "[gl]") {
    Frame frame;
    frame.field.wraps = true;
    frame.field.outline({{-30, 0}, {0, -30}, {30, 0}, {0, 30}}, {});
    const Image image =
        Offscreen{}.renderer.picture(frame, Quality::plain, {1424, 576}); // 200 spare each side.
    const int quarter = lit_pixels(image, {200, 0}, {240, 40});
    CHECK(quarter > 40);
    CHECK(lit_pixels(image, {1184, 0}, {1224, 40}) == quarter);
    CHECK(lit_pixels(image, {200, 536}, {240, 576}) == quarter);
    CHECK(lit_pixels(image, {1184, 536}, {1224, 576}) == quarter);
    CHECK(lit_pixels(image) == 4 * quarter);
}

TEST_CASE("A trail fades by time, however many frames that takes", "[gl]") {
    const int frames = GENERATE(1, 12, 100);
    Offscreen offscreen;
    Frame frame = pixel_frame({.width = 16, .trail_half_life = 0.1f});
    frame.field.line({100, 100}, {300, 100}, {});
    offscreen.renderer.picture(frame, Quality::full, {320, 180});
    frame.field.segments.clear();
    const int fresh = offscreen.renderer.picture(frame, Quality::full, {320, 180}).at(50, 25)[0];
    int faded = 0;
    for (int i = 1; i <= frames; ++i) {
        frame.time = time_of(0.2 * i / frames);
        faded = offscreen.renderer.picture(frame, Quality::full, {320, 180}).at(50, 25)[0];
    }
    CHECK(fresh > 80);
    CHECK(faded == about(fresh / 4.0, 1));
    for (int i = 1; i <= frames; ++i) {
        frame.time += time_of(0.8 / frames);
        faded = offscreen.renderer.picture(frame, Quality::full, {320, 180}).at(50, 25)[0];
    }
    CHECK(faded == 0);
}

TEST_CASE("A shader that does not compile is reported by name, in one line", "[gl]") {
    const Window context;
    Sources shaders = embedded_in({"shaders/"});
    shaders["shaders/bad.frag"] = "#version 330 core\nvoid main() { nonsense; more; }";
    CHECK_THROWS_WITH(gl::Program(shaders, "shaders/fill.vert", "shaders/bad.frag"),
                      mentions("shaders/bad.frag does not compile") && !mentions("\n"));
}
