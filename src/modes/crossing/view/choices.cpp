// The choices that the players share: the next region on the map, and what to do at Jupiter.
#include "modes/crossing/exhibits.hpp"
#include "modes/crossing/view/card_layout.hpp"
#include "modes/crossing/view/overlays.hpp"
#include "modes/crossing/view/seat_marks.hpp"
#include "modes/words.hpp"

namespace kw::crossing {
namespace {

/// A bot leaves these choices to any person whom it flies with, and then its cursor is not shown.
bool takes_part(const Scene& scene, const Ship& ship) {
    return ship.hand.moved || has_controls(scene, ship) || first_with_controls(scene) == nullptr;
}

/// A choice is lit in the colour of the first player whose cursor is on it. With several players, the
/// numbers of all such are below it.
Card draw_choice_card(const Scene& scene, std::size_t index) {
    Pool<std::size_t, max_players> choosers;
    for (const Ship& ship : scene.world.ships) {
        if (ship.hand.cursor == static_cast<int>(index) && takes_part(scene, ship)) {
            choosers.add(ship.player);
        }
    }
    const Rect area = choice_area(scene.world, index, scene.view.hud.page);
    Vec2 place{area.centre().x - 13 * (static_cast<float>(choosers.size()) - 1), area.max.y + 16};
    for (std::size_t i = 0; scene.world.ships.size() > 1 && i < choosers.size(); ++i, place.x += 26) {
        draw_seat_number(scene.layer, choosers[i], place, 9, scene.palette[ship_ink(choosers[i])]);
    }
    return draw_blank_card(scene, area, !choosers.empty(), ship_ink(choosers.empty() ? 0 : choosers[0]));
}

/// It names the controls of the first player who has any.
void draw_choice_prompt(const Scene& scene) {
    const auto& ships = scene.world.ships;
    const Ship* const ship = first_with_controls(scene);
    if (ship == nullptr) {
        return;
    }
    const float foot = choice_area(scene.world, 0, scene.view.hud.page).max.y;
    const float alone = shows_tabs(scene.view.hud) ? 22 : 30;
    const std::string_view key = scene.view.hud.controls[ship->player][Action::fire];
    const Label firing = scene.world.wave.phase == Phase::map ? tr_label("{key}: fly there", key)
                                                              : tr_label("{key}: take it", key);
    draw_prompt(scene, *ship, foot + (ships.size() > 1 ? alone + 13 : alone), firing,
                ships.size() > 1 ? tr("Anyone can decide for all") : "");
}

/// A boss with its limbs, as large as fits in `area`.
void draw_boss_icon(const Scene& scene, const EnemyType& boss, const Rect& area, Colour colour) {
    const Pool<Outline, most_limbs> limbs = limbs_at_rest(scene.world.content(), boss);
    const auto for_each_part = [&](auto use) {
        std::ranges::for_each(limbs, use);
        use(boss.shape.outline);
    };
    Rect bounds{};
    for_each_part([&](const Outline& part) {
        for (const Vec2 corner : part) {
            bounds = {glm::min(bounds.min, corner), glm::max(bounds.max, corner)};
        }
    });
    const float scale = std::min(area.size().x / bounds.size().x, area.size().y / bounds.size().y);
    scene.layer.light(area.centre(), 0.7f * area.size().y, colour * 0.15f);
    for_each_part([&](const Outline& part) {
        scene.layer.outline(placed(scaled(part, scale), area.centre() - bounds.centre() * scale, 0),
                            {colour, 0.65f, 0});
    });
}

void draw_region_card(const Scene& scene, std::size_t index, const Card& card) {
    const Region& region = scene.world.content().regions[index];
    const RegionLook& look = scene.looks.regions[index];
    const EnemyLook& boss = scene.looks.enemies[region.boss];
    card.write_line(translated(look.title), 20, Ink::text, 18);
    card.write_above(filled_label(look.threatens, scene.world.rules.tuning()), 47, 68,
                     scene.palette[Ink::text] * 0.9f, 10.5f, 20);

    const Colour colour = scene.palette[boss.ink] * card.light;
    draw_boss_icon(scene, scene.world.type(region.boss),
                   {card.at(79) - Vec2{120, 0}, card.at(131) - Vec2{28, 0}}, colour);
    const TextStyle style{10, {colour, 0.85f, 0}, Align::left, 1.3f};
    draw_text(scene.layer, tr("BOSS"), card.at(96) - Vec2{18, 0},
              {9, style.pen.faded(0.7f), Align::left, 1.3f});
    const Label title = capitals(translated(boss.title));
    const Vec2 place = card.at(113) - Vec2{18, 0};
    draw_text(scene.layer, title, place, shrunk_to_fit(title, style, card.area.max.x - 6 - place.x));
    card.write_line(reward_words(scene.world, region.pays), 145, Ink::accent, 11.5f);
}

void draw_landing_card(const Scene& scene, Landing choice, const Card& card) {
    const auto write = [&](std::string_view title, std::string_view words) {
        card.write_line(title, 24, Ink::text, shows_tabs(scene.view.hud) ? 15 : 18);
        card.write_above(words, 54, card.last_line(), scene.palette[Ink::text] * 0.9f, 10.5f, 16);
    };
    if (const auto beyond = region_beyond(scene.world); beyond && choice == Landing::beyond) {
        // Translators: beyond Jupiter.
        write(tr("Go beyond"), tr_label("One more boss waits at {region}. The win is yours either way.",
                                        translated(scene.looks.regions[*beyond].title)));
    } else if (choice == Landing::carry_on) {
        write(tr("Carry on"),
              tr("Cross again, against faster and tougher enemies. The win is yours either way."));
    } else {
        write(tr_in("a verb", "Land"), tr("End the run here, with the crossing won."));
    }
}

} // namespace

Label bonus_words(float factor) {
    return percent_words(static_cast<double>(std::nearbyint(100 * (factor - 1))) / 100);
}

Label reward_words(const World& world, Reward reward) {
    switch (reward) {
    case Reward::ship:
        // Translators: the reward for taking a region of the map.
        return tr_label("Pays a spare ship");
    case Reward::card:
        return tr_label("Pays a further card");
    case Reward::score:
        return tr_label("Pays {percent} more points", bonus_words(world.rules.real<"map_score">()));
    case Reward::none:
        break;
    }
    return {};
}

void draw_choices(const Scene& scene) {
    const World& world = scene.world;
    const Vec2 page = scene.view.hud.page;
    const bool map = world.wave.phase == Phase::map;
    const bool tabs = shows_tabs(scene.view.hud);
    const Rect chart = chart_area(page);
    draw_heading(scene, map ? tr("CHOOSE YOUR WAY") : tr("JUPITER"), chart.min.y - (tabs ? 18.0f : 26.0f));
    draw_plate(scene.layer, chart, scene.palette[Ink::faint]);
    draw_chart(scene, chart);
    for (std::size_t i = 0; i < static_cast<std::size_t>(shared_choices(world)); ++i) {
        if (const Card card = draw_choice_card(scene, i); map) {
            draw_region_card(scene, regions_offered(world, steps_behind(world) + 1)[i], card);
        } else {
            draw_landing_card(scene, static_cast<Landing>(i), card);
        }
    }
    draw_choice_prompt(scene);
}

} // namespace kw::crossing
