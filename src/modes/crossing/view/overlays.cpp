#include "modes/crossing/view/overlays.hpp"

#include "modes/crossing/view/card_layout.hpp"

namespace kw::crossing {
namespace {

/// The ring that sweeps up a cleared wave, with two fainter ones behind it.
void draw_sweep_ring(const Scene& scene) {
    const World& world = scene.world;
    if (!world.rules.sweeps || world.wave.phase != Phase::cleared) {
        return;
    }
    const float radius = sweep_radius(world, static_cast<float>(world.wave.age) + scene.alpha);
    // It fades before it would meet itself round the field.
    const float light = 1 - radius / (0.55f * space.field.size.x);
    for (int i = 0; i < 3 && light > 0; ++i) {
        const auto behind = static_cast<float>(i);
        scene.layer.ring(
            world.wave.sweep_from, radius * (1 - 0.05f * behind),
            {scene.palette[Ink::ore] * (light / (1 + 2 * behind)), i == 0 ? 1.6f : 0.8f, i == 0 ? 1.0f : 0});
    }
}

/// A finger can choose for any player, and any of several may be the one who has the touch screen.
std::string_view way_to_choose(const Scene& scene) {
    const HudState& hud = scene.view.hud;
    // Translators: the controls that turn the ship also move between the cards.
    const char* const by_turning = tr("Turn: choose");
    if (scene.world.ships.size() == 1) {
        return hud.by_touch ? tr("Tap: choose") : by_turning;
    }
    return hud.buttons_from || hud.buttons_until ? tr("Tap or turn: choose") : by_turning;
}

} // namespace

bool shows_tabs(const HudState& hud) {
    return hud.page.x < page_size.x;
}

float widest_line(const HudState& hud) {
    return hud.page.x - 24;
}

bool has_controls(const Scene& scene, const Ship& ship) {
    return !scene.view.hud.controls[ship.player][Action::fire].empty();
}

const Ship* first_with_controls(const Scene& scene) {
    const auto& ships = scene.world.ships;
    const Ship* const found =
        std::ranges::find_if(ships, [&](const Ship& ship) { return has_controls(scene, ship); });
    return found == ships.end() ? nullptr : found;
}

Card draw_blank_card(const Scene& scene, const Rect& area, bool chosen, Ink highlight) {
    const Card card{scene.layer, scene.palette, area, chosen ? 1 : 0.72f};
    card.draw_back(chosen, highlight);
    if (chosen) {
        scene.layer.box(area.grown(Vec2{4 + scene.pulse(1)}), {scene.palette[highlight], 1.1f, 0.9f});
    }
    return card;
}

void draw_heading(const Scene& scene, std::string_view words, float y, Ink ink) {
    const float usual = shows_tabs(scene.view.hud) ? 14 : 20;
    const float size = count_hands(scene.world) == max_players ? 0.7f * usual : usual;
    const TextStyle style{size, {scene.palette[ink], 1.15f, 1}, Align::centre, 1.8f};
    draw_backed_text(scene.layer, words, {scene.view.hud.page.x / 2, y},
                     shrunk_to_fit(words, style, widest_line(scene.view.hud)));
}

void draw_prompt(const Scene& scene, const Ship& ship, float y, std::string_view firing,
                 std::string_view more) {
    const HudState& hud = scene.view.hud;
    const std::string_view fire = hud.controls[ship.player][Action::fire];
    if (fire.empty() || ship.hand.taken) {
        return;
    }
    const int patience = (cards_patience - ship.hand.fire_held) / space.ticks_per_second + 1;
    constexpr std::string_view gap = "      ";
    Label words{"{}{}{}{}{}", way_to_choose(scene), gap, firing, more.empty() ? "" : gap, more};
    if (ship.hand.fire_held > space.ticks_per_second) {
        // Translators: if the key stays down, the chosen card is taken when the count of seconds runs out.
        words = tr_label("Let go of {key} to choose, or it takes this in {seconds}", fire, patience);
    }
    constexpr float margin = 6;
    const Colour colour =
        scene.palette[ship_ink(ship.player)] * (scene.world.wave.age < cards_settle ? 0.4f : 1);
    const TextStyle style = shrunk_to_fit(words, card_text(colour, has_low_rows(scene.world) ? 9.5f : 11),
                                          hud.right() - hud.left() - 2 * margin);
    const float half = text_width(words, style) / 2 + margin;
    draw_backed_text(scene.layer, words,
                     {std::max(hud.left() + half, std::min(hud.page.x / 2, hud.right() - half)), y}, style);
}

void draw_overlays(const World& world, const View& view, Frame& frame) {
    if (world.wave.phase == Phase::ending) {
        draw_ending(world, view, frame);
        return;
    }
    draw_hud({world, view, frame.hud});
    if (world.over()) {
        return;
    }
    if (!world.wave.shows_cards()) {
        draw_sweep_ring({world, view, frame.field});
        draw_banner({world, view, frame.menu});
        return;
    }
    frame.field.brightness = 0.35f;
    // Under a menu, it is the cards that give way.
    if ((shows_tabs(view.hud) || count_hands(world) == max_players) && view.hud.foot == 0) {
        frame.hud.clear();
    }
    if (world.wave.phase == Phase::choosing) {
        draw_cards({world, view, frame.menu}, campaign_heading(world));
    } else {
        draw_choices({world, view, frame.menu});
    }
}

} // namespace kw::crossing
