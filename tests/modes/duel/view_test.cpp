// What a player sees and hears of a duel.
#include "game/session/styling.hpp"
#include "modes/duel/bout.hpp"
#include "modes/duel/view/draw.hpp"
#include "modes/duel/view_setup.hpp"
#include "support/allocations.hpp"
#include "support/catch.hpp"
#include "support/listening.hpp"
#include "support/pictures.hpp"
#include "support/stock.hpp"
#include "support/writings.hpp"

#include <set>

using namespace kw;
using namespace kw::test;

namespace {

/// Two ships at rest, with a rock at the nose of the first, whose aim is a little off the second.
struct ShownMatch {
    static constexpr const char* arena = R"(goal = "last_ship"
walled = true
start = [{ x = 200, y = 324, angle = -8 }, { x = 700, y = 324, angle = 180 }]
rocks = [{ x = 255, y = 316 }])";

    explicit ShownMatch(std::string_view shields = "duel.shields=1") : match(*Bout{arena, {shields}}.match) {
        for (int tick = 0; tick < 60; ++tick) {
            step(holding({Action::grab}));
        }
    }

    void step(const Commands& commands) {
        events.clear();
        duel::step(match, commands, events);
        presentation.sound.forget_started();
        presentation.begin_tick();
        present(match, events, presentation);
    }

    void step_with_second_pressing(bool pressed) {
        Commands commands{};
        commands[1] = pressed ? holding({Action::grab})[0] : Command{};
        step(commands);
    }

    const Layer& field(float alpha = 1) {
        frame.clear();
        draw(match, {presentation.effects, alpha}, frame);
        return frame.field;
    }

    /// Distance from the rock's edge to the second ship's circle.
    float gap() const {
        const crossing::World& world = match.world();
        return glm::distance(world.rocks[0].body.position, world.ships[1].body.position) -
               world.radius(world.rocks[0]) - catch_reach(match.round, world.ships[1]);
    }

    void fly_until_gap(float wanted) {
        for (int tick = 0; tick < 300 && gap() > wanted; ++tick) {
            step({});
        }
        REQUIRE(gap() <= wanted);
    }

    /// The length of all lines that lie along the second ship's circle, each times its brightness, as a share
    /// of the circle.
    float light_of_circle() {
        const crossing::Ship& ship = match.world().ships[1];
        const float radius = catch_reach(match.round, ship);
        const auto is_on = [&](Vec2 end) {
            return std::abs(glm::distance(end, ship.body.position) - radius) < 0.1f;
        };
        float light = 0;
        for (const Segment& line : field().segments) {
            const Colour colour = line.pen.colour;
            light += is_on(line.a) && is_on(line.b)
                         ? glm::distance(line.a, line.b) * std::max({colour.r, colour.g, colour.b})
                         : 0;
        }
        return light / (tau * radius);
    }

    duel::Match match;
    Presentation presentation{read_look(stock_tuning()), duel::space.field, 120};
    Events events;
    Frame frame;
};

} // namespace

TEST_CASE(
    "The circle of a catch shows as a throw nears, is bright while the window is open, and then is broken") {
    ShownMatch game;
    CHECK(game.light_of_circle() == 0);
    game.fly_until_gap(220);
    const float waiting = game.light_of_circle();
    CHECK(waiting > 0.3f);
    game.step_with_second_pressing(true);
    CHECK(game.light_of_circle() > std::max(0.9f, waiting));
    while (game.match.round.fighters[1].window > 0) {
        game.step({});
    }
    CHECK(game.light_of_circle() == 0);
    const Colour danger = game.presentation.effects.look.palette[Ink::danger];
    CHECK(std::ranges::count_if(game.field().segments, [&](const Segment& line) {
              return glm::distance(line.pen.colour, danger) < 0.01f;
          }) >= 6);
}

TEST_CASE("A player is told whether a press was early, in time or late, or was only held") {
    const auto [gap, wait, holds, verdict] =
        GENERATE(table<float, int, bool, std::string_view>({{220, 0, false, "EARLY"},
                                                            {40, 0, false, "CAUGHT"},
                                                            {0, 25, false, "LATE"},
                                                            {0, 0, true, "PRESS, DO NOT HOLD"}}));
    INFO(verdict);
    ShownMatch game;
    for (int tick = 0; holds && tick < 150; ++tick) {
        game.step({holding({Action::grab})[0], holding({Action::grab})[0]});
    }
    for (int tick = 0; tick < 300 && game.gap() > gap; ++tick) {
        game.step_with_second_pressing(holds);
    }
    for (int tick = 0; tick < wait; ++tick) {
        game.step({});
    }
    for (int tick = 0; tick < 75; ++tick) {
        game.step_with_second_pressing(holds || tick < 3);
    }
    for (const std::string_view words : {"EARLY", "CAUGHT", "LATE", "PRESS, DO NOT HOLD"}) {
        INFO(words);
        CHECK((writing_of(game.field(), words) != nullptr) == (words == verdict));
    }
}

TEST_CASE("The hint to catch is on the side of the ship that the throw does not come from") {
    const float side = GENERATE(-1.0f, 1.0f); // The throw comes from below at 1.
    const float thrower = 324 + 260 * side;
    Bout bout{fmt::format("goal = 'last_ship'\nwalled = true\nrocks = {{ x = 576, y = {} }}\n"
                          "start = [{{ x = 576, y = {}, angle = {} }}, {{ x = 576, y = 324 }}]",
                          thrower - 60 * side, thrower, -90 * side)};
    bout.fly("60 grab\n10");
    const Presentation presentation{read_look(stock_tuning()), duel::space.field, 120};
    HudState hud{.shows_hints = true};
    hud.controls[1][Action::grab] = "X";
    Frame frame;
    draw(*bout.match, {presentation.effects, 1, hud}, frame);
    const Writing* const hint = writing_of(frame.menu, "X: press as it reaches your circle");
    REQUIRE(hint != nullptr);
    CHECK((hint->box.centre().y - page_size.y / 2) * side < -50);
}

TEST_CASE("The HUD darkens no ship that flies under it") {
    ShownMatch game;
    const Vec2 on_first_badge{70, 23};
    const auto darkness = [&] {
        game.field();
        float most = 0;
        for (const FillVertex& corner : game.frame.hud.fills) {
            const bool is_past_its_number = corner.position.x > 40 && corner.position.x < 200;
            most = is_past_its_number ? std::max(most, corner.colour.a) : most;
        }
        return most;
    };
    CHECK(darkness() > 0.5f);
    game.match.round.world().ships[1].body.position = on_first_badge * (duel::space.field.size / page_size);
    CHECK(darkness() == 0);
}

TEST_CASE("The aiming arrows curve toward the foe as the throw will") {
    ShownMatch game;
    std::vector<Vec2> tips;
    for (const Segment& line : game.field().segments) {
        const bool is_arrow = std::abs(glm::distance(line.a, line.b) - std::sqrt(41.0f)) < 0.01f;
        if (is_arrow && line.a.x > 300) {
            tips.push_back(line.a);
        }
    }
    std::vector<Vec2> path;
    for (int tick = 0; tick < 300 && game.gap() > -35; ++tick) {
        game.step({});
        path.push_back(game.match.world().rocks[0].body.position);
    }
    REQUIRE(tips.size() >= 16);
    for (const Vec2 tip : tips) {
        const auto distance = [&](Vec2 place) { return glm::distance(place, tip); };
        CHECK(distance(std::ranges::min(path, {}, distance)) < 8);
    }
    // Straight on, the last would be 55 units above the foe.
    CHECK(tips.back().y > 324 - 25);
}

TEST_CASE("Each return of a rally holds the picture for longer and rings higher, unless slow motion is off") {
    const float slow_motion = GENERATE(1.0f, 0.0f);
    float last_speed = 1;
    int last_degree = 0;
    for (int returns = 0; returns < 4; ++returns) {
        ShownMatch game;
        game.presentation.effects.look = styled(game.presentation.effects.look, {.slow_motion = slow_motion});
        game.fly_until_gap(30);
        game.match.round.world().rocks[0].returns = returns;
        while (game.match.figures[1].catches == 0 && game.gap() > -30) {
            game.step_with_second_pressing(true);
        }
        const float speed = game.presentation.effects.time_scale();
        CHECK((slow_motion > 0 ? speed < last_speed : speed == 1));
        REQUIRE(game.presentation.sound.chimes.size() == 1);
        CHECK(game.presentation.sound.chimes[0].degree > last_degree);
        game.field();
        CHECK(writing_of(game.frame.hud, fmt::format("RALLY {}", returns + 1)) != nullptr);
        last_speed = speed;
        last_degree = game.presentation.sound.chimes[0].degree;
    }
}

TEST_CASE("In the slow motion a throw moves evenly, the camera closes on the hit, and the bang comes again") {
    ShownMatch game{"duel.shields=0"};
    for (int tick = 0; tick < 600 && game.match.phase != duel::Phase::replaying; ++tick) {
        game.step({});
    }
    REQUIRE(game.match.phase == duel::Phase::replaying);
    // The first fill is the middle of the throw's glow.
    std::vector<float> places;
    int bangs = 0;
    Rect last_view;
    while (game.match.phase == duel::Phase::replaying) {
        if (game.match.phase_age >= 120 && game.match.phase_age < 129) {
            places.push_back(game.field(0.5f).fills.at(0).position.x);
        }
        CHECK(game.presentation.sound.music.muffled);
        bangs += static_cast<int>(std::ranges::count(game.presentation.sound.cues, "death", &Cue::sound));
        last_view =
            game.match.phase_age == phase_length(game.match) - 1 ? game.field().camera.view() : last_view;
        game.step({});
    }
    REQUIRE(places.size() == 9);
    for (std::size_t i = 1; i < places.size(); ++i) {
        CHECK(places[i] - places[i - 1] == about((places.back() - places.front()) / 8, 0.05));
    }
    CHECK(places.back() > places.front() + 5);
    CHECK(bangs == 1);
    CHECK(last_view.size().x < 0.6f * duel::space.field.size.x);
    CHECK(glm::distance(last_view.centre(), Vec2{700, 324}) < 20);
}

TEST_CASE(
    "Four bots' whole match is drawn with no allocation, its words fit the page, and its sounds exist") {
    const auto [arena, text_size] =
        GENERATE(table<std::string_view, float>({{"court", 1.5f}, {"pitch", 1.0f}}));
    INFO(arena);
    Run run{watched_duel(
        arena, 4,
        {"duel.wins=2", "duel.close_after=4", "duel.close_time=8", "duel.bot_2=2", "duel.bot_4=2"})};
    run.start_presenting(styled(read_look(stock_tuning()), {.text_size = text_size}));
    Soundtrack& sound = run.presentation().sound;
    Frame frame;
    run.draw(frame, 1); // The font is read when it is first used.
    std::set<std::string_view> cues;
    std::set<std::size_t> variations;
    std::size_t allocated = 0;
    for (int tick = 0; !run.stopped(); ++tick) {
        run.step(run.autopilot());
        const std::size_t before = allocations();
        run.present();
        if (tick % 45 == 0) {
            run.draw(frame, 1);
        }
        allocated += allocations() - before;
        for (const std::span<Cue> heard : {std::span<Cue>{sound.cues}, std::span<Cue>{sound.loops}}) {
            std::ranges::transform(heard, std::inserter(cues, cues.end()), &Cue::sound);
        }
        sound.forget_started();
        variations.insert(sound.music.variation);
        const auto& writings = frame.hud.writings;
        for (auto it = writings.begin(); tick % 45 == 0 && it != writings.end(); ++it) {
            REQUIRE((it->box.min.x > 0 && it->box.max.x < frame.hud.camera.extent.x));
            REQUIRE(std::none_of(writings.begin(), it, [&](const Writing& other) {
                return overlap(outline_of(it->box), outline_of(other.box));
            }));
        }
    }
    CHECK(allocated == 0);
    const std::size_t winner = run.simulation().results({}).standing.value().winner.value();
    CHECK(sound.music.track == (winner % 2 == 1 ? "defeat" : "victory")); // The even seats are bots.
    CHECK(variations.contains(arena == "pitch" ? 2 : 0));
    CHECK(variations.contains(4)); // Match point.
    CHECK(cues.size() > 10);
    for (const Recipe& recipe : stock_recipes()) {
        cues.erase(recipe.name);
    }
    CHECK(cues.empty());
}

TEST_CASE("A duel looks as it did", "[gl][golden]") {
    Offscreen offscreen;
    Frame frame;
    // Each picture is taken a few ticks after the first event of its kind.
    const auto check = [&](const std::string& name, const Setup& setup, const Sign& sign, int later) {
        Run run{setup};
        run.start_presenting(read_look(setup.tuning));
        for (bool seen = false; later > 0 && !run.stopped(); later -= seen ? 1 : 0) {
            run.step(run.autopilot());
            run.present();
            seen |=
                std::ranges::any_of(run.events(), [&](const Event& event) { return sign.matches(event); });
        }
        run.draw(frame, 1);
        offscreen.check_golden(name, frame);
    };
    namespace kind = duel::event_kind;
    check("duel-rally", watched_duel("court", 4),
          {kind::thrown, "", [](const Event& event) { return event.returns == 3; }}, 24);
    check("duel-goals", watched_duel("pitch", 4), {kind::returned}, 6);
    check("duel-cards", watched_duel("sinkhole", 4), {kind::cards}, 100);
}
