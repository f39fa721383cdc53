// What four players see: their ships, and their cards.
#include "modes/crossing/between_waves.hpp"
#include "modes/crossing/view/card_layout.hpp"
#include "modes/crossing/view/overlays.hpp"
#include "support/languages.hpp"
#include "support/writings.hpp"

#include <fmt/format.h>

namespace kw::crossing {
namespace {

/// How far the picture `a` strays from the lines of the picture `b`, at the ends and middles of its own.
float farthest_from(const Layer& a, const Layer& b) {
    float farthest = 0;
    for (const Segment& own : a.segments) {
        for (const Vec2 point : {own.a, (own.a + own.b) / 2.0f}) {
            float nearest = 1e9f;
            for (const Segment& other : b.segments) {
                const Vec2 span = other.b - other.a;
                const float along =
                    std::clamp(glm::dot(point - other.a, span) / glm::dot(span, span), 0.0f, 1.0f);
                nearest = std::min(nearest, glm::distance(point, other.a + span * along));
            }
            farthest = std::max(farthest, nearest);
        }
    }
    return farthest;
}

Presentation presentation_with(float text_size) {
    Look look = read_look(test::stock_tuning());
    look.text_size = text_size;
    return {look, space.field, space.ticks_per_second};
}

/// Whether all the text is on the page, and none is on top of any other.
bool is_all_legible(const Layer& layer, Vec2 page) {
    const Rect whole{{}, page};
    for (const Writing& writing : layer.writings) {
        const Rect& a = writing.box;
        const auto crosses = [&](const Writing& other) {
            const Rect& b = other.box;
            return &other != &writing && a.min.x < b.max.x && b.min.x < a.max.x && a.min.y < b.max.y &&
                   b.min.y < a.max.y;
        };
        if (!whole.contains(a.min) || !whole.contains(a.max) ||
            std::ranges::any_of(layer.writings, crosses)) {
            return false;
        }
    }
    return true;
}

} // namespace

TEST_CASE("Four seats that fly the same hull have four shapes") {
    const int hull = GENERATE(range(1, 7));
    const FiringRange crew{stock_rules({fmt::format("crossing.ship={}", hull)}), {}, 4};
    std::array<Layer, 4> pictures;
    for (const Ship& ship : crew.world.ships) {
        draw_craft(pictures.at(ship.player), {}, crew.world, ship, {.centre = {200, 200}});
    }
    for (std::size_t a = 0; a < 4; ++a) {
        for (std::size_t b = 0; b < a; ++b) {
            CAPTURE(hull, a, b);
            // A ship is about 35 units long.
            CHECK(std::max(farthest_from(pictures.at(a), pictures.at(b)),
                           farthest_from(pictures.at(b), pictures.at(a))) > 6);
        }
    }
}

TEST_CASE(
    "Ships have numbers when there are over two or they are rivals, which stay apart when the ships do not") {
    const auto [players, rivals, numbers] = GENERATE(table<std::size_t, bool, std::size_t>(
        {{1, false, 0}, {2, false, 0}, {2, true, 2}, {3, false, 3}, {4, false, 4}}));
    FiringRange crew{{}, players, {300, GENERATE(5.0f, 300.0f)}};
    crew.world.rivals = rivals;
    for (Ship& ship : crew.world.ships) {
        ship.body = crew.ship.body;
    }
    const Presentation presentation = presentation_with(1);
    Layer layer;
    draw_ships({crew.world, {presentation.effects}, layer});
    CHECK(layer.writings.size() == numbers);
    CHECK(is_all_legible(layer, space.field.size));
}

TEST_CASE("A pointer on any card or button of four hands chooses just that one") {
    FiringRange crew{{}, 4};
    win_wave(crew);
    crew.run(cards_settle);
    for (const float text_size : {1.0f, 1.25f, 1.5f}) {
        const CardPlaces places = card_places(crew.world, page_size / text_size);
        REQUIRE(places.size() == 16);
        for (std::size_t i = 0; i < places.size(); ++i) {
            const Rect& area = places[i].area;
            CAPTURE(text_size, i);
            CHECK(Rect{{}, page_size}.contains(area.max));
            CHECK(area.size().y * 390 / page_size.y >= (text_size == 1.5f ? 44 : 36)); // Points on a phone.
            CHECK(std::ranges::count_if(places, [&](const CardPlace& other) {
                      return other.area.contains(area.centre());
                  }) == 1);
            Commands commands{};
            commands[places[i].player].aim =
                quantise_aim(angle_of(area.centre() - pointer_origin(crew.world)));
            crew.run(1, commands);
            CHECK(card_places(crew.world, page_size / text_size)[i].lit);
        }
    }
}

TEST_CASE("A ship with no cards has no row") {
    FiringRange four{{}, 4};
    FiringRange two{{}, 2};
    win_wave(four);
    win_wave(two);
    four.world.ships[0].hand = four.world.ships[2].hand = {.taken = true};
    const CardPlaces places = card_places(four.world, page_size);
    const CardPlaces of_two = card_places(two.world, page_size);
    REQUIRE(places.size() == of_two.size());
    for (std::size_t i = 0; i < places.size(); ++i) {
        CHECK(places[i].player == 2 * of_two[i].player + 1);
        CHECK(places[i].area.min == of_two[i].area.min);
    }
}

TEST_CASE("The words of every card fit among one hand to four, with large text and longer words too") {
    const test::Speaking speaking{GENERATE(std::string{"en"}, test::made_up_language())};
    FiringRange crew{{}, GENERATE(1U, 2U, 3U, 4U)};
    World& world = crew.world;
    win_wave(crew);
    const Presentation presentation = presentation_with(GENERATE(1.0f, 1.5f));
    View view{.effects = presentation.effects, .hud = {.page = presentation.effects.look.page()}};
    for (auto& controls : view.hud.controls) {
        controls[Action::fire] = controls[Action::grab] = "Space";
    }
    const std::size_t upgrades = world.content().upgrades.size();
    const auto no_upgrades = crew.ship.build;
    for (std::size_t next = 0; next < upgrades;) {
        std::string names;
        for (Ship& ship : world.ships) {
            const auto upgrade = static_cast<Upgrade>(next++ % upgrades);
            ship.hand.cards = {upgrade};
            ship.hand.cursor = 0;
            ship.build = no_upgrades;
            // The words for a further copy are the longer.
            ship.build[upgrade] = world.content().upgrades[upgrade].copies > 1 ? 1 : 0;
            names += fmt::format("{} ", world.content().upgrades[upgrade].name);
        }
        Layer layer;
        draw_cards({world, view, layer}, campaign_heading(world));
        CAPTURE(names, view.hud.page.x, world.ships.size(), language_in_use().code());
        CHECK(is_all_legible(layer, view.hud.page));
    }
}

TEST_CASE("A card's figure has the unit of its upgrade's strength") {
    const auto [name, change] = GENERATE(table<std::string_view, std::string_view>(
        {{"kindling", "25% → 50%"}, {"frost", "2 s → 4 s"}, {"spread", "1 → 2"}, {"homing", "x1 → x2"}}));
    FiringRange range{{name}};
    win_wave(range);
    range.ship.hand.cards = {FiringRange::index_named(range.world.content().upgrades, name)};
    const Presentation presentation = presentation_with(1);
    const View view{.effects = presentation.effects};
    Layer layer;
    draw_cards({range.world, view, layer});
    CAPTURE(layer.letters);
    CHECK(test::writing_of(layer, change) != nullptr);
}

} // namespace kw::crossing
