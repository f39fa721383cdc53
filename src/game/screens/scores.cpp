#include "game/screens/screens.hpp"

#include "engine/core/text.hpp"
#include "engine/core/unicode.hpp"
#include "game/screens/date_words.hpp"
#include "game/screens/joining.hpp"
#include "game/screens/reading.hpp"

namespace kw {
namespace {

constexpr float score_height = 24;

struct Cell {
    float at; ///< Position, as a share of the row's width.
    Align align;
    float width; ///< Width, as a share of the row's.
};

constexpr std::array<Cell, 6> cells{{{0.045f, Align::right, 0.045f},
                                     {0.07f, Align::left, 0.21f},
                                     {0.44f, Align::right, 0.15f},
                                     {0.565f, Align::right, 0.115f},
                                     {0.59f, Align::left, 0.165f},
                                     {0.99f, Align::right, 0.23f}}};

void write_row(Layout& layout, const Rect& row, const std::array<std::string, 6>& texts, float size,
               Ink ink) {
    for (std::size_t i = 0; i < cells.size(); ++i) {
        layout.write(texts[i], part(row, cells[i].at, cells[i].at).centre(), i == 5 ? 10 : size, ink,
                     cells[i].align, cells[i].width * row.size().x);
    }
}

/// The first keeps its arrows. The others become buttons that go round their values.
void add_in_one_row(std::vector<Item> items, Layout& layout) {
    const Rect strip = layout.take_for_items(36);
    items[0].rect = column(strip, 0, 2);
    layout.add(items[0]);
    for (std::size_t i = 1; i < items.size(); ++i) {
        const Item button{.label = items[i].value, .press = doing([adjust = items[i].adjust] { adjust(1); })};
        layout.add(boxed(column(part(strip, 0.5f, 1), i - 1, items.size() - 1), 13, button));
    }
}

bool has_difficulties(const Table& table) {
    return Setup{.mode = &find_mode(table.mode), .rules = table.rules}.difficulty().has_value();
}

/// Each mode's latest rules, and the earlier ones that have a score.
std::vector<Table> games(const Services& services, const Table& table) {
    const std::vector<Score> scores = services.profile.scores();
    std::vector<Table> tables;
    for (const Mode* listed_mode : modes_in_menu_order()) {
        const Mode& mode = *listed_mode;
        for (int rules = mode.latest_rules(); rules > 0 && !mode.has_stages(); --rules) {
            const auto is_of_these = [&](const auto& each) {
                return each.mode == mode.name && each.rules == rules;
            };
            const bool listed = rules == mode.latest_rules() || is_of_these(table) ||
                                std::ranges::any_of(scores, is_of_these);
            for (std::size_t players = 1; listed && players <= mode.most_players_in(rules); ++players) {
                tables.push_back({std::string{mode.name}, players, table.league, rules, table.difficulty});
            }
        }
    }
    return tables;
}

std::vector<Item> selectors(const Services& services, Table& table) {
    std::vector<Item> items;
    const Mode& mode = find_mode(table.mode);
    const auto change_game = [&services, &table](int by) {
        table = next_in(games(services, table), table, by);
        table.difficulty = has_difficulties(table) ? table.difficulty : Difficulty::normal;
    };
    // Translators: an earlier version of a mode's rules, as in "Crossing, rules 1".
    const std::string rules = table.rules < mode.latest_rules() ? tr("rules {version}", table.rules) : "";
    const std::array<std::string_view, max_players> crews{"", tr("two players"), tr("three players"),
                                                          tr("four players")};
    items.push_back({.label = tr("Mode"),
                     .value = join_list({translated(mode.title), crews.at(table.players - 1), rules}),
                     .adjust = change_game});
    if (has_difficulties(table)) {
        items.push_back(
            difficulty_item(table.difficulty, [&table](Difficulty chosen) { table.difficulty = chosen; }));
    }

    // Translators: the three tables of scores.
    const std::array titles{tr("Top ten"), tr("Daily"), tr("Assisted")};
    const std::array helps{tr("Played by the stock rules, at full speed."),
                           tr("The best of each day's game, for the last ten days played."),
                           tr("Played with auto-fire, at a lower speed, or with changed tuning.")};
    const auto league = static_cast<std::size_t>(table.league);
    items.push_back(
        // Translators: a table of scores.
        {.label = tr("Table"),
         .value = titles[league],
         .help = helps[league],
         .adjust = [&table, league](int by) { table.league = static_cast<League>(cycled(league, by, 3)); }});
    return items;
}

} // namespace

Page scores_page(const Services& services, Table& table, const std::string& own_run) {
    Layout layout{services.look, tr("Scores"), 820};
    layout.fill_height();
    if (services.look.has_tall_rows()) {
        add_in_one_row(selectors(services, table), layout);
    } else {
        for (const Item& item : selectors(services, table)) {
            layout.add(item);
        }
    }
    write_row(layout, layout.take(28),
              {"", tr("NAME"), tr("SCORE"),
               std::string{capitals(translated(find_mode(table.mode).level_title))}, tr("DATE"), ""},
              10, Ink::faint);

    const std::vector<Score> rows = standings(services.profile.scores(), table);
    for (std::size_t rank = 0; rank < table_length; ++rank) {
        const Rect row =
            rank < rows.size() ? layout.take_for_items(score_height, 0) : layout.take(score_height);
        const std::string number = table.league == League::daily ? "" : fmt::format("{}", rank + 1);
        if (rank >= rows.size()) {
            write_row(layout, row, {number, "-"}, 12.5f, Ink::faint);
            continue;
        }
        const Score& score = rows[rank];
        // In the assisted table the last column is for the assists, so the help has the ship.
        const std::string loadout = spell(score.loadout);
        const bool is_assisted = score.assists.any();
        layout.add(
            {.rect = row,
             .help = join_sentences(
                 // Translators: {ships} is such as "crab and bat, danger 3". Reword so that it needs no case.
                 {is_assisted && !loadout.empty() ? tr("Flown with the {ships}.", loadout) : "",
                  tr("{key} to watch the replay, or to race it.", services.prompts.confirm())}),
             .press = [&services, name = score.run] { return watch_stored(services, name); }});
        write_row(layout, row,
                  {number, shown_name(score.name), fmt::format("{}", Thousands{score.points}),
                   // Translators: the run was won, at this wave or sector. At most 10 letters in all.
                   score.won ? tr("Won, {level}", score.level) : std::to_string(score.level),
                   date_words(score.date), is_assisted ? spell(score.assists) : loadout},
                  12.5f, !own_run.empty() && own_run == score.run ? Ink::accent : Ink::text);
    }
    layout.take(4);
    add_back_and_fresh_start(services, Kept::scores, layout);
    return layout.finish();
}

std::string shown_name(std::string_view name) {
    std::string shown;
    name = trimmed(name);
    for (std::size_t count = 0; count < longest_name && !name.empty(); ++count) {
        append_character(shown, std::max(take_character(name), U' '));
    }
    // Translators: the name of a player who has given none.
    return shown.empty() ? tr("Pilot") : shown;
}

} // namespace kw
