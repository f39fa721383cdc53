#include "engine/draw/backdrop/cover.hpp"
#include "engine/draw/effects.hpp"
#include "engine/draw/solids.hpp"
#include "support/catch.hpp"
#include "support/stock.hpp"

using namespace kw;
using namespace kw::test;

namespace {

constexpr Theme blue_theme{.rock = {0, 0, 1}, .floor = {0, 0, 1}};
constexpr Theme green_theme{.rock = {0, 1, 0}, .floor = {0, 1, 0}};

Effects effects_with(const Theme& theme, bool scrolls = false) {
    Effects effects{read_look(stock_tuning()), {scrolls ? Vec2{3000} : page_size}, 120, scrolls};
    effects.backdrop.show(theme, 20);
    return effects;
}

Frame picture_after(Effects& effects, int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
        effects.tick();
    }
    Frame frame;
    effects.draw(frame, 1);
    effects.draw_lights(frame, 1);
    return frame;
}

/// How far from a place in the picture the farthest bent piece of the floor is.
float reach_of_ripple(const Frame& frame, Vec2 centre) {
    float reach = 0;
    for (const Segment& segment : frame.floor.segments) {
        if (segment.a.x != segment.b.x && segment.a.y != segment.b.y) {
            reach = std::max(reach, glm::distance(segment.a - frame.floor.camera.origin, centre));
        }
    }
    return reach;
}

float filled_area(const Layer& layer) {
    float area = 0;
    for (std::size_t i = 0; i < layer.fills.size(); i += 3) {
        const Vec2 corner = layer.fills[i].position;
        area +=
            std::abs(cross(layer.fills[i + 1].position - corner, layer.fills[i + 2].position - corner)) / 2;
    }
    return area;
}

} // namespace

TEST_CASE("A blast bends the floor near it, the ripple spreads, and the floor lies still again") {
    Effects effects = effects_with(blue_theme);
    const Vec2 centre = page_size / 2.0f;
    const std::size_t calm = picture_after(effects, 0).floor.segments.size();
    CHECK(calm == about(1024 / 20 + 576 / 20, 10)); // One segment for each line.

    effects.backdrop.push(centre, 60, 400);
    CHECK(reach_of_ripple(picture_after(effects, 3), centre) == about(70, 20));
    CHECK(reach_of_ripple(picture_after(effects, 60), centre) == about(170, 40));
    CHECK(picture_after(effects, 600).floor.segments.size() == calm);
}

TEST_CASE(
    "A ripple stays where it was made as the camera crosses the field's edge, and one far away is not seen") {
    Effects effects = effects_with(blue_theme, true);
    FollowCamera& camera = effects.camera.value();
    camera.follow({2950, 100}, 1, page_size.y, 1);
    effects.tick();
    effects.backdrop.push({1670, 100}, 60, 400); // A whole period of the floor away.
    CHECK(reach_of_ripple(picture_after(effects, 3), {}) == 0);

    effects.backdrop.push({50, 100}, 60, 400);
    camera.follow({250, 100}, 1, page_size.y, 1);
    CHECK(reach_of_ripple(picture_after(effects, 3), page_size / 2.0f - Vec2{200, 0}) == about(70, 20));
}

TEST_CASE("A cover drops what it hides of a layer, and nothing that shows") {
    const Cover cover{{}, [](const Rect& part) { return part.min.x >= 320 && part.max.x <= 640; }};
    Layer layer;
    layer.line({0, 100}, {1023, 100}, {});
    layer.line({400, 0}, {500, 500}, {});
    layer.fill({{400, 0}, {500, 0}, {500, 500}}, {}, 1);
    layer.fill({{300, 0}, {500, 0}, {500, 500}}, {}, 1);
    cover.trim(layer);
    REQUIRE(layer.segments.size() == 2);
    CHECK(layer.segments[0].a.x == 0);
    CHECK(layer.segments[0].b.x == about(336, 16));
    CHECK(layer.segments[1].a.x == about(624, 16));
    CHECK(layer.segments[1].b.x == 1023);
    CHECK(filled_area(layer) == 200 * 500 / 2.0f);
}

TEST_CASE("One theme fades into the next, and changes only the colour of rock") {
    Effects effects = effects_with(blue_theme);
    CHECK(effects.palette()[Ink::rock] == Colour{0, 0, 1});
    effects.backdrop.show(green_theme, 20);
    picture_after(effects, 150);
    CHECK(effects.palette()[Ink::rock].g == about(0.5, 0.01));
    picture_after(effects, 151);

    Palette expected = effects.look.palette;
    expected[Ink::rock] = {0, 1, 0};
    CHECK((effects.palette() == expected));

    effects.backdrop.cut();
    effects.backdrop.show(blue_theme, 20);
    CHECK(effects.palette()[Ink::rock] == Colour{0, 0, 1});
}

TEST_CASE("A solid's facets and a concave body each fill exactly their outline") {
    const int corners = GENERATE(3, 8, 11);
    Outline rock;
    for (int corner = 0; corner < corners; ++corner) {
        rock.add(Vec2{200} +
                 direction(tau * static_cast<float>(corner) / static_cast<float>(corners)) * 50.0f);
    }
    Layer layer;
    draw_solid(layer, rock, Vec2{200}, {});
    CHECK(filled_area(layer) == about(corners * 50 * 50 * std::sin(6.283185 / corners) / 2, 0.5));

    layer.clear();
    fill_body(layer, {{0, 0}, {10, 0}, {10, 30}, {20, 30}, {20, 0}, {30, 0}, {30, 40}, {0, 40}}, {});
    CHECK(filled_area(layer) == 30 * 40 - 10 * 30);
}

TEST_CASE("A long spark is as long as its speed says, and bounces off a wall") {
    Effects effects = effects_with(blue_theme);
    effects.emit({.cone = 0, .speed = {240, 240}, .life = {2, 2}, .length = {0, 0}, .stretch = 0.1f},
                 {.position = {100, 100}});
    const Segment flying = picture_after(effects, 30).field.segments.at(0);
    CHECK(flying.a.x == about(160 - 24, 0.01));
    CHECK(flying.b.x == about(160, 0.01));
    for (int tick = 0; tick < 80; ++tick) {
        effects.bounce_sparks([](Vec2 from, Vec2 move) {
            return from.x + move.x > 201 ? std::optional{Vec2{-1, 0}} : std::nullopt;
        });
        effects.tick();
    }
    CHECK(picture_after(effects, 0).field.segments.at(0).b.x == about(200 - 0.5 * 0.7 * 240, 0.1));
}

TEST_CASE("Wreckage lies dim and still for seconds") {
    Effects effects = effects_with(blue_theme);
    effects.wreck({{-10, 0}, {10, 0}, {0, 10}}, {300, 300}, {}, Ink::enemy);
    const Segment early = picture_after(effects, 360).field.segments.at(0);
    const Segment late = picture_after(effects, 360).field.segments.at(0);
    CHECK(glm::distance(early.a + early.b, late.a + late.b) < 1);
    CHECK(late.pen.colour.r == about(0.4 * effects.look.palette[Ink::faint].r, 0.03));
    CHECK(picture_after(effects, 361).field.segments.empty());
}

TEST_CASE("A hit-stop makes one tick last 40 ms longer, and another cannot follow at once") {
    Effects effects = effects_with(blue_theme);
    double seconds = 0;
    for (int tick = 0; tick < 36; ++tick) {
        effects.screen.hit_stop();
        seconds += 1 / (120 * static_cast<double>(effects.time_scale()));
        effects.tick();
    }
    CHECK(seconds == about(0.3 + 0.04, 1e-5));
}

TEST_CASE("Large lights and flashes share one limit, and a hurried replay has neither") {
    Effects effects = effects_with(blue_theme);
    effects.light({300, 300}, 300, 1, Ink::text);
    const float large = filled_area(picture_after(effects, 1).field);
    effects.screen.flash();
    effects.light({300, 300}, 300, 1, Ink::text);
    const Frame soon_after = picture_after(effects, 0);
    CHECK(soon_after.background == Colour{});
    CHECK(filled_area(soon_after.field) < 1.1f * large);

    picture_after(effects, 48);
    effects.screen.flash();
    CHECK(picture_after(effects, 0).background != Colour{});
    effects.hurried = true;
    CHECK(picture_after(effects, 0).background == Colour{});
    CHECK(picture_after(effects, 0).field.fills.empty());
}

TEST_CASE("A collapse lasts four seconds, and ends in its one flash") {
    Effects effects = effects_with(blue_theme);
    effects.collapse.begin({{-50, 0}, {50, 0}, {0, 50}}, {500, 300}, Ink::enemy);
    int ticks = 0;
    for (; effects.collapse.is_running(); ++ticks) {
        REQUIRE(effects.screen.flash_brightness(effects.look) == 0);
        effects.tick();
    }
    CHECK(ticks == about(480, 1));
    CHECK(effects.screen.flash_brightness(effects.look) > 0);
}

TEST_CASE("Numbers have thousands separators, and a counter runs up to its value and drops at once") {
    CHECK(fmt::format("{} {} {} {} {}", Thousands{0}, Thousands{999}, Thousands{1000}, Thousands{-123456},
                      Thousands{INT64_MAX}) == "0 999 1,000 -123,456 9,223,372,036,854,775,807");
    Counter counter;
    counter.count_to(500);
    CHECK(counter.shown(0) == 500);
    int ticks = 0;
    for (std::int64_t last = 500; last < 20000; last = counter.shown(0), ++ticks) {
        counter.count_to(20000);
        REQUIRE(counter.shown(0) == about(last + 1 + 10000, 10000));
    }
    CHECK(counter.shown(0) == 20000);
    CHECK(ticks == about(90, 30));
    counter.count_to(7);
    CHECK(counter.shown(0) == 7);
}
