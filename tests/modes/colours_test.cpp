// Every colour.* constant shows where it applies, and no palette lets a ship pass for something else.
#include "game/session/styling.hpp"
#include "support/catch.hpp"
#include "support/eyes.hpp"
#include "support/stock.hpp"

#include <glm/exponential.hpp>

#include <set>

using namespace kw;
using namespace kw::test;

namespace {

/// CIE 1976 L*a*b*, in which a distance of about 2 can just be seen.
Colour lab_of(Colour colour) {
    const Colour linear = glm::pow(colour, Colour{2.2f});
    const Colour xyz{glm::dot(linear, Colour{0.4339f, 0.3762f, 0.1899f}),
                     glm::dot(linear, Colour{0.2126f, 0.7152f, 0.0722f}),
                     glm::dot(linear, Colour{0.0177f, 0.1095f, 0.8728f})};
    const Colour root = glm::pow(xyz, Colour{1 / 3.0f});
    return {116 * root.y - 16, 500 * (root.x - root.y), 200 * (root.y - root.z)};
}

/// A colour of the pure hue that stands for the constant with this index, and that nothing else has.
std::uint32_t marker_for(std::size_t index) {
    return 0xff0000U + 0x1000U * static_cast<std::uint32_t>(index + 1) + 0x03U;
}

bool has_hue(const Layer& layer, Colour wanted) {
    return std::ranges::any_of(layer.segments, [&](const Segment& line) {
        return line.pen.colour.r > 0.05f &&
               glm::distance(line.pen.colour / line.pen.colour.r, wanted) < 0.001f;
    });
}

/// Those of the constants whose colours never show on the field or the HUD, in two minutes of the autopilot's
/// play.
std::set<std::string> unseen_colours(Setup setup, const std::vector<std::string>& names) {
    for (std::size_t i = 0; i < names.size(); ++i) {
        setup.tuning.set("colour." + names[i], marker_for(i));
    }
    std::set<std::string> unseen{names.begin(), names.end()};
    Run run{setup};
    run.start_presenting(setup.mode->look(setup.tuning));
    Frame frame;
    for (int tick = 0; tick < 120 * setup.mode->ticks_per_second && !unseen.empty(); ++tick) {
        run.step(run.autopilot());
        run.present();
        if (tick % 8 != 0) {
            continue;
        }
        run.draw(frame, 1);
        for (std::size_t i = 0; i < names.size(); ++i) {
            // The HUD's plates have the colour of rock too, but it is the rocks that are meant.
            const Colour marker = colour_of(marker_for(i));
            if (has_hue(frame.field, marker) || (names[i] != "rock" && has_hue(frame.hud, marker))) {
                unseen.erase(names[i]);
            }
        }
    }
    return unseen;
}

} // namespace

TEST_CASE(
    "In every palette, the second ship has the colour of neither ore, its partner, a rock nor a threat") {
    const auto choice =
        GENERATE(PaletteChoice::standard, PaletteChoice::high_contrast, PaletteChoice::colour_blind);
    const Palette palette = styled(read_look(stock_tuning()), {.palette = choice}).palette;
    const auto difference = [&](Ink ink) {
        return glm::distance(lab_of(palette[Ink::ship_two]), lab_of(palette[ink]));
    };
    CHECK(difference(Ink::ore) > 70);
    for (const Ink ink : {Ink::ship, Ink::rock, Ink::enemy, Ink::danger, Ink::hot}) {
        INFO(static_cast<int>(ink));
        CHECK(difference(ink) > 35);
    }
}

TEST_CASE("In every palette, four ships differ in colour from each other and from what is round them") {
    using enum PaletteChoice;
    // The least distances: between two ships, and from the third or the fourth to anything else.
    const auto [choice, place, between, around] = GENERATE(table<PaletteChoice, std::size_t, float, float>({
        {standard, 0, 45, 35},
        {high_contrast, 0, 45, 35},
        {colour_blind, 0, 45, 35},
        {colour_blind, 1, 28, 18},
        {colour_blind, 2, 28, 18},
        {colour_blind, 3, 28, 18},
    }));
    const Eye& eye = eyes.at(place);
    const Palette palette = styled(read_look(stock_tuning()), {.palette = choice}).palette;
    const auto seen = [&](Ink ink) { return lab_of(eye.sees(palette[ink])); };
    for (std::size_t player = 0; player < max_players; ++player) {
        const Colour own = seen(ship_ink(player));
        CAPTURE(choice, eye.name, player);
        CHECK(own.x > 42); // Its lightness, against a field that is nearly black.
        for (std::size_t other = 0; other < player; ++other) {
            CHECK(glm::distance(own, seen(ship_ink(other))) > between);
        }
    }
    for (const Ink ink : {Ink::ore, Ink::shot, Ink::flame, Ink::rock, Ink::enemy, Ink::danger}) {
        CAPTURE(choice, eye.name, ink);
        CHECK(glm::distance(seen(Ink::ship_three), seen(ink)) > around);
        CHECK(glm::distance(seen(Ink::ship_four), seen(ink)) > around);
    }
}

TEST_CASE("Every colour that can be set shows in each mode that has such a thing") {
    using Names = std::vector<std::string>;
    const Names common{"ship", "shot", "flame", "rock", "text", "faint", "accent"};
    const auto [mode, players, extra] = GENERATE(table<std::string, std::size_t, Names>({
        {"crossing", 2, {"ship_two", "ore", "enemy", "danger"}},
        {"expedition", 1, {"ore", "enemy", "danger"}},
        {"belt", 1, {"ore", "danger"}},
        {"arcade", 2, {"ship_two", "enemy", "danger"}},
    }));
    Setup setup = latest_setup(mode, 1,
                               {"crossing.first_wave=2", "expedition.first_sector=2", "belt.time=30",
                                "belt.rocks=3000", "arcade.saucer_first=1", "arcade.saucer_calm=0"});
    setup.players = players;
    Names names = common;
    names.insert(names.end(), extra.begin(), extra.end());
    INFO(mode);
    const std::set<std::string> unseen = unseen_colours(setup, names);
    CAPTURE(unseen);
    CHECK(unseen.empty());
}

TEST_CASE("Endless shows each of its own colours") {
    const std::set<std::string> unseen =
        unseen_colours(latest_setup("endless"), {"endless_line", "endless_flame", "endless_ember"});
    CAPTURE(unseen);
    CHECK(unseen.empty());
}
