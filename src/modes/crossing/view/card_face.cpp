// What an upgrade's card says and shows.
#include "modes/crossing/view/card_layout.hpp"
#include "modes/crossing/view/craft.hpp"
#include "modes/crossing/view/overlays.hpp"
#include "modes/words.hpp"

#include <numeric>

namespace kw::crossing {
namespace {

constexpr float small_print = 9.5f;
constexpr float small_pitch = 15.5f;

/// One upgrade, as it is offered to one ship.
struct Face {
    const Scene& scene;
    const Ship& ship;
    Upgrade upgrade;
    const Card& card;
    const UpgradeType& type = scene.world.content().upgrades[upgrade];
    const UpgradeLook& look = scene.looks.upgrades[upgrade];
    int copies = ship.build[upgrade] + (ship.hand.taken ? 0 : 1); ///< Those that it would have with this one.

    Label title() const { return copies > 1 ? Label{"{} x{}", look.title, copies} : Label{"{}", look.title}; }

    std::string_view family() const {
        if (type.keystone > 0) {
            return "KEYSTONE";
        }
        if (type.family == Family::tractor) {
            return scene.looks.ships[scene.world.content().chosen_ships[ship.player]].tool;
        }
        return type.family == Family::gun ? "GUN" : "HULL";
    }

    /// A style, with how much of it the build has.
    Label style_words(Style style) const {
        const std::string_view name = scene.looks.styles[style].title;
        const int owned = style_counts(scene.world, ship.build)[static_cast<std::size_t>(style)];
        return owned > 0 ? Label{"{} {}", name, owned} : Label{"{}", name};
    }

    /// The family at the left, and the style at the right.
    void draw_header(float y) const {
        const float margin = shows_tabs(scene.view.hud) ? 10 : 14;
        const Colour colour = scene.palette[ink_of_card(scene, upgrade)] * card.light;
        if (!type.style) {
            draw_text(scene.layer, family(), card.at(y), {8.5f, {colour, 0.75f, 0}, Align::centre, 2.5f});
            return;
        }
        draw_text(scene.layer, family(), {card.area.min.x + margin, card.at(y).y},
                  {8.5f, {scene.palette[Ink::text] * (0.8f * card.light), 0.75f, 0}, Align::left, 1.4f});
        draw_text(scene.layer, style_words(*type.style), {card.area.max.x - margin, card.at(y).y},
                  {small_print, {colour, 0.9f, 0.3f}, Align::right});
    }

    /// The ship with this card's part, as large as fits within `reach` of a centre.
    void draw_ship(Vec2 centre, float reach) const {
        const auto owned = static_cast<float>(std::accumulate(ship.build.begin(), ship.build.end(), 0));
        const float grown = blend(0.6f, 1.0f, std::min(1.0f, owned / 12));
        draw_craft(scene.layer, scene.palette, scene.world, ship,
                   {.centre = centre,
                    .scale = reach / (craft_reach * grown),
                    .light = card.light,
                    .offered = ship.hand.taken ? std::nullopt : std::optional{upgrade}});
    }

    /// For a low card: the title at the left, and the style or else the family at the right.
    void draw_title_and_style(float y) const {
        const Colour colour = scene.palette[ink_of_card(scene, upgrade)] * card.light;
        TextStyle style = card_text(scene.palette[Ink::text] * card.light, 13);
        style.align = Align::left;
        draw_text(scene.layer, title(), {card.area.min.x + 14, card.at(y).y}, style);
        draw_text(scene.layer, type.style ? style_words(*type.style) : Label{"{}", family()},
                  {card.area.max.x - 12, card.at(y).y}, {small_print, {colour, 0.9f, 0.3f}, Align::right});
    }

    /// What follows the figure in the card's words: "%", " s" or nothing.
    std::string_view unit_of_figure() const {
        if (look.text.find("{}%") != std::string_view::npos) {
            return "%";
        }
        const std::size_t seconds = look.text.find("{} s");
        return seconds != std::string_view::npos && look.text.find_first_of(" .,", seconds + 3) == seconds + 4
                   ? " s"
                   : "";
    }

    /// The figure before and after, such as "35% → 70%". Words with no figure count the copies instead.
    Label change() const {
        const std::string_view text = look.text;
        if (!has_own_figure(text)) {
            return Label{"x{} → x{}", copies - 1, copies};
        }
        const std::string_view unit = unit_of_figure();
        const auto figure = [&](int count) {
            return filled_label("{}", scene.world.rules.tuning(), type.figure * static_cast<float>(count));
        };
        return Label{"{1}{0} → {2}{0}", unit, std::string_view{figure(copies - 1)},
                     std::string_view{figure(copies)}};
    }

    bool has_room(float y) const { return y <= card.area.size().y - 8; }

    /// The pairs that the card would complete come first. A pair's words are given while there is room to
    /// spare.
    void write_pairs(float y, float margin) const {
        const std::vector<PairType>& pairs = scene.world.content().pairs;
        const auto is_open = [&](const PairType& pair) {
            return pair.has_half(upgrade) && !pair.is_in(ship.build);
        };
        auto left = std::ranges::count_if(pairs, is_open);
        for (const bool completed : {true, false}) {
            for (std::size_t i = 0; i < pairs.size() && has_room(y); ++i) {
                if (!is_open(pairs[i]) || pairs[i].is_completed_by(ship.build, upgrade) != completed) {
                    continue;
                }
                const Colour colour = scene.palette[completed ? Ink::accent : Ink::faint];
                const CardLook& pair = scene.looks.pairs[i];
                y = card.write(Label{"{} {}: {}", completed ? "With your" : "With",
                                     scene.looks.upgrades[pairs[i].other_half(upgrade)].title, pair.title},
                               y, colour, small_print, 8);
                --left;
                const Label words = filled_label(pair.text, scene.world.rules.tuning());
                const int lines = card.count_lines(words, small_print, margin) + static_cast<int>(left);
                if (has_room(y + small_pitch * static_cast<float>(lines - 1))) {
                    y = card.write(words, y, colour, small_print, margin) + 3;
                }
            }
        }
    }

    /// What it does, what it costs, its figure and its pairs, from `y` down, with `gap` between them.
    void write_details(float y, float size, float gap) const {
        constexpr float margin = 20;
        y = card.write(words_for(scene.world.rules, upgrade, copies), y, scene.palette[Ink::text] * 0.9f,
                       size, margin) +
            gap;
        if (!look.cost.empty()) {
            y = card.write(filled_label(look.cost, scene.world.rules.tuning()), y,
                           scene.palette[Ink::danger] / card.light, size, margin) +
                gap;
        }
        if (has_room(y) && (copies > 1 || (type.copies > 1 && !unit_of_figure().empty()))) {
            y = card.write(change(), y, scene.palette[ink_of_card(scene, upgrade)], size + 1, margin) + gap;
        }
        write_pairs(y, margin);
    }
};

} // namespace

Ink ink_of_card(const Scene& scene, Upgrade upgrade) {
    const UpgradeType& type = scene.world.content().upgrades[upgrade];
    return type.style ? scene.looks.styles[*type.style].ink : ink_of(type.family);
}

void draw_card_face(const Scene& scene, const Ship& ship, Upgrade upgrade, const Card& card) {
    const Face face{scene, ship, upgrade, card};
    if (has_low_rows(scene.world)) {
        face.draw_title_and_style(16);
        face.write_details(37, small_print, 0);
        return;
    }
    face.draw_header(16);
    if (count_hands(scene.world) > 1) {
        face.draw_ship({card.area.min.x + 30, card.at(44).y}, 19);
        card.write_line(face.title(), 42, Ink::text, 15);
        face.write_details(72, small_print, 2);
        return;
    }
    face.draw_ship(card.at(86), 56);
    card.write_line(face.title(), 160, Ink::text, face.type.keystone > 0 ? 20 : 16);
    face.write_details(188, 10.5f, 6);
}

void draw_tab_face(const Scene& scene, const Ship& ship, Upgrade upgrade, const Card& tab) {
    const Face face{scene, ship, upgrade, tab};
    const float middle = tab.area.size().y / 2;
    face.draw_header(0.55f * middle);
    tab.write_line(face.title(), middle + 8, Ink::text, 13);
}

void draw_plate_face(const Scene& scene, const Ship& ship, Upgrade upgrade, const Card& plate) {
    if (has_low_rows(scene.world)) {
        Face{scene, ship, upgrade, plate}.write_details(9, small_print, 0);
        return;
    }
    const Rect& area = plate.area;
    const bool two = count_hands(scene.world) > 1;
    const float reach = two ? 32 : 62;
    const Card text{scene.layer, scene.palette, {area.min + Vec2{2 * reach + 10, 0}, area.max}};
    const Face face{scene, ship, upgrade, text};
    face.draw_ship({area.min.x + reach + 12, area.centre().y}, reach);
    face.write_details(two ? 13 : 28, two ? 10 : 11, two ? 0 : 7);
}

} // namespace kw::crossing
