#include "engine/draw/effects.hpp"
#include "engine/draw/font.hpp"
#include "modes/presentation.hpp"
#include "support/catch.hpp"
#include "support/stock.hpp"

#include <set>

using namespace kw;
using namespace kw::test;

namespace {

const Torus page_field{page_size};

/// The middles of a burst's particles after some ticks.
std::vector<Vec2> particles_after(const Emitter& emitter, int ticks) {
    Particles particles{page_field, 1, 0.01f};
    particles.emit(emitter, {.position = page_field.centre()});
    for (int tick = 0; tick < ticks; ++tick) {
        particles.tick();
    }
    Layer layer;
    particles.draw(layer, {}, 1);
    std::vector<Vec2> places;
    for (const Segment& segment : layer.segments) {
        places.push_back((segment.a + segment.b) / 2.0f - page_field.centre());
    }
    return places;
}

} // namespace

TEST_CASE("The font has a different shape for each printable ASCII character") {
    std::set<std::vector<float>> shapes;
    for (char letter = ' '; letter <= '~'; ++letter) {
        const std::string text(1, letter);
        INFO(text);
        CHECK(can_draw(text));
        Layer layer;
        draw_text(layer, text, {}, {});
        std::vector<float> shape;
        for (const Segment& segment : layer.segments) {
            shape.insert(shape.end(), {segment.a.x, segment.a.y, segment.b.x, segment.b.y});
        }
        CHECK(shapes.insert(shape).second);
    }
    CHECK_FALSE(can_draw("星"));
}

TEST_CASE("Digits are all one width, so that a score does not jiggle") {
    CHECK(text_width("1111", {}) == text_width("2680", {}));
}

TEST_CASE("Text that is too wide shrinks, and takes two lines only where that keeps it much larger") {
    constexpr std::string_view text = "Start the whole run again";
    const TextStyle style{14};
    const float width = text_width(text, style);
    CHECK(fit_text(text, style, {width, 40}).style.size == 14);

    const FittedText shrunk = fit_text(text, style, {0.8f * width, 40});
    CHECK(shrunk.second.empty());
    CHECK(shrunk.style.size == about(0.8 * 14, 0.01));

    const FittedText broken = fit_text(text, style, {0.5f * width, 40});
    CHECK(broken.first == "Start the");
    CHECK(broken.second == "whole run again");
    CHECK(broken.style.size > 10);
    CHECK(text_width(broken.second, broken.style) <= 0.5f * width + 0.01f);

    CHECK(fit_text(text, style, {0.5f * width, 15}).second.empty());
    CHECK(fit_text("Hyperspace", style, {30, 40}).first == "Hyperspace");
}

TEST_CASE("A popup and a boss's banner keep their own words, and a long name stays on the page") {
    Effects effects{read_look(stock_tuning()), page_field, 120};
    std::string words = "ДОПОЛНИТЕЛЬНЫЙ КОРАБЛЬ ДЛЯ ВТОРОГО ИГРОКА";
    const std::string given = words;
    effects.show_words(page_field.centre(), words);
    effects.arrival.begin(words, "", false);
    std::ranges::fill(words, '?');
    for (int tick = 0; tick < 30; ++tick) {
        effects.tick();
    }
    Frame frame;
    effects.draw(frame, 1);
    effects.draw_lights(frame, 1);
    CHECK(frame.field.letters == given);
    REQUIRE(frame.hud.letters == given);
    CHECK(frame.hud.writings[0].box.min.x > 0);
}

TEST_CASE("Words that rise in a top corner stay below the HUD, and those between the corners do not") {
    const auto top_of_words_at = [](float x) {
        Effects effects{read_look(stock_tuning()), page_field, 120};
        effects.show_words({x, 20}, "SHIELD DOWN");
        Frame frame;
        effects.draw(frame, 1);
        REQUIRE(frame.field.writings.size() == 1);
        return frame.field.writings[0].box.min.y;
    };
    constexpr float foot_of_hud = 85;
    CHECK(top_of_words_at(60) > foot_of_hud);
    CHECK(top_of_words_at(page_size.x - 60) > foot_of_hud);
    CHECK(top_of_words_at(page_size.x / 2) < foot_of_hud);
}

TEST_CASE("A line is copied only across the edges that it reaches") {
    const auto copies = [](Vec2 a, Vec2 b) {
        Layer layer{.wraps = true};
        layer.line(a, b, {});
        return layer.segments.size();
    };
    CHECK(copies({100, 100}, {200, 200}) == 1);
    CHECK(copies({1000, 100}, {1050, 100}) == 2);
    CHECK(copies({-5, -5}, {5, 5}) == 4);
}

TEST_CASE("A camera keeps its shape and is centred in any picture") {
    const Camera camera;
    CHECK(camera.to_pixels({0, 0}, {3440, 1440}) == Vec2{440, 0});
    CHECK(camera.to_pixels({1024, 576}, {512, 1000}) == Vec2{512, 644});
    CHECK(camera.from_pixels({440, 0}, {3440, 1440}) == Vec2{0, 0});
}

TEST_CASE("Each particle motion goes where its physics says") {
    Emitter emitter{.cone = 0, .speed = {100, 100}, .life = {1.01f, 1.01f}};
    CHECK(particles_after(emitter, 100).at(0).x == about(100, 0.01));
    CHECK(particles_after(emitter, 102).empty());

    emitter.motion = Motion::spiral;
    emitter.pull = pi; // Half a circle in a second.
    CHECK(particles_after(emitter, 100).at(0).y == about(200 / pi, 0.1));

    emitter.motion = Motion::gravitating;
    emitter.pull = 100;
    emitter.distance = 10;
    CHECK(particles_after(emitter, 100).at(0).x == about(10 + 100 - 50, 0.6));

    emitter.motion = Motion::homing;
    emitter.distance = 80;
    emitter.pull = 25;
    CHECK(glm::length(particles_after(emitter, 100).at(0)) < 3);
}

TEST_CASE("A stream keeps its rate, and a flood of particles is bounded") {
    Particles particles{page_field, 1, 0.01f};
    for (int tick = 0; tick < 10000; ++tick) {
        particles.emit({.count = 30, .stream = true}, {});
    }
    CHECK(static_cast<double>(particles.count()) == about(3000, 200));
    particles.emit({.count = 100000}, {});
    CHECK(particles.count() == 4096);
}

TEST_CASE("A broken outline becomes its own edges, gone after 1.2 s") {
    Effects effects{read_look(stock_tuning()), page_field, 120};
    effects.shatter({{0, 0}, {30, 0}, {30, 40}}, {500, 300}, {}, Ink::rock);
    Frame frame;
    effects.draw(frame, 1);
    REQUIRE(frame.field.segments.size() == 3);
    CHECK(glm::distance(frame.field.segments[1].a, Vec2{530, 300}) < 1e-3);
    CHECK(glm::distance(frame.field.segments[1].b, Vec2{530, 340}) < 1e-3);
    int ticks = 0;
    for (; !frame.field.segments.empty(); ++ticks) {
        effects.tick();
        frame.clear();
        effects.draw(frame, 1);
    }
    CHECK(ticks == about(144, 1));
}

TEST_CASE("Shake grows with the square of its level, and dies away") {
    const Look look = read_look(stock_tuning());
    ScreenEffects half;
    ScreenEffects full;
    half.shake(0.5f);
    full.shake(5);
    CHECK(glm::length(full.shake_offset(look, 1)) ==
          about(4 * glm::length(half.shake_offset(look, 1)), 1e-4));
    CHECK(glm::length(full.shake_offset(look, 1)) > 0);
    full.tick(1);
    CHECK(full.shake_offset(look, 1) == Vec2{0, 0});
}

TEST_CASE("However much happens, there are at most three flashes a second and a thud every 0.12 s") {
    Presentation presentation{read_look(stock_tuning()), page_field, 120};
    int flashes = 0;
    for (int tick = 0, last_thud = -100; tick < 1200; ++tick) {
        const float before = presentation.effects.screen.flash_brightness(presentation.effects.look);
        presentation.effects.screen.flash();
        flashes += presentation.effects.screen.flash_brightness(presentation.effects.look) > before ? 1 : 0;
        presentation.play_thud({"thud"});
        if (!presentation.sound.cues.empty()) {
            REQUIRE(tick - std::exchange(last_thud, tick) >= 0.12 * 120);
        }
        presentation.sound.cues.clear();
        presentation.begin_tick();
    }
    CHECK(flashes == about(25, 5));
}

TEST_CASE("Streaks thin out in a crowd of particles") {
    const auto added_to = [](float others) {
        Particles particles{page_field, 1, 0.01f};
        particles.emit({.count = others}, {});
        particles.emit({.count = 100, .stretch = 0.05f}, {});
        return static_cast<float>(particles.count()) - others;
    };
    CHECK(added_to(500) == 100);
    CHECK(added_to(750) == 50);
    CHECK(added_to(3000) == about(20, 1));
}

TEST_CASE("A few scores are shown apart, and a crowd of them is added up") {
    const auto shown = [](int count) {
        Effects effects{read_look(stock_tuning()), page_field, 120};
        for (int i = 0; i < count; ++i) {
            effects.show_points(page_field.centre() + Vec2{i, 0}, 10);
        }
        Frame frame;
        effects.draw(frame, 1);
        effects.draw_lights(frame, 1);
        std::vector<int> scores;
        for (const Writing& writing : frame.field.writings) {
            scores.push_back(std::stoi(std::string{frame.field.text_of(writing)}));
        }
        return scores;
    };
    CHECK(shown(3) == std::vector{10, 10, 10});
    CHECK(shown(50) == std::vector{450, 10, 10, 10, 10, 10});
}
