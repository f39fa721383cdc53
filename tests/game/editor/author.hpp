#pragma once

#include "game/editor/model/viewport.hpp"
#include "game/editor/view/regions.hpp"
#include "support/catch.hpp"
#include "support/game_driver.hpp"

#include <fstream>

namespace kw::test {

/// Someone at the real editor, who works it with one hand only. Places are on the field, and points on the
/// page.
class Author {
public:
    /// The stage's file has these bytes. With none, there is no file yet.
    explicit Author(Hand hand, const std::optional<std::string>& bytes = {}) : driver(launch_with(bytes)) {
        driver.hand = hand;
        if (hand == Hand::finger) {
            driver.use_touch({{844, 390}, {}, {844, 390}, true});
        } else {
            driver.screen = {{1280, 720}, {}, {1280, 720}};
            driver.send(driver.screen);
        }
        driver.wait(0.02);
        REQUIRE(driver.page() == "Editor");
    }

    editor::Regions regions() const {
        const Page& page = driver.menu().page();
        return editor::regions_for({.text_size = page_size.x / page.size.x, .finger = page.finger},
                                   driver.screen);
    }

    /// As it is before any zoom.
    editor::Viewport viewport() const {
        editor::Viewport whole;
        whole.fit(regions().field);
        return whole;
    }

    void down(Vec2 point) { act(TouchEvent::Phase::down, point); }
    void move(Vec2 point) { act(TouchEvent::Phase::moved, point); }
    void up() { act(TouchEvent::Phase::up, last_); }

    void drag_on_page(Vec2 from, Vec2 to) {
        down(from);
        move(to);
        up();
    }

    void drag(Vec2 from, Vec2 to) { drag_on_page(viewport().on_page(from), viewport().on_page(to)); }
    void tap(Vec2 place) { drag(place, place); }

    /// It scrolls the panel until the whole item shows. Of two with one label, it takes the later.
    Rect find(std::string_view label) {
        const auto shown = [&]() -> std::optional<Rect> {
            const std::vector<Item>& items = driver.menu().page().items;
            const auto item = std::find_if(items.rbegin(), items.rend(),
                                           [&](const Item& each) { return each.label == label; });
            return item == items.rend() ? std::nullopt : std::optional{item->rect};
        };
        for (int stroke = 0; stroke < 30 && !shown(); ++stroke) {
            const Vec2 middle = regions().panel.centre();
            drag_on_page(middle, middle + Vec2{0, stroke < 15 ? -100 : 100});
        }
        INFO(label);
        REQUIRE(shown());
        return shown().value();
    }

    void press(std::string_view label) {
        const Vec2 point = find(label).centre() + Vec2{find(label).size().x / 5, 0};
        drag_on_page(point, point);
    }

    /// Presses the arrow at the right of a row.
    void step_up(std::string_view label) {
        const Vec2 point{find(label).max.x - 8, find(label).centre().y};
        drag_on_page(point, point);
    }

    /// Types into a row, on the screen's keys unless the hand has a keyboard beside it.
    void type(std::string_view label, std::string_view text) {
        press(label);
        cursor_ = driver.menu().page().items.front().rect.centre(); // A pad's goes to the first key.
        for (const char letter : text) {
            if (driver.hand == Hand::mouse) {
                driver.send(TextEvent{static_cast<char32_t>(letter)});
            } else {
                press(letter == ' ' ? "Space" : std::string{letter});
            }
        }
        press("Done");
    }

    void write(const std::string& bytes) const { std::ofstream{path, std::ios::binary} << bytes; }
    std::string bytes() const { return read_file(path, largest_stage_file_bytes); }

    /// The stage in the file, once the editor has had time to save.
    Stage saved() {
        driver.wait(1.1);
        return read_draft(bytes(), "saved");
    }

    Scratch folder;
    Path path = folder.path() / "mine.toml";
    GameDriver driver;

private:
    Launch launch_with(const std::optional<std::string>& first_bytes) const {
        if (first_bytes) {
            write(*first_bytes);
        }
        Launch launch = stock_launch();
        launch.edits = true;
        launch.edited_file = path;
        return launch;
    }

    /// A full tilt moves the cursor 620 units a second.
    void steer_to(Vec2 point) {
        const Vec2 way = point - cursor_.value_or(Vec2{});
        if (!cursor_) { // Into the corner, where it is known to be.
            driver.send(StickEvent{GameDriver::pad, unit({-1, -1})});
            driver.wait(3);
        }
        driver.send(StickEvent{GameDriver::pad, unit(way)});
        driver.wait(static_cast<double>(glm::length(way)) / 620);
        driver.send(StickEvent{GameDriver::pad, {}});
        cursor_ = point;
    }

    void act(TouchEvent::Phase phase, Vec2 point) {
        last_ = point;
        const Vec2 page = driver.menu().page().size;
        if (driver.hand == Hand::finger) {
            driver.touch(phase, Camera{page}.to_pixels(point, Size{driver.screen.size}));
            return;
        }
        if (driver.hand == Hand::mouse) {
            driver.send(PointerEvent{point * (page_size.x / page.x)});
        } else {
            steer_to(point);
        }
        if (const Control button = driver.hand == Hand::mouse ? Control{MouseButton::left} : PadButton::a;
            phase == TouchEvent::Phase::down) {
            driver.down(button);
        } else if (phase == TouchEvent::Phase::up) {
            driver.up(button);
        }
    }

    Vec2 last_{};
    std::optional<Vec2> cursor_;
};

} // namespace kw::test
