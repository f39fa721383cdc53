// Each player's hand between waves: its cards, its button and its prompt.
#include "modes/crossing/view/card_layout.hpp"
#include "modes/crossing/view/overlays.hpp"
#include "modes/crossing/view/seat_marks.hpp"
#include "modes/words.hpp"

namespace kw::crossing {
namespace {

/// The plate that explains the chosen tab. Large text does not fit on cards, so they become tabs.
Card draw_blank_plate(const Scene& scene, const Ship& ship) {
    const Card plate{scene.layer, scene.palette, plate_area(scene.world, ship, scene.view.hud.page)};
    plate.draw_back(false, Ink::faint);
    return plate;
}

/// A keystone's card has a heavy frame in its style's colour, with a stone at its top, and it glows.
void draw_keystone_frame(const Scene& scene, const Card& card, Ink ink) {
    const Colour colour = scene.palette[ink] * card.light;
    const Rect& area = card.area;
    const glm::vec4 glow{colour * (0.1f + 0.04f * scene.pulse(0.5f)), 0};
    const float depth = area.min.y + 0.5f * area.size().y;
    scene.layer.triangle({area.min, glow}, {{area.max.x, area.min.y}, glow}, {{area.max.x, depth}, {}});
    scene.layer.triangle({area.min, glow}, {{area.max.x, depth}, {}}, {{area.min.x, depth}, {}});
    scene.layer.outline(cut_box(area, 9), {colour, 1.6f, 1});
    if (!shows_tabs(scene.view.hud) && !has_low_rows(scene.world)) {
        scene.layer.outline(placed({{-15, -9}, {15, -9}, {9, 7}, {-9, 7}}, card.at(0), 0),
                            {colour, 1.4f, 1.2f});
        scene.layer.fill(placed({{-15, -9}, {15, -9}, {9, 7}, {-9, 7}}, card.at(0), 0), colour * 0.5f, 1);
    }
}

void draw_hand_card(const Scene& scene, const Ship& ship, std::size_t index) {
    const Hand& hand = ship.hand;
    const Upgrade upgrade = hand.cards[index];
    const bool chosen = static_cast<int>(index) == hand.cursor;
    const bool keystone = holds_keystones(scene.world, hand);
    // Keystones rise into place one after another, while the cards still ignore fire.
    const float late =
        static_cast<float>(scene.world.wave.age) + scene.alpha - 10 * static_cast<float>(index);
    const float risen = keystone ? glm::smoothstep(0.0f, 36.0f, late) : 1;
    // A tab has its plate just below it, and a low row has the next.
    const float climb = shows_tabs(scene.view.hud) || has_low_rows(scene.world) ? 0 : 40;
    const Rect area =
        card_area(scene.world, ship, index, scene.view.hud.page).moved({0, climb * (1 - risen)});
    Card card = draw_blank_card(scene, area, chosen, hand.banishing ? Ink::danger : ship_ink(ship.player));
    card.light *= risen;
    if (keystone) {
        draw_keystone_frame(scene, card, ink_of_card(scene, upgrade));
    }
    if (!shows_tabs(scene.view.hud)) {
        draw_card_face(scene, ship, upgrade, card);
        return;
    }
    draw_tab_face(scene, ship, upgrade, card);
    if (chosen) {
        draw_plate_face(scene, ship, upgrade, draw_blank_plate(scene, ship));
    }
}

std::string_view button_help(HandButton button, const Hand& hand) {
    if (button == HandButton::refuse) {
        return tr("Take no keystone, and choose from ordinary cards instead.");
    }
    return hand.banishing ? tr("Now choose the card to banish, or choose this again to keep them all.")
                          : tr("Banish a card for the rest of the run, and get another in its place.");
}

void draw_hand_button(const Scene& scene, const Ship& ship) {
    const Hand& hand = ship.hand;
    const HandButton button = button_of(scene.world, hand);
    if (button == HandButton::none) {
        return;
    }
    const Card card =
        draw_blank_card(scene, button_area(scene.world, ship, scene.view.hud.page), hand.is_on_button(),
                        hand.banishing ? Ink::danger : ship_ink(ship.player));
    const bool tabs = shows_tabs(scene.view.hud);
    const bool refuses = button == HandButton::refuse;
    const Ink ink = hand.banishing ? Ink::danger : Ink::text;
    // Translators: CANCEL, BANISH and REFUSE are on a narrow button. At most 10 letters.
    const std::string_view banish = hand.banishing ? tr("CANCEL") : tr("BANISH");
    const float y = tabs ? card.area.size().y / 2 - 7 : 64;
    card.write_line(refuses ? tr("REFUSE") : banish, y, ink, tabs ? 8.5f : 11);
    // Translators: how many more times the player can banish a card. At most 10 letters.
    const Label left = tr_n_label("{n} left", "{n} left", hand.banishes);
    card.write_line(refuses ? tr_in("below REFUSE: all the cards", "all") : std::string_view{left}, y + 17,
                    Ink::faint, tabs ? 8.5f : 10);
    if (!tabs) {
        const Pen pen{scene.palette[ink] * card.light, 1, 0.3f};
        const Vec2 middle = card.at(29);
        scene.layer.outline(cut_box(Rect{middle, middle}.grown({11, 15}), 4), pen.faded(0.7f));
        scene.layer.line(middle + Vec2{-15, 17}, middle + Vec2{15, -17}, pen);
    } else if (hand.is_on_button()) {
        const Card plate = draw_blank_plate(scene, ship);
        plate.write_above(button_help(button, hand), plate.area.size().y / 2, plate.last_line(),
                          scene.palette[Ink::text], 10.5f, 16);
    }
}

/// Empty if the hand cannot be dealt again.
Label reroll_prompt(const Scene& scene, const Ship& ship) {
    const Hand& hand = ship.hand;
    if (hand.rerolls <= 0 || holds_keystones(scene.world, hand) || hand.banishing) {
        return {};
    }
    const std::string_view key = scene.view.hud.controls[ship.player][Action::grab];
    return scene.view.hud.toggled.has(Action::grab)
               ? tr_n_label("Press {key}: new cards ({n} left)", "Press {key}: new cards ({n} left)",
                            hand.rerolls, key)
               : tr_n_label("Hold {key}: new cards ({n} left)", "Hold {key}: new cards ({n} left)",
                            hand.rerolls, key);
}

Label fire_prompt(const Hand& hand, std::string_view key) {
    if (hand.is_on_button()) {
        // Translators: "it" is what the chosen button says.
        return tr_label("{key}: do it", key);
    }
    // Translators: "it" is the chosen card.
    return hand.banishing ? tr_label("{key}: banish it", key) : tr_label("{key}: take it", key);
}

void draw_hand_prompt(const Scene& scene, const Ship& ship) {
    const HudState& hud = scene.view.hud;
    const Hand& hand = ship.hand;
    const float y = prompt_height(scene.world, ship, hud.page);
    const HandButton button = button_of(scene.world, hand);
    if (hand.is_on_button() && button != HandButton::none && !shows_tabs(hud)) {
        const std::string_view help = button_help(button, hand);
        draw_backed_text(
            scene.layer, help, {hud.page.x / 2, y},
            shrunk_to_fit(help, card_text(scene.palette[ship_ink(ship.player)], 11), widest_line(hud)));
        return;
    }
    draw_prompt(scene, ship, y, fire_prompt(hand, hud.controls[ship.player][Action::fire]),
                reroll_prompt(scene, ship));
}

/// The seat's number, to the left of its cards.
void draw_owner(const Scene& scene, const Ship& ship) {
    const float radius = shows_tabs(scene.view.hud) ? 10 : 14;
    const Vec2 corner = card_area(scene.world, ship, 0, scene.view.hud.page).min;
    draw_seat_number(scene.layer, ship.player, corner + Vec2{-radius - 7, 17}, radius,
                     scene.palette[ship_ink(ship.player)]);
}

} // namespace

Label words_for(const Rules& rules, Upgrade upgrade, int copies) {
    const std::string_view text = rules.looks->upgrades[upgrade].text;
    const Label words = filled_label(text, rules.tuning(),
                                     rules.content->upgrades[upgrade].figure * static_cast<float>(copies));
    if (has_own_figure(text) || copies < 2) {
        return words;
    }
    // Translators: these follow a card's words, when the ship has that many copies of the card.
    constexpr std::array repeats{marked("Twice over."), marked("Three times over."),
                                 marked("Four times over.")};
    return Label{"{} {}", words, translated(repeats[static_cast<std::size_t>(std::min(copies, 4) - 2)])};
}

CardsHeading campaign_heading(const World& world) {
    if (std::ranges::any_of(world.ships,
                            [&](const Ship& ship) { return holds_keystones(world, ship.hand); })) {
        return {tr("A KEYSTONE, AT A COST"), Ink::accent};
    }
    if (world.ships.size() == 1 && world.ships[0].hand.banishing) {
        // Translators: one of the cards on offer.
        return {tr("BANISH ONE"), Ink::danger};
    }
    // Translators: of the cards on offer. "Another" is one more.
    return {world.wave.hands_dealt > 1 ? tr("CHOOSE ANOTHER") : tr("CHOOSE ONE")};
}

void draw_cards(const Scene& scene, const CardsHeading& heading) {
    draw_heading(scene, heading.words, heading_height(scene.world, scene.view.hud.page), heading.ink);
    for (const Ship& ship : scene.world.ships) {
        if (ship.hand.cards.empty()) {
            continue;
        }
        for (std::size_t i = 0; i < ship.hand.cards.size(); ++i) {
            if (!ship.hand.taken || static_cast<int>(i) == ship.hand.cursor) {
                draw_hand_card(scene, ship, i);
            }
        }
        if (scene.world.ships.size() > 1) {
            draw_owner(scene, ship);
        }
        draw_hand_button(scene, ship);
        draw_hand_prompt(scene, ship);
    }
}

} // namespace kw::crossing
