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

    Label title() const {
        const std::string_view name = translated(look.title);
        return copies > 1 ? Label{"{} x{}", name, copies} : Label{"{}", name};
    }

    Label family() const {
        if (type.keystone > 0) {
            // Translators: a kind of card, which is strong and has a cost. GUN and HULL are other kinds.
            return tr_label("KEYSTONE");
        }
        if (type.family == Family::tractor) {
            return capitals(
                translated(scene.looks.ships[scene.world.content().chosen_ships[ship.player]].tool));
        }
        return type.family == Family::gun ? tr_label("GUN") : tr_label("HULL");
    }

    /// A style, with how much of it the build has.
    Label style_words(Style style) const {
        const std::string_view name = translated(scene.looks.styles[style].title);
        const int owned = style_counts(scene.world, ship.build)[static_cast<std::size_t>(style)];
        return owned > 0 ? Label{"{} {}", name, owned} : Label{"{}", name};
    }

    /// Writes `left` from the x of `ends.min`, and the style or else the family up to that of `ends.max`.
    /// Both shrink if they would meet.
    void write_beside_style(std::string_view left, TextStyle left_style, const Rect& ends) const {
        constexpr float gap = 8;
        const Label right = type.style ? style_words(*type.style) : family();
        TextStyle right_style{
            small_print, {scene.palette[ink_of_card(scene, upgrade)] * card.light, 0.9f, 0.3f}, Align::right};
        const float scale = std::min(
            1.0f, (ends.size().x - gap) / (text_width(left, left_style) + text_width(right, right_style)));
        left_style.size *= scale;
        right_style.size *= scale;
        draw_text(scene.layer, left, ends.min, left_style);
        draw_text(scene.layer, right, ends.max, right_style);
    }

    /// The ends of the line at `y`, within these margins.
    Rect line_at(float y, float left, float right) const {
        return {{card.area.min.x + left, card.at(y).y}, {card.area.max.x - right, card.at(y).y}};
    }

    /// The family at the left, and the style at the right.
    void draw_header(float y) const {
        const float margin = shows_tabs(scene.view.hud) ? 10 : 14;
        const Label words = family();
        if (type.style) {
            write_beside_style(
                words, {8.5f, {scene.palette[Ink::text] * (0.8f * card.light), 0.75f, 0}, Align::left, 1.4f},
                line_at(y, margin, margin));
            return;
        }
        const TextStyle style{
            8.5f, {scene.palette[ink_of_card(scene, upgrade)] * card.light, 0.75f, 0}, Align::centre, 2.5f};
        draw_text(scene.layer, words, card.at(y),
                  shrunk_to_fit(words, style, card.area.size().x - 2 * margin));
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
        TextStyle style = card_text(scene.palette[Ink::text] * card.light, 13);
        style.align = Align::left;
        write_beside_style(title(), style, line_at(y, 14, 12));
    }

    /// The card's figure for this many copies, with its unit.
    Label figure(int count) const {
        const Label number =
            filled_label("{}", scene.world.rules.tuning(), type.figure * static_cast<float>(count));
        switch (look.unit) {
        case FigureUnit::percent:
            return tr_label("{number}%", number);
        case FigureUnit::seconds:
            // Translators: a number of seconds.
            return tr_label("{seconds} s", number);
        case FigureUnit::none:
            break;
        }
        return number;
    }

    /// A first copy shows its change only if that has a unit, and more copies could follow.
    bool shows_change() const {
        return copies > 1 || (type.copies > 1 && look.unit != FigureUnit::none && has_own_figure(look.text));
    }

    /// The figure before and after, such as "35% → 70%". Words with no figure count the copies instead.
    Label change() const {
        return has_own_figure(look.text) ? Label{"{} → {}", figure(copies - 1), figure(copies)}
                                         : Label{"x{} → x{}", copies - 1, copies};
    }

    Label pair_heading(std::size_t pair, bool completed) const {
        const Upgrade other = scene.world.content().pairs[pair].other_half(upgrade);
        const std::string_view half = translated(scene.looks.upgrades[other].title);
        const std::string_view name = translated(scene.looks.pairs[pair].title);
        if (completed) {
            // Translators: with {upgrade}, which the player has, this card makes {pair}. Both are bare
            // titles.
            return tr_label("With your {upgrade}: {pair}", half, name);
        }
        // Translators: with {upgrade}, which the player lacks, this card would make {pair}.
        return tr_label("With {upgrade}: {pair}", half, name);
    }

    bool has_room(float y) const { return y <= card.last_line(); }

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
                y = card.write_above(pair_heading(i, completed), y, card.last_line(), colour, small_print, 8);
                --left;
                const Label words = filled_label(scene.looks.pairs[i].text, scene.world.rules.tuning());
                const int lines = card.count_lines(words, small_print, margin) + static_cast<int>(left);
                if (has_room(y + small_pitch * static_cast<float>(lines - 1))) {
                    y = card.write(words, y, colour, small_print, margin) + 3;
                }
            }
        }
    }

    /// What it does, what it costs, its figure and its pairs, from `y` down, with `gap` between them. The
    /// first two shrink until they fit, and the rest are left out if there is no room.
    void write_details(float y, float usual_size, float gap) const {
        constexpr float margin = 20;
        const Label words = words_for(scene.world.rules, upgrade, copies);
        const Label cost = filled_label(look.cost, scene.world.rules.tuning());
        const float frame =
            type.keystone > 0 && !shows_tabs(scene.view.hud) ? 4 : 0; // A keystone's is heavy.
        const float size =
            card.fitting_size({words, cost}, usual_size, margin, card.last_line() - frame - y - gap);
        y = card.write(words, y, scene.palette[Ink::text] * 0.9f, size, margin) + gap;
        if (!look.cost.empty()) {
            y = card.write(cost, y, scene.palette[Ink::danger] / card.light, size, margin) + gap;
        }
        if (has_room(y) && shows_change()) {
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
        card.write_line(face.title(), 42, Ink::text, 15, 92); // Clear of the ship.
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
