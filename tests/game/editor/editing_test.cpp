#include "game/editor/author.hpp"

#include "game/editor/model/knobs.hpp"
#include "game/ui/touch_layout.hpp"
#include "modes/catalogue.hpp"
#include "support/pictures.hpp"

namespace kw::test {
namespace {

constexpr std::string_view two_rock_stage = "start = { x = 216, y = 324 }\n"
                                            "rocks = [{ x = 450, y = 180 }, { x = 450, y = 468, at = 5 }]\n";

Hand any_editing_hand() {
    return GENERATE(Hand::mouse, Hand::finger, Hand::stick);
}

/// Where a knob of a thing is on the field, for this author's hand.
Vec2 knob_of(const Author& author, const Stage& stage, std::size_t thing, editor::Grip grip) {
    const Look look = read_look(catalogue_tuning());
    const StageView view{catalogue_tuning(), look, stage};
    const auto knobs =
        knobs_of(stage.things.at(thing),
                 editor::KnobSpacing{view, 1.5f * author.regions().grab / author.viewport().scale()});
    REQUIRE(std::ranges::count(knobs, grip, &editor::Knob::grip) == 1);
    return std::ranges::find(knobs, grip, &editor::Knob::grip)->place;
}

/// Whether a bright line of the field passes within 30 units of a place.
bool shows_something_at(Author& author, Vec2 place) {
    const editor::Viewport viewport = author.viewport();
    return std::ranges::any_of(author.driver.frame().field.segments, [&](const Segment& line) {
        return glm::distance(viewport.on_field(line.a), place) < 30 && glm::length(line.pen.colour) > 0.6f;
    });
}

} // namespace

TEST_CASE("With any hand, a stage is drawn, wired and named") {
    Author author{any_editing_hand()};
    author.press("Ice");
    author.tap({450, 324});
    author.press("Wall");
    author.drag({720, 180}, {720, 468});
    author.press("Switch");
    author.drag({540, 90}, {720, 252});
    author.press("Stage");
    author.type("Title", "My 1st");
    author.step_up("Walled");
    author.type("Time", "12.5");
    author.saved();
    CHECK(author.bytes() == R"(title = "My 1st"
time = 12.5
walled = true
start = { x = 216, y = 324 }

[[rocks]]
x = 450
y = 324
kind = "ice"

[[walls]]
from = [720, 180]
to = [720, 468]
until = "link1"

[[switches]]
x = 540
y = 90
name = "link1"
)");
}

TEST_CASE("With any hand, knobs set a velocity, an angle, an end, a radius and a slide") {
    using editor::Grip;
    Author author{any_editing_hand(),
                  "start = {x = 216, y = 324}\nrocks = {x = 450, y = 324}\n"
                  "walls = {from = [720, 108], to = [720, 324]}\nwells = {x = 900, y = 450, radius = 100}\n"};
    const Stage stage = author.saved();
    author.tap({450, 324});
    const Vec2 rest = knob_of(author, stage, 1, Grip::velocity);
    author.drag(rest, {450, 324 + (rest.x - 450) + 60}); // An arrow is half a second's travel.
    author.tap({216, 324});
    author.drag(knob_of(author, stage, 0, Grip::angle), {116, 224});
    author.tap({720, 216});
    author.drag(knob_of(author, stage, 2, Grip::slide), {900, 216});
    author.drag({720, 108}, {630, 108});
    author.tap({900, 450});
    author.drag(knob_of(author, stage, 3, Grip::radius), {1050, 450});

    const Stage made = author.saved();
    CHECK(made.things[0].angle == -135);
    CHECK(made.things[1].velocity == Vec2{0, 120});
    CHECK(made.things[2].slide == Vec2{180, 0});
    CHECK(made.things[2].place == Vec2{630, 108});
    CHECK(made.things[3].radius == 150);
}

TEST_CASE("With any hand, a box of things is moved, mirrored, pasted and deleted, and all of it is undone") {
    Author author{any_editing_hand(), std::string{two_rock_stage}};
    author.drag({360, 60}, {560, 600});
    author.drag({450, 180}, {376, 184});
    author.press("Mirror");
    Stage stage = author.saved();
    REQUIRE(stage.things.size() == 5);
    CHECK(stage.things[2].place == Vec2{378, 468});
    CHECK(stage.things[4].place == Vec2{1152 - 378, 468});

    author.press("Copy");
    author.tap({1008, 324});
    stage = author.saved();
    REQUIRE(stage.things.size() == 7);
    CHECK(stage.things[5].place == Vec2{1008, 180});
    author.press("Delete");
    CHECK(author.saved().things.size() == 5);

    for (int step = 0; step < 4; ++step) {
        author.press("Undo");
    }
    CHECK(author.saved().text == two_rock_stage);
    author.press("Redo");
    CHECK(author.saved().things[1].place == Vec2{378, 180});
}

TEST_CASE(
    "With any hand, an arrival is dragged along the timeline, and the ruler shows where a rock will be") {
    Author author{any_editing_hand(),
                  "rocks = [{ x = 100, y = 100, velocity = [100, 0] }, { x = 900, y = 500, at = 5 }]\n"};
    const Rect track = author.regions().track;
    const auto moment = [&](float seconds, float down) {
        return track.min + track.size() * Vec2{seconds / 20, down};
    };
    author.drag_on_page(moment(5, 0.3f), moment(8.1f, 0.3f));
    CHECK(author.saved().things[2].at == 8);

    CHECK_FALSE(shows_something_at(author, {700, 100}));
    author.drag_on_page(moment(1, 0.8f), moment(6, 0.8f));
    CHECK(shows_something_at(author, {700, 100}));
    CHECK_FALSE(shows_something_at(author, {100, 100}));
    CHECK_FALSE(shows_something_at(author, {900, 500}));
    author.drag_on_page(moment(6, 0.8f), moment(3, 0.8f));
    CHECK(shows_something_at(author, {400, 100}));
    author.press("Rewind");
    CHECK(shows_something_at(author, {100, 100}));
}

TEST_CASE("With any hand, walls are drawn end to end, and Select takes one by its end") {
    Author author{any_editing_hand()};
    author.press("Wall");
    author.drag({540, 108}, {900, 108});
    author.drag({910, 100}, {900, 468});
    author.press("Select");
    author.drag({540, 108}, {540, 216});
    const Stage stage = author.saved();
    REQUIRE(stage.things.size() == 3);
    CHECK(stage.things[1].place == Vec2{540, 216});
    CHECK(stage.things[1].end == Vec2{900, 108});
    CHECK(stage.things[2].place == Vec2{900, 108});
    CHECK(stage.things[2].end == Vec2{900, 468});
}

TEST_CASE("Every kind of every sort has a picture, and can be forecast") {
    const Look look = read_look(catalogue_tuning());
    for (const Sort sort : every<Sort>()) {
        const auto* const kinds = editor::field_named(sort, sort == Sort::start ? "ship" : "kind");
        Stage stage = read_draft("", "empty");
        StageView view{catalogue_tuning(), look, stage};
        Thing thing = default_thing(sort);
        thing.place = {700, 200};
        thing.end = {800, 300};
        for (const std::string_view kind :
             kinds != nullptr ? choices_of(*kinds, stage) : std::vector<std::string_view>{thing.kind}) {
            INFO(sort_keys[sort] << " " << kind);
            stage.things = {default_thing(Sort::start), thing};
            stage.things[1].kind = kind;
            view.follow(stage);
            Layer picture;
            view.draw(stage.things[1], 0, picture);
            CHECK(std::ranges::count_if(picture.segments, [&](const Segment& line) {
                      return glm::distance(line.a, thing.place) < 200;
                  }) >= 4);
            CHECK(view.forecast(stage, 0.5f));
        }
    }
}

TEST_CASE("One rock makes a stage, and finishing it records the proof and the medals") {
    Author author{Hand::mouse};
    author.press("Play");
    CHECK(author.driver.page() == "Editor"); // There is nothing to clear yet.
    author.press("Size");
    author.press("Small");
    author.tap({450, 324});
    const auto finish_after = [&](double seconds) {
        author.driver.press(Key::enter);
        REQUIRE_FALSE(author.driver.in_menu());
        author.driver.press(Key::enter); // It starts the clock.
        author.driver.wait(seconds);
        author.driver.down(Key::space);
        author.driver.wait(1.5);
        author.driver.up(Key::space);
        REQUIRE(author.driver.run().status().won == true);
        for (int presses = 0; presses < 3 && author.driver.page() != "Editor"; ++presses) {
            author.driver.wait(1);
            author.driver.press(Key::escape);
        }
        REQUIRE(author.driver.page() == "Editor");
        return author.saved();
    };
    const Stage slow = finish_after(3);
    REQUIRE(slow.medals);
    CHECK(finish_after(4).text == slow.text);
    const Stage quick = finish_after(0.5);
    CHECK(quick.proof.value().ticks() < slow.proof.value().ticks() - 2 * stage_ticks_per_second);
    CHECK(quick.medals.value()[2] < slow.medals.value()[2]);

    Setup setup{.mode = &find_mode("trials")};
    setup.choose(read_stage(author.bytes(), "saved"));
    Run run{setup};
    while (!run.stopped() && run.status().tick < 1200) {
        run.step(run.autopilot());
    }
    CHECK(run.simulation().results(run.status()).outcome.value().medal == Medal::gold);

    author.drag({450, 324}, {540, 324});
    CHECK_FALSE(author.saved().proof);
    author.driver.press(Key::z);
    CHECK(author.saved().text == quick.text);
}

TEST_CASE("One press comes back from a flight, and the field shows the way that the ship went") {
    Author author{Hand::mouse, std::string{two_rock_stage}};
    const auto shows_path = [&] {
        return std::ranges::any_of(author.driver.frame().hud.segments, [&](const Segment& line) {
            return glm::distance(author.viewport().on_field(line.a), {330, 324}) < 10;
        });
    };
    CHECK_FALSE(shows_path());
    author.press("Play");
    author.driver.down(Key::up);
    author.driver.wait(1.5);
    author.driver.up(Key::up);
    author.driver.press(Key::escape);
    REQUIRE(author.driver.page() == "Editor");
    CHECK(shows_path());
    CHECK(author.saved().text == two_rock_stage);
}

TEST_CASE("On a phone every button is of a finger's size, and a pinch zooms without placing anything") {
    Author author{Hand::finger, std::string{two_rock_stage}};
    const auto check_sizes = [&] {
        const Page& page = author.driver.menu().page();
        const float points = Camera{page.size}.pixels_per_unit({844, 390});
        for (const Item& item : page.items) {
            INFO(item.label);
            const bool is_cut = item.rect.max.y >= author.regions().panel.max.y - 0.1f;
            CHECK(item.rect.size().x * points >= least_target - 0.5f);
            CHECK((is_cut || item.rect.size().y * points >= least_target - 0.5f));
        }
    };
    check_sizes();
    author.press("Title");
    check_sizes();
    author.press("Cancel");
    author.tap({450, 180});
    check_sizes();

    author.press("Rock");
    const Camera page{author.driver.menu().page().size};
    const Vec2 middle = page.to_pixels(author.viewport().on_page({576, 324}), {844, 390});
    using Phase = TouchEvent::Phase;
    author.driver.touch(Phase::down, middle - Vec2{30, 0}, 1);
    author.driver.touch(Phase::down, middle + Vec2{30, 0}, 2);
    author.driver.touch(Phase::up, middle - Vec2{30, 0}, 1);
    author.driver.touch(Phase::up, middle + Vec2{30, 0}, 2);
    for (const auto& [phase, apart] :
         {std::pair{Phase::down, 30.0f}, {Phase::moved, 60.0f}, {Phase::up, 60.0f}}) {
        author.driver.touch(phase, middle - Vec2{apart, 0}, 1);
        author.driver.touch(phase, middle + Vec2{apart, 0}, 2);
    }
    CHECK(author.saved().text == two_rock_stage);
    author.tap({576 + 360, 324}); // At twice the size, that is half as far from the middle.
    CHECK(author.saved().things.back().place == Vec2{576 + 180, 324});
}

TEST_CASE("Keys nudge, turn, copy and paste, and a held arrow is one step of undo") {
    Author author{Hand::mouse, std::string{two_rock_stage}};
    GameDriver& driver = author.driver;
    author.tap({216, 324});
    driver.press(Key::r);
    driver.down(Key::right);
    driver.wait(0.6);
    driver.up(Key::right);
    CHECK(author.saved().things[0].place.x > 216 + 2 * 18);
    driver.press(Key::z);
    CHECK(author.saved().things[0].place == Vec2{216, 324});
    CHECK(author.saved().things[0].angle == 15);
    driver.press(Key::erase);
    CHECK(author.saved().things[0].place == Vec2{216, 324}); // The last ship stays.

    author.tap({450, 468});
    driver.press(Key::c);
    author.move(author.viewport().on_page({900, 90}));
    driver.send(PasteEvent{}); // As Ctrl+V does.
    CHECK(author.saved().things.back().place == Vec2{900, 90});
    CHECK(author.saved().things.back().at == 5);
    author.move(author.viewport().on_page({900, 540}));
    driver.press(Key::v);
    CHECK(author.saved().things.back().place == Vec2{900, 540});

    for (int presses = 0; presses < 2; ++presses) { // One lets go of the rock, and one asks.
        driver.press(Key::escape);
        CHECK(driver.page() == "Editor");
    }
    driver.press(Key::escape);
    CHECK(driver.page() != "Editor");
}

TEST_CASE("A pad's D-pad hops to a thing, and its buttons clone, delete and undo") {
    Author author{Hand::stick, "start = { x = 216, y = 324 }\nrocks = { x = 900, y = 324 }\n"};
    GameDriver& driver = author.driver;
    driver.press(PadButton::right); // The cursor starts in the middle.
    driver.press(PadButton::a);
    driver.press(PadButton::y);
    CHECK(author.saved().things.back().place == Vec2{936, 360});
    driver.press(PadButton::x);
    CHECK(author.saved().things.size() == 2);
    driver.press(PadButton::left_shoulder);
    CHECK(author.saved().things.size() == 3);
    driver.press(PadButton::start);
    CHECK_FALSE(driver.in_menu());
}

TEST_CASE("The editor looks as it should, on a desktop and on a phone", "[gl][golden]") {
    const Hand hand = GENERATE(Hand::mouse, Hand::finger);
    Author author{hand, R"(goal = "deliver"
start = { x = 144, y = 324 }
rocks = [{ x = 324, y = 324, size = "large" }, { x = 450, y = 108, kind = "ice", velocity = [60, 60], at = 3 }]
enemies = { kind = "saucer", x = 990, y = 540, at = 8 }
walls = [{ from = [720, 216], to = [720, 432], until = "a" }, { from = [720, 216], to = [1044, 216] }]
bumpers = { x = 504, y = 540 }
zones = { x = 936, y = 342 }
switches = { x = 576, y = 252, name = "a" }
)"};
    author.tap({576, 252});
    Offscreen{}.check_golden(hand == Hand::mouse ? "editor" : "editor-phone", author.driver.frame(),
                             Quality::glow, hand == Hand::mouse ? Size{960, 540} : Size{844, 390});
}

} // namespace kw::test
