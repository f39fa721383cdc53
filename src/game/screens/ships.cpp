// The page that chooses the ships and the level of danger, and says how to open the rest.
#include "game/screens/screens.hpp"

#include "game/screens/joining.hpp"
#include "game/screens/unlock_words.hpp"
#include "game/ui/padlock_art.hpp"
#include "modes/words.hpp"

namespace kw {
namespace {

constexpr std::size_t ships_across = 6;

/// An unplayed run for each ship, to draw it from. Each reads the mode's records, so the page keeps them.
using Fleet = std::vector<std::shared_ptr<const Run>>;

Fleet fleet_of(Setup setup, std::size_t ships) {
    Fleet fleet;
    for (std::size_t ship = 0; ship < ships; ++ship) {
        setup.choose_ship(ship);
        fleet.push_back(std::make_shared<const Run>(setup));
    }
    return fleet;
}

/// What each part of the page is built from.
struct Hangar {
    const Services& services;
    const Mode& mode;
    const Fleet& fleet;
    std::optional<std::size_t>& looked_at; ///< The ship whose tile has the focus.
    Loadout loadout = services.sessions.loadout(mode);
    Setup setup = services.sessions.setup_for(services.sessions.chosen_game(mode));
    Unlocks unlocks{setup, services.profile};

    const ShipChoice& ship(std::size_t player) const {
        return unlocks.ships()[setup.ship(player).value_or(0)];
    }
    std::string rule_of(const ShipChoice& of) const {
        return fmt::format("{}: {}", translated(of.title), filled_in(of.text, setup.rules_tuning()));
    }

    /// For an item: chooses the loadout, or the nearest to it that is open.
    std::function<Transition()> choosing(const Loadout& wanted) const {
        return doing([&sessions = services.sessions, of = &mode, open = unlocks.nearest_open(wanted)] {
            sessions.choose(*of, open);
        });
    }
};

void add_ship(const Hangar& hangar, std::size_t index, const Rect& tile, Layout& layout) {
    const ShipChoice& ship = hangar.unlocks.ships()[index];
    const Feat* const needed = hangar.unlocks.feat_needed_for(ship);
    const bool is_chosen = &ship == &hangar.ship(0);
    Palette palette = layout.page.palette;
    if (needed != nullptr && !is_chosen) {
        palette.values.fill(palette[Ink::faint] * 0.6f);
    }
    hangar.fleet[index]->simulation().draw_portrait(0, {tile.min + Vec2{4, 4}, tile.max - Vec2{4, 22}},
                                                    palette, layout.page.art);
    layout.write(translated(ship.title), {tile.centre().x, tile.max.y - 14}, 12.5f,
                 is_chosen ? Ink::accent : (needed == nullptr ? Ink::text : Ink::faint), Align::centre,
                 tile.size().x - 10);

    Item item{.rect = tile, .boxed = true, .marked = is_chosen};
    // A finger cannot press an item that acts on its focus, so by touch only a locked tile does.
    if (needed != nullptr || !hangar.services.by_touch()) {
        item.focus = [&looked_at = hangar.looked_at, index] { looked_at = index; };
    }
    if (needed != nullptr) {
        draw_padlock(layout.page.art, {tile.max.x - 14, tile.min.y + 18}, 1, layout.page.palette);
        item.help = how_to_open_ship(ship, how_to_earn(*needed, hangar.unlocks.progress()));
    } else {
        const int danger = hangar.unlocks.danger_for(ship.name);
        Loadout wanted = hangar.loadout;
        wanted.ships.front() = ship.name;
        item.press = [&looked_at = hangar.looked_at, choose = hangar.choosing(wanted)] {
            looked_at.reset();
            return choose();
        };
        // Translators: {ship} is a ship's name, such as Crab. Reword so that it needs no article or case.
        const std::string offer = tr("Fly the {ship}.", name_in_sentence(ship.title));
        item.help = join_sentences({is_chosen ? tr("This is your ship.") : offer,
                                    danger > 0 ? tr("Danger is open up to {level}.", danger) : ""});
    }
    layout.page.first_focus = is_chosen ? layout.page.items.size() : layout.page.first_focus;
    layout.add(std::move(item));
}

/// The rule of the ship that is looked at, or else of the chosen one. It takes the room of the longest rule,
/// so that nothing moves with the focus.
void add_rule(const Hangar& hangar, Layout& layout) {
    constexpr float size = 12;
    const float width = layout.take(4).size().x;
    const auto lines_of = [&](const ShipChoice& ship) {
        return wrap(hangar.rule_of(ship), width, lettering(size, {}));
    };
    const std::span<const ShipChoice> ships = hangar.unlocks.ships();
    const ShipChoice& shown = hangar.looked_at ? ships[*hangar.looked_at] : hangar.ship(0);
    std::vector<std::string> lines = lines_of(shown);
    for (const ShipChoice& ship : ships) {
        lines.resize(std::max(lines.size(), lines_of(ship).size()));
    }
    for (const std::string& line : lines) {
        layout.write(line, layout.take(20).centre(), size, &shown == &hangar.ship(0) ? Ink::ship : Ink::text,
                     Align::centre);
    }
}

void add_ships(const Hangar& hangar, Layout& layout) {
    const std::size_t count = hangar.unlocks.ships().size();
    Rect strip{};
    for (std::size_t i = 0; i < count; ++i) {
        strip = i % ships_across == 0 ? layout.take(is_narrow(layout.page.size) ? 84 : 96) : strip;
        add_ship(hangar, i, column(strip, i % ships_across, std::min(count, ships_across)), layout);
    }
    add_rule(hangar, layout);
}

/// The rules that are in force are lit. A narrow page lists only those, with the newest first, so that it is
/// in sight without scrolling.
void list_dangers(std::span<const DangerLevel> levels, std::size_t chosen, Layout& layout) {
    const bool narrow = is_narrow(layout.page.size);
    for (std::size_t row = 0; row < (narrow ? chosen : levels.size()); ++row) {
        const std::size_t level = narrow ? chosen - row : row + 1;
        const bool in_force = level <= chosen;
        layout.entry(fmt::format("{}  {}", translated(levels[level - 1].title), level),
                     in_force ? Ink::danger : Ink::faint, levels[level - 1].words,
                     in_force ? Ink::text : Ink::faint);
    }
}

std::string danger_words(std::size_t number, const DangerLevel& level) {
    const double factor = std::rint(100 * static_cast<double>(level.score_factor)) / 100;
    // Translators: a level of danger, and what it multiplies the score by.
    return tr("{level}, score x{factor}", number, Decimal{factor});
}

void add_danger(const Hangar& hangar, Layout& layout) {
    const std::vector<DangerLevel> levels = hangar.setup.dangers();
    if (levels.empty()) {
        return;
    }
    const auto level = std::min(static_cast<std::size_t>(hangar.loadout.danger), levels.size());
    const int open = hangar.unlocks.danger_for(hangar.ship(0).name);
    const auto choosing = [&](int by) {
        const auto count = static_cast<std::size_t>(open) + 1;
        return hangar.choosing(
            {hangar.loadout.ships, static_cast<int>(cycled(std::min(level, count - 1), by, count))});
    };
    layout.add(
        {.label = tr("Danger"),
         .value = level == 0 ? tr_in("danger", "None") : danger_words(level, levels[level - 1]),
         .help = tr("Each level adds a rule to those below it, and multiplies the score."),
         .adjust = [lower = choosing(-1), higher = choosing(1)](int by) { (by < 0 ? lower : higher)(); }});
    list_dangers(levels, level, layout);
    if (hangar.loadout.danger >= open && open < hangar.unlocks.highest_danger()) {
        layout.paragraph(how_to_open_danger(hangar.ship(0), open + 1), Ink::accent, Align::centre, 11);
    }
}

Page ships_page(const Services& services, const Mode* mode, Fleet& fleet,
                std::optional<std::size_t>& looked_at) {
    const Hangar hangar{services, *mode, fleet, looked_at};
    if (fleet.size() != hangar.unlocks.ships().size()) {
        fleet = fleet_of(hangar.setup, hangar.unlocks.ships().size());
    }
    const bool has_heading = !is_narrow(services.look.page());
    Layout layout{services.look, has_heading ? tr("Ships") : "", 900};
    layout.page.name = tr("Ships");
    add_ships(hangar, layout);
    add_danger(hangar, layout);
    if (hangar.unlocks.highest_danger() > 0) {
        layout.fill_height();
    }
    layout.take(4);
    layout.pin();
    std::vector<Item> buttons{{.label = tr("Start"), .press = starting(services, *mode, 1)}};
    if (mode->most_players > 1) {
        buttons.push_back(together_item(services, *mode));
    }
    buttons.push_back({.label = tr_in("a button that leaves a page", "Back"), .press = close_screen});
    layout.grid(buttons, buttons.size());
    for (Item& item : std::span{layout.page.items}.subspan(fleet.size())) {
        if (!services.by_touch()) {
            item.focus = [&looked_at] { looked_at.reset(); };
        }
    }
    return layout.finish();
}

} // namespace

std::function<Transition()> opening_ships_page(const Services& services, const Mode& mode) {
    return opening_page(ships_page, services, &mode, Fleet{}, std::optional<std::size_t>{});
}

} // namespace kw
