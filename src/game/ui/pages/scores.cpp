#include "game/ui/pages/pages.hpp"

#include "engine/core/text.hpp"
#include "engine/core/unicode.hpp"
#include "game/ui/replays.hpp"

namespace kw {
namespace {

constexpr float score_height = 26;

struct Cell {
    float at; ///< A share of the row's width.
    Align align;
};

constexpr std::array<Cell, 6> cells{{{0.045f, Align::right},
                                     {0.075f, Align::left},
                                     {0.45f, Align::right},
                                     {0.55f, Align::right},
                                     {0.6f, Align::left},
                                     {0.985f, Align::right}}};

void write_row(Layout& layout, const Rect& row, const std::array<std::string, 6>& texts, float size,
               Ink ink) {
    for (std::size_t i = 0; i < cells.size(); ++i) {
        layout.write(texts[i], part(row, cells[i].at, cells[i].at).centre(), i == 5 ? 10 : size, ink,
                     cells[i].align);
    }
}

void add_selectors(Game& game, const Table& table, Layout& layout) {
    std::vector<Table> games;
    for (const Mode& mode : catalogue()) {
        for (std::size_t players = 1; players <= mode.most_players; ++players) {
            games.push_back({std::string{mode.name}, players, table.league});
        }
    }
    const auto index = static_cast<std::size_t>(std::ranges::find(games, table) - games.begin());
    layout.add(
        {.label = "Mode",
         .value = fmt::format("{}{}", find_mode(table.mode).title, table.players > 1 ? ", two players" : ""),
         .adjust = [&game, games, index](int by) {
             turn_to(game, scores_page, games[cycled(index, by, games.size())]);
         }});

    constexpr std::array titles{"Top ten", "Daily", "Assisted"};
    constexpr std::array helps{"Played by the stock rules, at full speed.",
                               "The best of each day's game, for the last ten days played.",
                               "Played with auto-fire, at a lower speed, or with changed tuning."};
    const auto league = static_cast<std::size_t>(table.league);
    layout.add({.label = "Table",
                .value = titles[league],
                .help = helps[league],
                .adjust = [&game, table, league](int by) {
                    turn_to(game, scores_page,
                            Table{table.mode, table.players, static_cast<League>(cycled(league, by, 3))});
                }});
}

} // namespace

std::string shown_name(std::string_view name) {
    std::string shown;
    name = trimmed(name);
    for (std::size_t count = 0; count < longest_name && !name.empty(); ++count) {
        append_character(shown, std::max(take_character(name), U' '));
    }
    return shown.empty() ? "Pilot" : shown;
}

Page scores_page(Game& game, const Table& table) {
    Layout layout{game.look.palette, "Scores", 760};
    add_selectors(game, table, layout);
    write_row(layout, layout.take(28),
              {"", "NAME", "SCORE", uppered(find_mode(table.mode).level_title), "DATE", ""}, 10, Ink::faint);

    const std::vector<Score> rows = standings(game.profile.scores(), table);
    for (std::size_t rank = 0; rank < table_length; ++rank) {
        const Rect row = layout.take(score_height);
        const std::string number = table.league == League::daily ? "" : fmt::format("{}", rank + 1);
        if (rank >= rows.size()) {
            write_row(layout, row, {number, "-"}, 12.5f, Ink::faint);
            continue;
        }
        const Score& score = rows[rank];
        layout.add({.rect = row,
                    .help = fmt::format("{} to watch the replay.", game.prompts.confirm()),
                    .press = [&game, name = score.run] { watch_stored(game, name); }});
        write_row(layout, row,
                  {number, shown_name(score.name), fmt::format("{}", score.points),
                   fmt::format("{}", score.level), spell(score.date), spell(score.assists)},
                  12.5f, game.play && game.play->score.run == score.run ? Ink::accent : Ink::text);
    }
    layout.take(4);
    layout.button("Back", closing(game));
    return layout.finish();
}

} // namespace kw
