// How Duel's bots, ships, cards and arenas fare against each other. docs/balance.md has the results.
#include "duel.hpp"

#include "modes/stage/stock.hpp"

#include <fmt/format.h>

#include <numeric>

namespace kw::duel {
namespace {

using bench::DuelOptions;
using bench::Report;

std::vector<std::string_view> arenas_for(const DuelOptions& options, Goal game) {
    std::vector<std::string_view> names = stock_arena_names();
    std::erase_if(names, [&](std::string_view name) {
        return stock_stage(name)->goal != game ||
               (!options.arenas.empty() && std::ranges::count(options.arenas, name) == 0);
    });
    return names;
}

Entrant bot_at(Difficulty level, std::size_t ship = 0) {
    return {bot_player(skill_of(level)), ship};
}

Report row_of(std::string_view name, const Series& series) {
    return {{"match", name},
            {"wins", series.share(series.wins[0])},
            {"best_seat", series.share(std::ranges::max(series.seat_wins))},
            {"comebacks", series.share(series.comebacks)},
            {"median_round", bench::percentile(series.round_seconds, 0.5)},
            {"longest_round", bench::percentile(series.round_seconds, 1)},
            {"rallies", series.per_round(series.rallies)},
            {"throws", series.per_round("throw")},
            {"catches", series.per_round("returned")},
            {"banks", series.per_round("bank")},
            {"by_arena",
             series.per_round("ring") + series.per_round("live wall") + series.per_round("volatile rock")}};
}

void report_levels(const DuelOptions& options, Goal game, Report& rows) {
    using enum Difficulty;
    const std::vector<std::string_view> arenas = arenas_for(options, game);
    for (const auto& [first, second] :
         {std::pair{hard, normal}, {normal, easy}, {easy, easy}, {normal, normal}, {hard, hard}}) {
        rows.push_back(row_of(fmt::format("{} against {}", difficulty_names[first], difficulty_names[second]),
                              play_series(options, {bot_at(first), bot_at(second)}, arenas)));
    }
    rows.push_back(
        row_of("four normal", play_series(options, std::vector(max_players, bot_at(normal)), arenas)));
}

void report_catching(const DuelOptions& options, Report& rows) {
    for (const Difficulty level : every<Difficulty>()) {
        Skill skill = skill_of(level);
        skill.catches = false;
        rows.push_back(row_of(fmt::format("{}, never catching", difficulty_names[level]),
                              play_series(options, {{bot_player(skill)}, bot_at(level)},
                                          arenas_for(options, Goal::last_ship))));
    }
}

/// The blind scripts are too many to play in full, so the best of a tenth of the matches goes on to all of
/// them.
void report_tactics(const DuelOptions& options, Report& rows) {
    const std::vector<std::string_view> arenas = arenas_for(options, Goal::last_ship);
    DuelOptions heat = options;
    heat.seeds = std::max(1, options.seeds / 10);
    std::pair<std::string, Player> best_blind;
    std::size_t most_rounds = 0;
    const auto add_row = [&](const std::pair<std::string, Player>& tactic) {
        rows.push_back(row_of(tactic.first,
                              play_series(options, {{tactic.second}, bot_at(Difficulty::normal)}, arenas)));
    };
    for (const auto& tactic : dull_tactics()) {
        if (!tactic.first.starts_with("blind")) {
            add_row(tactic);
        } else if (const std::size_t rounds =
                       play_series(heat, {{tactic.second}, bot_at(Difficulty::normal)}, arenas)
                           .round_seconds.size();
                   rounds > most_rounds) {
            most_rounds = rounds; // Every round beyond five a match is one that the script won or drew.
            best_blind = tactic;
        }
    }
    add_row(best_blind);
}

void report_ships(const DuelOptions& options, const Content& content, Report& rows) {
    const std::size_t count = content.ships.size();
    std::vector<std::vector<double>> shares(count, std::vector<double>(count));
    for (std::size_t a = 0; a < count; ++a) {
        for (std::size_t b = a + 1; b < count; ++b) {
            const Series series = play_series(options, {bot_at(options.level, a), bot_at(options.level, b)},
                                              arenas_for(options, Goal::last_ship));
            shares[a][b] = series.share(series.wins[0]);
            shares[b][a] = series.share(series.wins[1]);
        }
    }
    for (std::size_t a = 0; a < count; ++a) {
        Report row{{"ship", content.ships[a].name},
                   {"wins", std::accumulate(shares[a].begin(), shares[a].end(), 0.0) /
                                static_cast<double>(count - 1)}};
        for (std::size_t b = 0; b < count; ++b) {
            row[content.ships[b].name] = a == b ? Report{} : Report(shares[a][b]);
        }
        rows.push_back(row);
    }
}

void report_cards(const DuelOptions& options, const Content& content, Report& rows) {
    for (const crossing::UpgradeType& card : content.cards) {
        Entrant holder = bot_at(options.level);
        holder.card = card.name;
        rows.push_back(row_of(card.name, play_series(options, {holder, bot_at(options.level)},
                                                     arenas_for(options, Goal::last_ship))));
    }
}

void report_arenas(const DuelOptions& options, Report& rows) {
    for (const Goal game : {Goal::last_ship, Goal::goals}) {
        for (const std::string_view arena : arenas_for(options, game)) {
            rows.push_back(row_of(
                arena, play_series(options, std::vector(options.players, bot_at(options.level)), {arena})));
        }
    }
}

} // namespace
} // namespace kw::duel

namespace kw::bench {

Report duel_balance(const DuelOptions& options) {
    using namespace duel;
    const Tuning own = options.tuning.under_rules(find_mode("duel").latest_rules());
    const Content content{RecordReader{own, "duel"}};
    const auto is_wanted = [&](std::string_view part) {
        return options.only.empty() || std::ranges::count(options.only, part) > 0;
    };
    Report report{{"matches", options.seeds}, {"first_seed", options.first_seed}};
    for (const auto& [part, game] : {std::pair{"levels", Goal::last_ship}, {"goals", Goal::goals}}) {
        if (is_wanted(part) && !arenas_for(options, game).empty()) {
            report_levels(options, game, report[part]);
        }
    }
    if (is_wanted("arenas")) {
        report_arenas(options, report["arenas"]);
    }
    if (arenas_for(options, Goal::last_ship).empty()) {
        return report;
    }
    if (is_wanted("catching")) {
        report_catching(options, report["catching"]);
    }
    if (is_wanted("tactics")) {
        report_tactics(options, report["tactics"]);
    }
    if (is_wanted("ships")) {
        report_ships(options, content, report["ships"]);
    }
    if (is_wanted("cards")) {
        report_cards(options, content, report["cards"]);
    }
    return report;
}

} // namespace kw::bench
