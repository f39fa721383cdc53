// What is drawn over the field: the HUD, the banners, the cards, the map and the landing.
#pragma once

#include "modes/common/cards.hpp"
#include "modes/crossing/sim/campaign/campaign.hpp"
#include "modes/crossing/view/draw.hpp"

namespace kw::crossing {

// hud.cpp
void draw_hud(const Scene& scene);
void draw_banner(const Scene& scene);
/// Whether a wave's name is at the foot of the page.
bool shows_banner(const World& world);

// cards.cpp
struct CardsHeading {
    std::string_view words{}; ///< With none, there is no heading.
    Ink ink = Ink::text;
};
CardsHeading campaign_heading(const World& world);
/// A row for each ship that has cards. Tabs, or four rows of cards, leave no room for a HUD.
void draw_cards(const Scene& scene, const CardsHeading& heading = {});
/// An upgrade's card, with its strength filled in for this many copies.
Label words_for(const Rules& rules, Upgrade upgrade, int copies);

// card_face.cpp
/// What an upgrade's card shows: on the card itself, or with large text on a tab and a plate below it.
void draw_card_face(const Scene& scene, const Ship& ship, Upgrade upgrade, const Card& card);
void draw_tab_face(const Scene& scene, const Ship& ship, Upgrade upgrade, const Card& tab);
void draw_plate_face(const Scene& scene, const Ship& ship, Upgrade upgrade, const Card& plate);
/// The colour of an upgrade's style, or else of its family.
Ink ink_of_card(const Scene& scene, Upgrade upgrade);

// choices.cpp
/// The map, or the choice at Jupiter.
void draw_choices(const Scene& scene);
/// What a factor on the score adds, as a whole percentage, such as "25%" for 1.25.
Label bonus_words(float factor);
/// What a region pays as its boss falls, or until then, for the map and the banner.
Label reward_words(const World& world, Reward reward);

// chart.cpp
/// The way from Mars to Jupiter, with the route drawn as far as this share of it.
void draw_chart(const Scene& scene, const Rect& area, float travelled = 1);

// ending.cpp
/// The landing. It takes the place of the field and all that is behind it.
void draw_ending(const World& world, const View& view, Frame& frame);

// overlays.cpp
/// Whether the text is too large for cards, so that tabs take their place and the HUD's.
bool shows_tabs(const HudState& hud);
/// The width at which a centred line stays clear of the sides of the page.
float widest_line(const HudState& hud);
/// Whether the ship's player has a device here, as a bot does not.
bool has_controls(const Scene& scene, const Ship& ship);
/// Null if no player has.
const Ship* first_with_controls(const Scene& scene);
/// Draws an empty card. A chosen one has a pulsing frame in this colour, and the rest are dimmed.
Card draw_blank_card(const Scene& scene, const Rect& area, bool chosen, Ink highlight);
void draw_heading(const Scene& scene, std::string_view words, float y, Ink ink = Ink::text);
/// The line under a player's cards that names the controls. `firing` names fire and says what it does, and
/// `more` follows it.
void draw_prompt(const Scene& scene, const Ship& ship, float y, std::string_view firing,
                 std::string_view more = {});

} // namespace kw::crossing
