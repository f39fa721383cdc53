// However rich the picture, a threat reads at a glance, and the options for comfort hold.
#include "game/session/styling.hpp"
#include "modes/duel/view_setup.hpp"
#include "modes/expedition/cave.hpp"
#include "modes/expedition/view/draw.hpp"
#include "support/catch.hpp"
#include "support/eyes.hpp"
#include "support/game_driver.hpp"
#include "support/pictures.hpp"

#include <deque>
#include <set>

using namespace kw;
using namespace kw::test;

namespace {

/// Relative luminance, as WCAG defines it.
float brightness_to(std::size_t eye, Colour colour) {
    for (int channel = 0; channel < 3; ++channel) {
        const float level = colour[channel];
        colour[channel] = level <= 0.04045f ? level / 12.92f : std::pow((level + 0.055f) / 1.055f, 2.4f);
    }
    const auto& [red, green, blue] = eyes[eye].rows;
    return glm::dot(colour, red * 0.2126f + green * 0.7152f + blue * 0.0722f);
}

/// The standard palette's danger is red, which a protanope sees dimly. It promises colour-blind eyes only a
/// half.
void check_background(const Image& picture, const Palette& palette, bool standard) {
    const std::set<Pixel> colours{picture.pixels.begin(), picture.pixels.end()};
    for (std::size_t eye = 0; eye < eyes.size(); ++eye) {
        float brightest = 0;
        for (const Pixel pixel : colours) {
            brightest =
                std::max(brightest, brightness_to(eye, Colour{pixel[0], pixel[1], pixel[2]} / 255.0f));
        }
        const float threat =
            std::min(brightness_to(eye, palette[Ink::danger]), brightness_to(eye, palette[Ink::enemy]));
        INFO("eye " << eye);
        CHECK(brightest < threat / (standard && eye > 0 ? 2 : 4));
        CHECK(brightest > threat / 200);
    }
}

Look look_in(PaletteChoice palette) {
    return styled(read_look(stock_tuning()), {.palette = palette});
}

Setup core_fight() {
    return stock_setup("expedition", 3,
                       {"expedition.first_sector=6", "expedition.chambers=2", "expedition.core_hull=1500",
                        "expedition.hull=100000"});
}

/// Calls `look_at` with a frame of the autopilot's game, after every few ticks.
void watch(const Setup& setup, const Look& look, int ticks, int every,
           const std::function<void(const Run&, const Frame&)>& look_at) {
    Run run{setup};
    run.start_presenting(look);
    Frame frame;
    for (int tick = 1, after = 0; tick <= ticks && after < 600; ++tick, after += run.stopped() ? 1 : 0) {
        run.step(run.autopilot());
        run.present();
        if (tick % every == 0) {
            run.draw(frame, 1);
            look_at(run, frame);
        }
    }
}

/// The light that flashes and pools add, as a share of a white picture.
float added_light(const Frame& frame) {
    const Layer& field = frame.field;
    float sum = 0;
    for (std::size_t i = 0; i < field.fills.size(); i += 3) {
        const FillVertex& a = field.fills[i];
        const FillVertex& b = field.fills[i + 1];
        const FillVertex& c = field.fills[i + 2];
        if (a.colour.a == 0) {
            sum += std::abs(cross(b.position - a.position, c.position - a.position)) / 2 *
                   glm::dot(Colour{a.colour + b.colour + c.colour}, Colour{1 / 9.0f});
        }
    }
    return sum / (field.camera.extent.x * field.camera.extent.y) + frame.background.g;
}

bool is_backed(const Layer& hud, Vec2 point) {
    for (std::size_t i = 0; i < hud.fills.size(); i += 3) {
        const std::array corners{hud.fills[i], hud.fills[i + 1], hud.fills[i + 2]};
        if (std::ranges::all_of(corners, [](const FillVertex& corner) { return corner.colour.a > 0.85f; }) &&
            overlap({corners[0].position, corners[1].position, corners[2].position},
                    {point + Vec2{-1, -1}, point + Vec2{1, -1}, point + Vec2{1, 1}, point + Vec2{-1, 1}})) {
            return true;
        }
    }
    return false;
}

} // namespace

TEST_CASE("In every theme and palette, the background is under a quarter as bright as a threat", "[gl]") {
    Offscreen gl;
    const PaletteChoice palette =
        GENERATE(PaletteChoice::standard, PaletteChoice::high_contrast, PaletteChoice::colour_blind);
    const Look look = look_in(palette);
    const auto check = [&](const Frame& frame) {
        check_background(gl.renderer.picture(frame, Quality::glow, {640, 360}), look.palette,
                         palette == PaletteChoice::standard);
    };
    const auto backdrop_of = [](Frame frame) {
        frame.hud.clear();
        frame.menu.clear();
        frame.field.segments.clear();
        frame.field.fills.clear();
        return frame;
    };
    for (int place = 0; place < 2 * expedition::last_sector; ++place) {
        const int sector = 1 + place / 2;
        const int rules = 1 + place % 2;
        INFO("sector " << sector << ", rules " << rules);
        Events events;
        expedition::World world = expedition::start(
            expedition_rules({fmt::format("expedition.first_sector={}", sector)}, rules), 1, events);
        world.boulders.clear();
        Presentation presentation{look, expedition::space.field, 120, true};
        expedition::present(world, {}, presentation);
        Effects& effects = presentation.effects;
        effects.tick();
        effects.backdrop.push(world.ship.body.position, 400, 500);
        for (int tick = 0; tick < 20; ++tick) {
            effects.tick();
        }
        Frame frame;
        effects.draw(frame, 1);
        expedition::draw_rock(world, {frame.field, effects, effects.palette(), 1, 0});
        std::erase_if(frame.field.segments,
                      [](const Segment& line) { return line.pen.glow > 0; }); // The walls.
        check(frame);
    }
    for (const int wave : {1, 5, 9, 13, 17}) {
        INFO("wave " << wave);
        watch(stock_setup("crossing", 1, {fmt::format("crossing.first_wave={}", wave)}), look, 260, 260,
              [&](const Run& /*run*/, const Frame& frame) { check(backdrop_of(frame)); });
    }
    for (const int wave : {5, 9, 13}) {
        INFO("the other route, wave " << wave);
        watch(latest_setup("crossing", 1, {"crossing.route=8", fmt::format("crossing.first_wave={}", wave)}),
              look, 260, 260, [&](const Run& /*run*/, const Frame& frame) { check(backdrop_of(frame)); });
    }
    watch(stock_setup("belt", 1, {"belt.time=12"}), look, 1400, 460,
          [&](const Run& /*run*/, const Frame& frame) {
              REQUIRE(frame.background == Colour{});
              check(backdrop_of(frame));
          });
}

TEST_CASE("Over whole runs, no second has more than three large flashes", "[slow]") {
    const Setup setup = GENERATE(
        stock_setup("belt"), core_fight(), watched_duel("court", 4, {"duel.wins=2"}),
        stock_setup("crossing", 1, {"crossing.first_wave=18", "crossing.head_start=24"}),
        stock_setup("expedition", 2,
                    {"expedition.first_sector=5", "expedition.first_gun=8", "expedition.first_upgrade=11"}));
    // Far less than the tenth of full brightness that WCAG calls a flash.
    constexpr float large = 0.01f;
    float lowest = 0;
    float highest = 0;
    bool lit = false;
    int flashes = 0;
    std::deque<int> recent;
    watch(setup, look_in(PaletteChoice::standard), 180 * 120, 3, [&](const Run& run, const Frame& frame) {
        const float light = added_light(frame);
        const int tick = run.simulation().status().tick;
        lowest = std::min(lowest, light);
        highest = std::max(highest, light);
        if (lit ? light < highest - large : light > lowest + large) {
            lit = !lit;
            lowest = highest = light;
            if (lit) {
                ++flashes;
                recent.push_back(tick);
            }
        }
        std::erase_if(recent, [&](int then) { return tick - then >= 120; });
        REQUIRE(recent.size() <= 3);
    });
    CHECK(flashes > 0);
}

TEST_CASE("Each option for comfort removes its effect, and no other", "[slow]") {
    struct Seen {
        bool shake = false;
        bool flashes = false;
        bool slow_motion = false;
        bool background = false;

        bool operator==(const Seen&) const = default;
    };
    const auto [settings, expected] =
        GENERATE(table<Settings, Seen>({{{.shake = 0}, {false, true, true, true}},
                                        {{.flashes = 0}, {true, false, true, true}},
                                        {{.slow_motion = 0}, {true, true, false, true}},
                                        {{.background = 0}, {true, true, true, false}}}));
    Seen seen;
    watch(stock_setup("expedition", 2), styled(read_look(stock_tuning()), settings), 1800, 1,
          [&](const Run& run, const Frame& frame) {
              const Effects& effects = run.presentation().effects;
              Frame lights;
              lights.field.camera = frame.field.camera;
              effects.draw_lights(lights, 1);
              const bool blinks = std::ranges::any_of(frame.field.fills, [](const FillVertex& corner) {
                  return corner.colour.a == 1 && corner.colour.g > 0.8f;
              });
              seen.shake |= frame.field.camera.origin != effects.camera.value().camera(1).origin;
              seen.flashes |= frame.background != Colour{} || !lights.field.fills.empty() || blinks;
              seen.slow_motion |= run.feedback().time_scale != 1;
              seen.background |= frame.paper || !frame.sky.fills.empty() || !frame.sky.segments.empty() ||
                                 !frame.floor.segments.empty();
          });
    CHECK((seen == expected));
}

TEST_CASE("Every line of every HUD has a backing, so that nothing on the field crosses it") {
    const Setup setup = GENERATE(
        stock_setup("arcade"), stock_setup("endless"), stock_setup("belt"),
        watched_duel("court", 4, {"duel.bot_2=2"}),
        latest_setup("crossing", 1, {"crossing.first_wave=4", "crossing.danger=5"}),
        stock_setup("expedition", 1,
                    {"expedition.first_upgrade=3", "expedition.first_gun=7", "expedition.hull=100000"}));
    INFO(setup.mode->name);
    watch(setup, setup.mode->look(setup.tuning), 1200, 600, [](const Run& /*run*/, const Frame& frame) {
        REQUIRE(frame.hud.segments.size() > 20);
        for (const Segment& line : frame.hud.segments) {
            INFO(line.a.x << ", " << line.a.y);
            REQUIRE(is_backed(frame.hud, (line.a + line.b) / 2.0f));
        }
    });
}

TEST_CASE("Each gun and each upgrade has an icon of its own") {
    std::set<std::vector<float>> icons;
    const auto add = [&](const expedition::Sprite& sprite) {
        std::vector<float> corners;
        for (const Outline& part : {sprite.body, sprite.marking}) {
            for (const Vec2 corner : part) {
                corners.insert(corners.end(), {corner.x, corner.y});
            }
        }
        CHECK(corners.size() >= 6);
        CHECK(icons.insert(corners).second);
    };
    const expedition::Rules rules = expedition_rules();
    for (const expedition::GunLook& gun : rules.looks->guns) {
        add(gun.sprite);
    }
    for (const expedition::UpgradeLook& upgrade : rules.looks->upgrades) {
        add(upgrade.sprite);
    }
}

TEST_CASE("The results wait for the core to collapse, and for the escape") {
    Launch launch = stock_launch();
    launch.setup = stock_setup("expedition", 3,
                               {"expedition.first_sector=6", "expedition.chambers=2",
                                "expedition.core_hull=5", "expedition.hull=100000"});
    launch.skip_title = launch.autopilot = true;
    GameDriver driver{launch};
    while (!driver.run().stopped()) {
        driver.wait(0.1);
    }
    driver.wait(9.5);
    CHECK_FALSE(driver.in_menu());
    driver.wait(1);
    CHECK(driver.page() == "Victory");
}
