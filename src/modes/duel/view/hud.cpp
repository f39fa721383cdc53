// How the match stands. It all keeps to the top edge, which no thumb covers.
#include "modes/crossing/view/overlays.hpp"
#include "modes/crossing/view/seat_marks.hpp"
#include "modes/duel/view/scene.hpp"

#include <numeric>

namespace kw::duel {
namespace {

// In units of the page.
constexpr float strip_margin = 16;
constexpr float strip_y = 23;
constexpr float badge_width = 122;
constexpr float pip_pitch = 14;

/// The dark ground behind a part of the strip. It clears as a ship nears, so that none can hide there.
void draw_ground(const MatchScene& scene, const Rect& area) {
    const float scale = scene.view.hud.page.x / space.field.size.x;
    float strength = 1;
    for (const Ship& ship : scene.world.ships) {
        const Vec2 centre = ship.body.position_at(scene.view.alpha) * scale;
        const float gap = glm::distance(centre, glm::clamp(centre, area.min, area.max));
        strength = ship.alive ? std::min(strength, glm::smoothstep(15.0f, 45.0f, gap)) : strength;
    }
    draw_backing(scene.layer, area, {}, strength);
}

/// An emblem for each round that the match takes. The one just won lands with a flourish.
void draw_pips(const MatchScene& scene, std::size_t player, Vec2 first) {
    const Match& match = scene.match;
    const int wins = match.figures[player].wins;
    const Colour colour = scene.side_colour(player);
    const bool has_just_won = match.phase == Phase::decided && match.decision &&
                              match.decision->side == scene.round.side_of(player);
    for (int pip = 0; pip < match.rules().whole<"wins">(); ++pip) {
        const float landing =
            has_just_won && pip == wins - 1 ? std::max(0.0f, 1 - 2 * scene.phase_seconds()) : 0;
        const Outline emblem = placed(emblem_of(scene.round, player, 5.5f + 11 * landing * landing),
                                      first + Vec2{pip_pitch * static_cast<float>(pip), 0}, 0);
        if (pip < wins) {
            scene.layer.fill(emblem, blend(colour, Colour{1}, landing), 1);
            scene.layer.outline(emblem, {colour, 0.9f, 0.5f});
        } else if (has_match_point(match, player)) {
            scene.layer.outline(emblem, {scene.palette[Ink::text] * scene.throb(1.5f, 0.4f), 1, 0.6f});
        } else {
            scene.layer.outline(emblem, {colour * 0.45f, 0.7f, 0});
        }
    }
}

/// A small card for each one held, as far as there is room before `right`.
void draw_held_cards(const MatchScene& scene, const Ship& ship, Vec2 place, float right) {
    const auto& upgrades = scene.world.content().upgrades;
    for (const crossing::UpgradeType& type : upgrades) {
        const crossing::Upgrade card = upgrades.index_of(type);
        for (int copy = 0; copy < ship.build[card] && place.x < right; ++copy) {
            const Outline icon = cut_box(Rect{place, place}.grown({2.5f, 4}), 1.5f);
            const Colour colour = scene.palette[ink_of_card(scene, card)];
            scene.layer.fill(icon, colour * 0.4f, 1);
            scene.layer.outline(icon, {colour * 0.8f, 0.6f, 0});
            place.x += 9;
        }
    }
}

/// The player's number and wins, and under them what bot it is and its cards.
void draw_badge(const MatchScene& scene, const Ship& ship, float left) {
    constexpr int most_pips = 5;
    const int goal = scene.match.rules().whole<"wins">();
    const Colour colour = scene.own_colour(ship.player) * (ship.alive ? 1 : 0.45f);
    const std::string_view bot = bot_title(scene.match, ship.player);
    const TextStyle small = shrunk_to_fit(bot, {7.5f, {colour * 0.9f, 0.7f, 0}}, badge_width - 20);
    const float bot_width = bot.empty() ? 0 : text_width(bot, small) + 7;
    const int cards = std::accumulate(ship.build.begin(), ship.build.end(), 0);
    const float second_width = std::min(badge_width - 8, bot_width + 9 * static_cast<float>(cards));
    const float width = 22 + pip_pitch * static_cast<float>(std::min(goal, most_pips));
    draw_ground(scene, {{left - 4, strip_y - 11}, {left + width, strip_y + 11}});
    if (second_width > 0) {
        draw_ground(scene, {{left - 3, strip_y + 10}, {left + second_width, strip_y + 25}});
    }
    crossing::draw_seat_number(scene.layer, ship.player, {left + 7, strip_y}, 9.5f, colour);
    if (goal > most_pips) {
        draw_text(scene.layer, Label{"{} / {}", scene.match.figures[ship.player].wins, goal},
                  {left + 24, strip_y}, {10, {scene.side_colour(ship.player), 0.9f, 0}});
    } else {
        draw_pips(scene, ship.player, {left + 28, strip_y});
    }
    draw_text(scene.layer, bot, {left, strip_y + 18}, small);
    draw_held_cards(scene, ship, {left + bot_width + 3, strip_y + 18}, left + second_width - 3);
}

/// The badges are in two groups, one in each corner. With teams each group is a side.
float badge_left(const MatchScene& scene, std::size_t player) {
    const std::size_t players = scene.match.players();
    const std::size_t on_the_left = (players + 1) / 2;
    const std::size_t slot = scene.round.teams ? (player % 2) * on_the_left + player / 2 : player;
    return slot < on_the_left
               ? strip_margin + badge_width * static_cast<float>(slot)
               : scene.view.hud.page.x - strip_margin + 18 - badge_width * static_cast<float>(players - slot);
}

/// Writes in the middle of the strip, within the room that the badges leave.
void write_headline(const MatchScene& scene, std::string_view words, float y, const TextStyle& style) {
    const float page = scene.view.hud.page.x;
    const std::size_t in_a_corner = (scene.match.players() + 1) / 2;
    const float room = page - 2 * (badge_width * static_cast<float>(in_a_corner) + 4);
    const TextStyle fitted = shrunk_to_fit(words, style, room);
    const Vec2 centre{page / 2, y};
    draw_ground(scene,
                Rect{centre, centre}.grown(Vec2{text_width(words, fitted), fitted.size} / 2.0f + 2.0f));
    draw_text(scene.layer, words, centre, fitted);
}

/// The count leaps at each return.
void draw_rally_count(const MatchScene& scene, const Rock& rock) {
    const float leap = std::max(0.0f, 1 - fraction(rock.age, 24));
    const float size = 14 + std::min(8.0f, 1.5f * static_cast<float>(rock.returns)) + 5 * leap;
    const Colour colour = blend(scene.own_colour(owner_of(scene.world, rock)), Colour{1}, 0.7f * leap);
    // Translators: a rally is one rock caught and thrown back and forth, as in tennis.
    write_headline(scene, tr_label("RALLY {returns}", rock.returns), strip_y + 3,
                   {size, {colour, 1.3f, 1}, Align::centre});
}

/// The middle of the strip has the rally, and the closing of the arena or else match point.
void draw_headlines(const MatchScene& scene) {
    constexpr float warning = 4; // Seconds for which the closing is counted down, and then announced.
    const float closing = seconds_closing(scene.round);
    const bool goals = scene.round.is_goals();
    const Rock* const rock = rally_rock(scene.world);
    if (rock != nullptr && !scene.round.decision) {
        draw_rally_count(scene, *rock);
    }
    if (scene.match.phase != Phase::playing) {
        return;
    }
    const auto write = [&](std::string_view words, Ink ink) {
        write_headline(scene, words, strip_y + (rock != nullptr ? 32.0f : 0),
                       {10.5f, {scene.palette[ink], 0.9f, 0.4f}, Align::centre, 1.3f});
    };
    if (closing > -warning && closing < 0) {
        const auto left = static_cast<int>(std::ceil(-closing));
        // Translators: countdowns until the goals get larger, or a ring starts to close in on the arena.
        write(goals ? tr_label("GOALS GROW IN {seconds}", left) : tr_label("RING IN {seconds}", left),
              Ink::accent);
    } else if (closing >= 0 && closing < warning) {
        write(goals ? tr("THE GOALS GROW") : tr("THE RING CLOSES"), Ink::danger);
    } else if (is_match_point(scene.match) && rock == nullptr) {
        write(tr("MATCH POINT"), Ink::text);
    }
}

} // namespace

std::string_view bot_title(const Match& match, std::size_t player) {
    // Translators: at most 16 letters.
    constexpr EnumArray<Difficulty, std::string_view> titles{
        {marked("EASY BOT"), marked("NORMAL BOT"), marked("HARD BOT")}};
    const std::optional<Difficulty> level = match.bots[player];
    return level ? translated(titles[*level]) : "";
}

void draw_standings(const MatchScene& scene) {
    for (const Ship& ship : scene.world.ships) {
        draw_badge(scene, ship, badge_left(scene, ship.player));
    }
    draw_headlines(scene);
}

} // namespace kw::duel
