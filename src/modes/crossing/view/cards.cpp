// The cards between waves, and the choice at Jupiter.
#include "engine/draw/hud_parts.hpp"
#include "modes/crossing/view/draw.hpp"

namespace kw::crossing {
namespace {

constexpr float card_width = 272;

TextStyle card_text(const Scene& scene, Ink ink, float size, float light) {
    return {size, {scene.palette[ink] * light, size > 12 ? 1 : 0.8f, size > 12 ? 0.5f : 0}, Align::centre};
}

/// The ship as it is, and what this would add.
void draw_preview(const Scene& scene, const Ship& ship, Upgrade upgrade, Vec2 centre, float scale,
                  float light) {
    const Colour hull = scene.palette[ship_ink(ship.player)];
    scene.layer.outline(placed(scaled(scene.world.solid(ship).shape.outline, scale), centre, pointing_up),
                        {hull * (0.5f * light), 0.9f, 0});
    for (const Upgrade each : every<Upgrade>()) {
        if (ship.has(each)) {
            scene.both_sides(scaled(part_of(each), scale), centre, pointing_up,
                             {hull * (0.25f * light), 0.6f, 0});
        }
    }
    scene.both_sides(scaled(part_of(upgrade), scale), centre, pointing_up,
                     {scene.palette[Ink::accent] * light, 1.5f, 1.2f});
}

void draw_pair(const Scene& scene, const Ship& ship, Upgrade upgrade, Vec2 top, float light) {
    for (const Pair pair : every<Pair>()) {
        const PairRow& row = pair_rows[pair];
        if ((row.first != upgrade && row.second != upgrade) || ship.has(pair)) {
            continue;
        }
        const std::string_view other = upgrade_rows[row.first == upgrade ? row.second : row.first].title;
        const bool completed = completes(ship.build, upgrade, pair);
        const TextStyle style = card_text(scene, completed ? Ink::accent : Ink::faint, 9.5f, light);
        draw_text(scene.layer, Label{"With {}{}: {}", completed ? "your " : "", other, row.title}, top,
                  style);
        draw_wrapped_text(scene.layer, row.words, top + Vec2{0, 16}, card_width - 20, style);
    }
}

void draw_plate_of_card(const Scene& scene, const Rect& card, bool chosen, Colour colour) {
    draw_plate(scene.layer, card, chosen ? colour * 2.0f : scene.palette[Ink::faint]);
    if (chosen) {
        scene.layer.box(card.grown(Vec2{4 + scene.pulse(1)}), {colour, 1.1f, 0.9f});
    }
}

void draw_hand(const Scene& scene, const Ship& ship, float top, bool compact) {
    constexpr EnumArray<Family, std::string_view> families{{"GUN", "TRACTOR", "HULL"}};
    const Hand& hand = ship.hand;
    for (std::size_t i = 0; i < hand.cards.size(); ++i) {
        const Upgrade upgrade = hand.cards[i];
        const bool chosen = static_cast<int>(i) == hand.cursor;
        const float light = chosen ? 1 : 0.72f;
        if (hand.taken && !chosen) {
            continue;
        }
        Vec2 at{page_size.x / 2 +
                    card_pitch * (static_cast<float>(i) - static_cast<float>(hand.cards.size() - 1) / 2),
                top};
        draw_plate_of_card(scene,
                           {at - Vec2{card_width / 2, 0}, at + Vec2{card_width / 2, compact ? 160 : 290}},
                           chosen, scene.palette[ship_ink(ship.player)]);
        const Family family = family_of(upgrade);
        draw_text(scene.layer, families[family], at + Vec2{0, 15},
                  {8.5f, {scene.palette[ink_of(family)] * light, 0.75f, 0}, Align::centre, 2.5f});
        draw_preview(scene, ship, upgrade, at + (compact ? Vec2{-108, 32} : Vec2{0, 92}),
                     compact ? 0.8f : 1.9f, light);
        at.y += compact ? 38 : 160;
        const int copies = ship.build[upgrade] + (hand.taken ? 0 : 1);
        const std::string_view title = upgrade_rows[upgrade].title;
        draw_text(scene.layer, copies > 1 ? Label{"{} x{}", title, copies} : Label{"{}", title}, at,
                  card_text(scene, Ink::text, 16, light));
        draw_wrapped_text(scene.layer, words_for(scene.world.rules, upgrade, copies), at + Vec2{0, 27},
                          card_width - 24, card_text(scene, Ink::text, 10.5f, 0.9f * light));
        draw_pair(scene, ship, upgrade, at + Vec2{0, compact ? 79 : 84}, light);
    }
}

void draw_landing(const Scene& scene) {
    constexpr std::array<std::array<std::string_view, 2>, 2> cards{
        {{"Land", "End the run here, with the crossing won."},
         {"Carry on",
          "Cross again with this ship, against faster and tougher enemies. The win is yours either way."}}};
    for (std::size_t i = 0; i < cards.size(); ++i) {
        const Vec2 at{page_size.x / 2 + card_pitch * (static_cast<float>(i) - 0.5f), 210};
        const Ship* const chooser = std::ranges::find_if(
            scene.world.ships, [&](const Ship& ship) { return ship.hand.cursor == static_cast<int>(i); });
        const bool chosen = chooser != scene.world.ships.end();
        draw_plate_of_card(scene, {at - Vec2{card_width / 2, 0}, at + Vec2{card_width / 2, 140}}, chosen,
                           scene.palette[ship_ink(chosen ? chooser->player : 0)]);
        draw_text(scene.layer, cards[i][0], at + Vec2{0, 32},
                  card_text(scene, Ink::text, 18, chosen ? 1 : 0.72f));
        draw_wrapped_text(scene.layer, cards[i][1], at + Vec2{0, 68}, card_width - 24,
                          card_text(scene, Ink::text, 10.5f, chosen ? 0.9f : 0.65f));
    }
}

void draw_prompt(const Scene& scene, const Ship& ship, float y) {
    const auto& controls = scene.view.hud.controls;
    if (controls[Action::fire].empty() || ship.hand.taken) {
        return;
    }
    // The page knows only the first player's controls by name.
    const bool named = scene.world.ships.size() == 1;
    const Label reroll = ship.hand.rerolls > 0 && scene.world.wave.phase == Phase::choosing
                             ? Label{"      Hold {}: new cards ({} left in this region)",
                                     named ? controls[Action::grab] : "Tractor", ship.hand.rerolls}
                             : Label{""};
    draw_backed_text(
        scene.layer,
        Label{"Turn: choose      {}: take it{}", named ? controls[Action::fire] : "Fire",
              std::string_view{reroll}},
        {page_size.x / 2, y},
        card_text(scene, ship_ink(ship.player), 11, scene.world.wave.age < cards_settle ? 0.4f : 1));
}

} // namespace

Label words_for(const Rules& rules, Upgrade upgrade, int copies) {
    const Label figure{"{:g}", rules.upgrade.figures[upgrade] * static_cast<float>(copies)};
    const std::string_view words = upgrade_rows[upgrade].words;
    const std::size_t gap = words.find("{}");
    if (gap != std::string_view::npos) {
        return Label{"{}{}{}", words.substr(0, gap), std::string_view{figure}, words.substr(gap + 2)};
    }
    constexpr std::array<std::string_view, 3> repeats{"", " Twice over.", " Three times over."};
    return Label{"{}{}", words, repeats[static_cast<std::size_t>(std::clamp(copies, 1, 3) - 1)]};
}

void draw_cards(const Scene& scene) {
    const World& world = scene.world;
    const bool landing = world.wave.phase == Phase::landing;
    const bool compact = world.ships.size() > 1 && !landing;
    const float title_y = compact ? 76 : 104;
    draw_backed_text(scene.layer, landing ? "JUPITER" : "CHOOSE ONE",
                     {page_size.x / 2, landing ? 150 : title_y},
                     {landing ? 32.0f : 20.0f, {scene.palette[Ink::text], 1.15f, 1}, Align::centre, 1.8f});
    if (landing) {
        draw_landing(scene);
        draw_prompt(scene, world.ships[0], 390);
        return;
    }
    for (const Ship& ship : world.ships) {
        const float top = compact ? 112 + 212 * static_cast<float>(ship.player) : 142;
        draw_hand(scene, ship, top, compact);
        draw_prompt(scene, ship, top + (compact ? 182.0f : 324.0f));
    }
}

} // namespace kw::crossing
