// What each phase of a match says over the field.
#include "engine/core/find.hpp"
#include "modes/crossing/view/overlays.hpp"
#include "modes/duel/view/reading.hpp"
#include "modes/duel/view/scene.hpp"
#include "modes/names_shown.hpp"

namespace kw::duel {
namespace {

/// A centred line. Large sizes are those of the full page, since they need no more size to be read.
void announce(const MatchScene& scene, std::string_view words, float y, float size, Colour colour,
              float light = 1) {
    const Vec2 page = scene.view.hud.page;
    const bool is_large = size > 16;
    const TextStyle usual{is_large ? size * page.x / page_size.x : size,
                          {colour * light, 0.7f + size / 45, is_large ? 1.0f : 0.0f},
                          Align::centre,
                          is_large ? 1.7f : 1.1f};
    const TextStyle style = shrunk_to_fit(words, usual, crossing::widest_line(scene.view.hud));
    const Vec2 centre{page.x / 2, y};
    draw_backing(scene.layer, Rect{centre, centre}.grown({text_width(words, style) / 2, style.size / 2}), {},
                 0.7f * light);
    draw_text(scene.layer, words, centre, style);
}

/// A player who is alone at this screen is "YOU".
Label name_tag(const MatchScene& scene, std::size_t player) {
    const auto is_here = [](const auto& controls) { return !controls[Action::grab].empty(); };
    const auto& controls = scene.view.hud.controls;
    if (const std::string_view bot = bot_title(scene.match, player); !bot.empty()) {
        return Label{"{}", bot};
    }
    if (is_here(controls[player]) && std::ranges::count_if(controls, is_here) == 1) {
        return tr_label("YOU");
    }
    const std::string_view name = scene.view.hud.names[player];
    return name.empty() ? tr_label("PLAYER {player}", player + 1) : capitals(name);
}

/// The names of a side's players, such as "ANN + BOB". Nothing unless each of them has one.
std::optional<Label> names_of_side(const MatchScene& scene, std::size_t side) {
    const auto& names = scene.view.hud.names;
    const bool is_pair = has_two(scene.round, side);
    if (names[side].empty() || (is_pair && names[side + 2].empty())) {
        return std::nullopt;
    }
    return capitals(is_pair ? Label{"{} + {}", names[side], names[side + 2]} : Label{"{}", names[side]});
}

/// Writes below a ship, since its number is above it, unless a throw is coming from there.
void write_by(const MatchScene& scene, const Ship& ship, std::string_view words, float size, bool is_bold) {
    const Vec2 page = scene.view.hud.page;
    const float scale = page.x / space.field.size.x;
    const Vec2 centre = ship.body.position_at(scene.view.alpha) * scale;
    const TextStyle usual{size,
                          {scene.own_colour(ship.player), is_bold ? 1.1f : 0.8f, is_bold ? 0.6f : 0},
                          Align::centre,
                          1.3f};
    const TextStyle style = shrunk_to_fit(words, usual, crossing::widest_line(scene.view.hud));
    const float half = std::min(page.x / 2, text_width(words, style) / 2 + 10);
    const float below = centre.y + (scene.match.phase == Phase::playing ? 70.0f : 50.0f) * scale + 8;
    const float above = centre.y - 50 * scale - 30;
    const Threat threat = worst_threat_to(scene.round, ship);
    const bool is_in_the_way = threat.urgency > 0 && threat.offset.y > 0 && above > 14;
    const float y = below < page.y - 14 && !is_in_the_way ? below : above;
    draw_backed_text(scene.layer, words, {std::clamp(centre.x, half, page.x - half), y}, style);
}

/// Each ship is named, and a ring closes on each person's.
void point_out(const MatchScene& scene, const Ship& ship) {
    const Vec2 page = scene.view.hud.page;
    const float scale = page.x / space.field.size.x;
    const Vec2 centre = ship.body.position * scale;
    const Colour colour = scene.own_colour(ship.player);
    const bool is_bot = scene.match.bots[ship.player].has_value();
    if (!is_bot) {
        const float out = 1 - glm::fract(1.5f * scene.phase_seconds());
        scene.layer.ring(centre, scale * (40 + 70 * out * out), {colour * (1 - 0.8f * out), 1.5f, 1});
    }
    write_by(scene, ship, name_tag(scene, ship.player), is_bot ? 9 : 13, !is_bot);
}

/// What a person should do now, if this is their first throw to catch or their ship is lost.
void coach(const MatchScene& scene, const Ship& ship) {
    const HudState& hud = scene.view.hud;
    const auto& controls = hud.controls[ship.player];
    if (controls[Action::grab].empty() || !(hud.shows_hints || hud.by_touch)) {
        return;
    }
    if (needs_coaching(scene.match, ship)) {
        // Translators: "it" is a thrown rock.
        write_by(scene, ship, tr_label("{key}: press as it reaches your circle", controls[Action::grab]), 11,
                 true);
    } else if (!ship.alive && !scene.round.is_goals() && scene.round.fighters[ship.player].gust_wait == 0) {
        // Translators: a player who is out can blow things about with a gust.
        write_by(scene, ship, tr_label("{key}: blow", controls[Action::fire]), 10, false);
    }
}

Label match_point_words(const MatchScene& scene) {
    const Match& match = scene.match;
    Pool<std::size_t, max_players> sides;
    for (std::size_t side = 0; side < count_of_sides(match.round); ++side) {
        if (has_match_point(match, side)) {
            sides.add(side);
        }
    }
    if (sides.size() != 1) {
        return tr_label("MATCH POINT");
    }
    if (const std::optional<Label> names = names_of_side(scene, sides[0])) {
        // Translators: {names} is one name, or two with + between them.
        return tr_label("MATCH POINT FOR {names}", *names);
    }
    if (has_two(match.round, sides[0])) {
        return tr_label("MATCH POINT FOR PLAYERS {first} AND {second}", sides[0] + 1, sides[0] + 3);
    }
    return match.bots[sides[0]] ? tr_label("MATCH POINT FOR BOT {player}", sides[0] + 1)
                                : tr_label("MATCH POINT FOR PLAYER {player}", sides[0] + 1);
}

void draw_countdown(const MatchScene& scene) {
    const Match& match = scene.match;
    const Vec2 page = scene.view.hud.page;
    const Colour text = scene.palette[Ink::text];
    const float left = fraction(phase_length(match), space.ticks_per_second) - scene.phase_seconds();
    const float y = 0.33f * page.y;
    for (const Ship& ship : scene.world.ships) {
        point_out(scene, ship);
    }
    if (match.number > 1) {
        announce(scene, tr_label("ROUND {number}", match.number), y, 28, text);
        if (is_match_point(match)) {
            announce(scene, match_point_words(scene), y + 34, 12, scene.palette[Ink::accent]);
        }
        return;
    }
    const Stage& arena = scene.round.stage();
    announce(scene, shown_title(arena), y, 28, text);
    float line = y + 34;
    for (std::string_view rest = shown_hint(arena); !rest.empty(); line += 20) {
        announce(scene, take_wrapped_line(rest, 0.58f * page.x, card_text({}, 11)), line, 11,
                 scene.palette[Ink::accent]);
    }
    const int wins = match.rules().whole<"wins">();
    announce(scene, Label{"{}", std::max(1.0f, std::ceil(left))}, 0.66f * page.y, 34 + 12 * glm::fract(left),
             text);
    announce(scene,
             scene.round.is_goals()
                 ? tr_label("Throw the ball into the other side's goal. First to {wins}.", wins)
                 : tr_label("The last ship wins the round. First to {wins}.", wins),
             0.66f * page.y + 40, 10, text * 0.8f);
}

/// Each side's wins, in its colour.
void draw_tally(const MatchScene& scene, float y) {
    constexpr float pitch = 56;
    const std::size_t sides = count_of_sides(scene.round);
    const Vec2 first{(scene.view.hud.page.x - pitch * static_cast<float>(sides - 1)) / 2, y};
    draw_backing(scene.layer, Rect{first, {scene.view.hud.page.x - first.x, y}}.grown({14, 11}), {}, 0.7f);
    for (std::size_t side = 0; side < sides; ++side) {
        const Vec2 place = first + Vec2{pitch * static_cast<float>(side), 0};
        draw_text(scene.layer, Label{"{}", scene.match.figures[side].wins}, place,
                  {20, {scene.side_colour(side), 1.3f, 0.8f}, Align::centre});
        if (side > 0) {
            scene.layer.line(place - Vec2{pitch / 2 + 4, 0}, place - Vec2{pitch / 2 - 4, 0},
                             {scene.palette[Ink::faint], 1, 0});
        }
    }
}

Label round_words(const MatchScene& scene, std::size_t side) {
    const Match& match = scene.match;
    const Round& round = match.round;
    if (round.is_goals()) {
        return Label{"{}", tr_in("one has been scored", "GOAL")};
    }
    if (const std::optional<Label> names = names_of_side(scene, side)) {
        // Translators: {names} is one name, or two with + between them.
        return tr_label("ROUND TO {names}", *names);
    }
    if (has_two(round, side)) {
        return tr_label("ROUND TO PLAYERS {first} AND {second}", side + 1, side + 3);
    }
    return match.bots[side] ? tr_label("ROUND TO BOT {player}", side + 1)
                            : tr_label("ROUND TO PLAYER {player}", side + 1);
}

/// It keeps to the half of the page that the last hit is not in.
void draw_decision(const MatchScene& scene, const Decision& decision) {
    const float y = scene.view.hud.page.y * (decision.place.y < space.field.centre().y ? 0.68f : 0.26f);
    if (decision.side) {
        announce(scene, round_words(scene, *decision.side), y, scene.round.is_goals() ? 38 : 24,
                 scene.side_colour(*decision.side));
    } else {
        announce(scene, tr_in("nobody won the round", "DRAW"), y, 28, scene.palette[Ink::text]);
    }
    draw_tally(scene, y + 44);
}

/// A dark bar at the foot, with a line that runs out as the slow motion does.
void draw_replay_bar(const MatchScene& scene) {
    const HudState& hud = scene.view.hud;
    const float top = hud.bottom() - 28;
    const float done = fraction(scene.match.phase_age, phase_length(scene.match));
    const Colour colour = scene.side_colour(scene.match.decision.value_or(Decision{}).side.value_or(0));
    scene.layer.shade({{0, top}, {hud.page.x, hud.bottom()}}, 0.8f);
    scene.layer.line({0, top}, {hud.page.x * done, top}, {colour * 0.8f, 1, 0});
    draw_text(scene.layer, tr("SLOW MOTION"), {hud.left() + 20, top + 14},
              {10, {colour, 0.9f, 0.4f}, Align::left, 1.5f});
    const std::size_t here =
        index_in(hud.controls, false, [](const auto& controls) { return controls[Action::fire].empty(); });
    if (here < hud.controls.size()) {
        draw_text(scene.layer, tr_label("{key}: skip", hud.controls[here][Action::fire]),
                  {hud.right() - 20, top + 14},
                  {10, {scene.palette[Ink::text] * 0.85f, 0.8f, 0}, Align::right});
    }
}

/// Whether people are at this screen, and only others have cards.
bool is_watching_others_choose(const MatchScene& scene) {
    const auto is_here = [&](const Ship& ship) {
        return !scene.view.hud.controls[ship.player][Action::fire].empty();
    };
    return std::ranges::any_of(scene.world.ships, is_here) &&
           std::ranges::none_of(scene.world.ships,
                                [&](const Ship& ship) { return is_here(ship) && !ship.hand.cards.empty(); });
}

void draw_card_choice(const MatchScene& scene) {
    const int ticks = phase_length(scene.match) - scene.match.phase_age;
    const int seconds = (ticks + space.ticks_per_second - 1) / space.ticks_per_second;
    if (is_watching_others_choose(scene)) {
        return draw_cards(scene, {tr("THOSE BEHIND ARE CHOOSING"), Ink::faint});
    }
    // Translators: the players who are losing have this long to choose a card.
    const Label words = tr_label("A CARD TO CATCH UP: {seconds} s LEFT", seconds);
    draw_cards(scene, {words, seconds > 3 ? Ink::text : Ink::accent});
}

Label winning_words(const MatchScene& scene, std::size_t side) {
    const auto& names = scene.view.hud.names;
    const bool is_pair = has_two(scene.round, side);
    if (names_of_side(scene, side)) {
        return capitals(is_pair ? tr_label("{first} and {second} win", names[side], names[side + 2])
                                : tr_label("{player} wins", names[side]));
    }
    if (is_pair) {
        return tr_label("PLAYERS {first} AND {second} WIN", side + 1, side + 3);
    }
    return scene.match.bots[side] ? tr_label("BOT {player} WINS", side + 1)
                                  : tr_label("PLAYER {player} WINS", side + 1);
}

/// The front end writes that the match is over, just above this.
void draw_winner(const MatchScene& scene) {
    const float y = 0.54f * scene.view.hud.page.y;
    if (const std::optional<std::size_t> side = scene.match.winner) {
        announce(scene, winning_words(scene, *side), y, 26, scene.side_colour(*side));
    } else {
        announce(scene, tr("NOBODY WINS"), y, 26, scene.palette[Ink::text]);
    }
    draw_tally(scene, y + 44);
}

} // namespace

void draw_announcements(const MatchScene& scene) {
    constexpr float go_seconds = 0.45f;
    switch (scene.match.phase) {
    case Phase::countdown:
        return draw_countdown(scene);
    case Phase::playing:
        for (const Ship& ship : scene.world.ships) {
            coach(scene, ship);
        }
        if (const float done = scene.phase_seconds() / go_seconds; done < 1) {
            announce(scene, tr_in("a round starts", "GO"), 0.33f * scene.view.hud.page.y, 40 + 16 * done,
                     scene.palette[Ink::text], 1 - done * done);
        }
        return;
    case Phase::decided:
        return draw_decision(scene, scene.match.decision.value_or(Decision{}));
    case Phase::replaying:
        return draw_replay_bar(scene);
    case Phase::cards:
        return draw_card_choice(scene);
    case Phase::over:
        return draw_winner(scene);
    }
}

} // namespace kw::duel
