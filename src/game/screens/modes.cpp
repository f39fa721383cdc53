// The mode page: the list on the left, and on the right the focused mode at play, with its choices.
#include "game/screens/match_screens.hpp"
#include "game/screens/trial_screens.hpp"

#include "game/screens/date_words.hpp"
#include "game/screens/joining.hpp"
#include "game/ui/medal_art.hpp"
#include "modes/names_shown.hpp"
#include "modes/words.hpp"

namespace kw {
namespace {

std::string difficulty_title(Difficulty difficulty) {
    return std::string{first_capital(difficulty_word(difficulty))};
}

Difficulty difficulty_beside(Difficulty difficulty, int by) {
    return static_cast<Difficulty>(cycled(static_cast<std::size_t>(difficulty), by, count_of<Difficulty>));
}

Page second_player_page(const Services& services, const RunChoice& choice) {
    Layout layout{services.look, tr("Two players"), 480};
    layout.paragraph(tr("Fingers fly the first ship. The second needs a keyboard or a pad."));
    layout.take(8);
    layout.button(tr("Start"), [choice, &services] { return start_playing(services, choice); });
    layout.button(tr_in("a button that leaves a page", "Back"), close_screen);
    return layout.finish();
}

std::string best_words(const Services& services, const RunChoice& choice) {
    const Score blank = services.sessions.blank_score(choice);
    const auto best = best_of(services.profile.scores(), blank.table(), blank.date);
    if (!best) {
        return tr("No score yet");
    }
    const Thousands points{best->points};
    // Translators: the best score in the assisted table, and the best score. No full stop.
    return blank.assists.any() ? tr("Assisted best {score}", points) : tr("Best {score}", points);
}

std::string daily_words(const Services& services, const Mode& mode) {
    const RunChoice choice{&mode, 1, true};
    const std::optional<Twist> twist = services.sessions.setup_for(choice).twist();
    const int streak = streak_of(services.profile.progress(), services.sessions.today()).days;
    return join_sentences(
        // Translators: a twist is the special rule of one day's game. {twist} is its title.
        {twist ? tr("Today's twist is {twist}.", translated(twist->title))
               : tr("The same game for everyone on {date}.", date_words(services.sessions.today())),
         twist ? translated(twist->text) : "", best_words(services, choice) + '.',
         streak > 0 ? tr_n("Your streak: {n} day.", "Your streak: {n} days.", streak) : ""});
}

Item ships_item(const Services& services, const Setup& setup) {
    const ShipChoice ship = setup.ships().at(setup.ship().value_or(0));
    return {.label = tr("Ships"),
            .help = fmt::format("{} {}: {}",
                                setup.danger() ? tr("Choose your ship, and the danger.")
                                               : tr("Choose your ship."),
                                translated(ship.title), filled_in(ship.text, setup.rules_tuning())),
            .press = opening_ships_page(services, *setup.mode)};
}

/// A plate in a corner of the preview, with the ship and the danger that a run would start with.
void show_loadout(const Setup& setup, const Rect& window, Page& page) {
    const Label words = capitals(spell(setup.loadout()));
    const TextStyle style = lettering(11, page.palette[Ink::ship]);
    const Vec2 corner{window.min.x + 8, window.max.y - 8};
    const float start_width = page.finger > 0 ? 128 : 0; // Fingers have a button in the other corner.
    const float room = window.size().x - start_width - 80;
    const Rect plate{corner - Vec2{0, 44}, corner + Vec2{std::min(room, text_width(words, style)) + 64, 0}};
    draw_panel(page.art, plate, page.palette);
    Run{setup}.simulation().draw_portrait(0, {plate.min + Vec2{4, 0}, plate.min + Vec2{48, 44}}, page.palette,
                                          page.art);
    write_within(page.art, words, {plate.min.x + 52, plate.centre().y}, style, room);
}

std::vector<Item> choices(const Services& services, const Setup& setup) {
    const Mode& mode = *setup.mode;
    if (mode.versus) {
        Setup alone = setup;
        alone.choose(Seats{Seat::device, Seat::easy_bot});
        return {{.label = tr("How to play"),
                 .help = tr("The catch, the rally and the two games."),
                 .press = opening_page(help_page, services, alone, &mode)},
                arenas_item(services),
                my_stages_item(services)};
    }
    if (mode.has_trials()) {
        return {my_stages_item(services), new_stage_item(services)};
    }
    std::vector<Item> items;
    if (const auto difficulty = setup.difficulty()) {
        const Difficulty next = difficulty_beside(*difficulty, 1);
        items.push_back(
            {.label = difficulty_title(*difficulty),
             .value = fmt::format("{}/{}", static_cast<int>(*difficulty) + 1, difficulty_names.values.size()),
             .help = tr("Change the difficulty. Each has its own scores, and gold needs normal or hard."),
             .press = doing([&services, next] { services.sessions.choose(next); })});
    }
    if (setup.ships().size() > 1) {
        items.push_back(ships_item(services, setup));
    }
    if (mode.most_players > 1) {
        items.push_back(together_item(services, mode));
    }
    // Translators: a button, and a table of scores: the game of the day.
    items.push_back({.label = tr("Daily"), .help = daily_words(services, mode), .press = [&services, &mode] {
                         return start_playing(services, {&mode, 1, true});
                     }});
    return items;
}

void list_modes(const Services& services, const Mode*& shown, const Rect& area, Page& page) {
    const std::vector<const Mode*> modes = modes_in_menu_order();
    const Progress progress = services.profile.progress();
    const auto leads = static_cast<float>(
        std::ranges::count_if(modes, [](const Mode* each) { return each->menu_order > 0; }));

    // A lead mode's row is half as tall again as a classic's. The heading and Back take a row each.
    const auto count = static_cast<float>(modes.size());
    const bool even =
        area.size().y / (count + leads / 2 + 2) < page.finger + 4; // Unless fingers need the room.
    const bool paired =
        area.size().y / (count + 1) < page.finger + 1; // The classics and Back go two to a row.
    const float even_rows = paired ? leads + std::ceil((count + 1 - leads) / 2) : count + 1;
    const float row = area.size().y / (even ? even_rows : count + leads / 2 + 2);
    const float gap = even ? 0.5f : 2;
    float y = area.min.y;
    const auto take = [&](float rows) {
        y += row * rows;
        return Rect{{area.min.x, y - row * rows + gap}, {area.max.x, y - gap}};
    };
    Rect pair{};
    const auto place_of = [&](std::size_t index) {
        const auto first_classic = static_cast<std::size_t>(leads);
        if (index < first_classic || !paired) {
            return take(index < first_classic && !even ? 1.5f : 1);
        }
        const std::size_t side = (index - first_classic) % 2;
        pair = side == 0 ? take(1) : pair;
        return column(pair, side, 2, 0);
    };
    for (std::size_t i = 0; i < modes.size(); ++i) {
        const Mode& each = *modes[i];
        if (i == static_cast<std::size_t>(leads) && !even) {
            // Translators: a heading over the classic modes.
            draw_text(page.art, tr("CLASSICS"), {area.min.x + 14, take(1).max.y - 10},
                      {10, {page.palette[Ink::faint], 0.8f, 0}, Align::left, 2});
        }
        const bool saved = services.sessions.saved_runs.of(each) != nullptr;
        page.items.push_back({.rect = place_of(i),
                              .label = std::string{translated(each.title)},
                              .help = saved ? tr("This starts a new run. Your saved one is kept.") : "",
                              .size = each.menu_order > 0 ? 20.0f : 14.0f,
                              .marked = &each == shown,
                              .press = starting(services, each, 1),
                              .focus = [&shown, &each] { shown = &each; }});
        if (const Medal medal = progress.of(each.name).medal;
            medal != Medal::none && (each.menu_order > 0 || !paired)) {
            draw_medal(page.art, {area.max.x - 22, page.items.back().rect.centre().y}, 10,
                       static_cast<int>(medal), true);
        }
    }
    page.items.push_back({.rect = place_of(modes.size()),
                          .label = tr_in("a button that leaves a page", "Back"),
                          .press = close_screen});
}

void describe(const Services& services, const Mode& mode, const Rect& area, Page& page) {
    const ModeProgress progress = services.profile.progress().of(mode.name);
    const auto earned =
        std::ranges::count_if(mode.feats, [&](const Feat& feat) { return has_earned(progress, feat); });
    write_within(page.art, filled_in(mode.blurb, services.sessions.setup_for({&mode}).played_tuning()),
                 area.min + Vec2{0, 18}, lettering(13, page.palette[Ink::text]), area.size().x);
    const float y = area.min.y + 44;
    if (mode.has_trials()) {
        describe_trials(services, {{area.min.x, y}, {area.max.x, y}}, page);
        return;
    }
    const std::string feats = tr("Feats {earned}/{total}", earned, mode.feats.size());
    const TextStyle feats_style = lettering(12, page.palette[Ink::ship], Align::right);
    const float feats_right = area.max.x - (mode.versus ? 0.0f : 88.0f);
    const std::string words = mode.versus ? tr_n("{least} to {n} player, or you against bots",
                                                 "{least} to {n} players, or you against bots",
                                                 mode.most_players, mode.least_players)
                                          : best_words(services, services.sessions.chosen_game(mode));
    write_within(page.art, words, {area.min.x, y}, lettering(12, page.palette[Ink::ship]),
                 feats_right - area.min.x - std::max(120.0f, text_width(feats, feats_style) + 12));
    draw_text(page.art, feats, {feats_right, y}, feats_style);
    if (mode.versus) {
        return;
    }
    for (int rank = 1; rank <= 3; ++rank) {
        draw_medal(page.art, {area.max.x - 85 + 25 * static_cast<float>(rank), y}, 10, rank,
                   rank <= static_cast<int>(progress.medal));
    }
}

/// Up and down go through the list. Left and right go through the shown mode and its choices. The page
/// has `count` items.
std::size_t neighbour(const Mode* mode, std::size_t count, std::size_t from, Vec2 direction) {
    const std::size_t listed = modes_in_menu_order().size() + 1;
    const std::size_t shown = index_in(modes_in_menu_order(), mode);
    if (direction.y != 0) {
        return from < listed ? cycled(from, static_cast<int>(direction.y), listed) : shown;
    }
    if (from < listed) {
        return direction.x > 0 ? listed : from;
    }
    const std::size_t next = direction.x > 0 ? from + 1 : from - 1;
    return next >= listed && next < count ? next : shown;
}

} // namespace

Page modes_page(const Services& services, const Mode*& shown) {
    const std::vector<const Mode*> modes = modes_in_menu_order();
    Page page = blank_page(services.look, untranslated("Play"));
    page.first_focus = index_in(modes, shown);
    page.takes_second_press = true;

    // From the bottom up: the prompts, the help, the choices and the words. The window has what is left.
    const Rect area{page.size * Vec2{0.045f, 0.055f}, page.size * Vec2{0.955f, 1} - Vec2{0, 78}};
    const Rect side = part(area, 0.33f, 1);
    const Rect row{{side.min.x, side.max.y - std::max(36.0f, page.finger + 6)}, side.max};
    const Rect words{{side.min.x, row.min.y - 62}, {side.max.x, row.min.y}};
    const bool tall_list = page.finger > 0 && is_narrow(page.size);
    page.help_area = {{tall_list ? side.min.x : area.min.x, area.max.y + 6}, area.max + Vec2{0, 46}};
    draw_backing(page.art, {words.min + Vec2{0, 26}, side.max}, {}, 0.7f);
    const Rect window{side.min, {side.max.x, words.min.y}};
    add_preview(page, *shown, window);
    const float list_margin = std::clamp(
        (page.size.y - static_cast<float>(modes.size() + 1) * (page.finger + 1.1f)) / 2, 0.0f, area.min.y);
    const Rect tall_area{{area.min.x, list_margin}, {area.max.x, page.size.y - list_margin}};
    list_modes(services, shown, part(tall_list ? tall_area : area, 0, 0.3f), page);
    describe(services, *shown, words, page);

    const Setup setup = services.sessions.setup_for(services.sessions.chosen_game(*shown));
    if (setup.ships().size() > 1 && !shown->versus) {
        show_loadout(setup, window, page);
    }
    const std::vector<Item> items = choices(services, setup);
    for (std::size_t i = 0; i < items.size(); ++i) {
        page.items.push_back(boxed(column(row, i, std::max<std::size_t>(3, items.size())), 13, items[i]));
        page.items.back().align = items[i].value.empty() ? Align::centre : Align::left;
    }
    if (page.finger > 0) {
        const Vec2 corner = Vec2{side.max.x, words.min.y} - 8.0f;
        const Rect start{corner - Vec2{120, page.finger}, corner};
        draw_panel(page.art, start, page.palette);
        const auto play = [&services, &shown] { return starting(services, *shown, 1)(); };
        page.items.push_back(boxed(start, 16, {.label = tr("Start"), .marked = true, .press = play}));
    }
    page.neighbour = [&shown, count = page.items.size()](std::size_t from, Vec2 direction) {
        return neighbour(shown, count, from, direction);
    };
    return page;
}

std::function<Transition()> starting(const Services& services, const Mode& mode, std::size_t players) {
    if (mode.has_trials()) {
        return opening(trials_screen, services);
    }
    if (mode.versus || (players > 1 && has_seating(mode))) {
        return opening(seating_screen, services, RunChoice{&mode});
    }
    return [&services, &mode, players] {
        const RunChoice choice = services.sessions.chosen_game(mode, players);
        return players > 1 && services.by_touch() ? open_page(second_player_page, services, choice)
                                                  : start_playing(services, choice);
    };
}

Item together_item(const Services& services, const Mode& mode) {
    if (has_seating(mode)) {
        const std::size_t most = mode.most_players_in(services.sessions.setup_for({&mode}).rules);
        // Translators: a button: play together on one screen.
        return {.label = tr("Same screen"),
                .help = tr_n("Up to {n} player, on pads, keys or the touch screen. Any can be a bot.",
                             "Up to {n} players, on pads, keys or the touch screen. Any can be a bot.", most),
                .press = starting(services, mode, 2)};
    }
    return {.label = tr("Two players"),
            .help = fmt::format("{} {}.", tr("Start together, on one keyboard or on pads."),
                                best_words(services, services.sessions.chosen_game(mode, 2))),
            .press = starting(services, mode, 2)};
}

Item difficulty_item(Difficulty shown, std::function<void(Difficulty)> choose) {
    return {.label = tr("Difficulty"),
            .value = difficulty_title(shown),
            .adjust = [shown, choose = std::move(choose)](int by) { choose(difficulty_beside(shown, by)); }};
}

} // namespace kw
