#include "game/store/scores.hpp"

#include "engine/core/translation.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

namespace kw {
namespace {

/// Sorts daily games by when they were played.
std::tuple<Date, bool, Date> order_of_play(const Score& score) {
    return {std::max(score.date, score.played_after.value_or(score.date)), score.played_after.has_value(),
            score.date};
}

/// The indexes of a table's rows: the best first or, in a daily table, the last played.
std::vector<std::size_t> rows_of(std::span<const Score> scores, const Table& table) {
    std::vector<std::size_t> rows;
    for (std::size_t i = 0; i < scores.size(); ++i) {
        if (scores[i].mode == table.mode && scores[i].table() == table) {
            rows.push_back(i);
        }
    }
    std::ranges::stable_sort(rows, std::greater{}, [&](std::size_t i) { return scores[i].points; });
    if (table.league == League::daily) {
        std::set<Date> days;
        std::erase_if(rows, [&](std::size_t i) { return !days.insert(scores[i].date).second; });
        std::ranges::sort(rows, std::greater{}, [&](std::size_t i) { return order_of_play(scores[i]); });
    }
    rows.resize(std::min(rows.size(), table_length));
    return rows;
}

void drop_all_but_standings(std::vector<Score>& scores, const Table& table) {
    const std::vector<std::size_t> rows = rows_of(scores, table);
    std::vector<Score> kept;
    for (std::size_t i = 0; i < scores.size(); ++i) {
        if (std::ranges::count(rows, i) > 0 || scores[i].table() != table) {
            kept.push_back(std::move(scores[i]));
        }
    }
    scores = std::move(kept);
}

void merge_entry(Score& known, const Score& other) {
    const bool takes_name =
        !other.name.empty() && (known.name.empty() || (known.recovered && !other.recovered));
    const Score named = takes_name ? other : known;
    if (std::tuple{other.points, other.level, other.won} > std::tuple{known.points, known.level, known.won}) {
        known = other;
    }
    known.name = named.name;
    known.recovered = named.recovered;
}

} // namespace

bool Table::operator<(const Table& other) const {
    return std::tie(mode, players, league, rules, difficulty) <
           std::tie(other.mode, other.players, other.league, other.rules, other.difficulty);
}

Table Score::table() const {
    const League unassisted = daily ? League::daily : League::standard;
    return {mode, players, assists.any() ? League::assisted : unassisted, rules, difficulty};
}

std::string Score::identity() const {
    return run.empty() ? fmt::format("{}-{}-{}", spell(date), mode, points) : run;
}

std::vector<Score> standings(std::span<const Score> scores, const Table& table) {
    std::vector<Score> rows;
    for (const std::size_t row : rows_of(scores, table)) {
        rows.push_back(scores[row]);
    }
    if (table.league == League::daily) {
        std::ranges::sort(rows, std::greater{}, &Score::date);
    }
    return rows;
}

std::optional<Score> best_of(std::span<const Score> scores, const Table& table, Date today) {
    for (const Score& score : standings(scores, table)) {
        if (table.league != League::daily || score.date == today) {
            return score;
        }
    }
    return std::nullopt;
}

void merge(Scoreboard& into, const Scoreboard& other) {
    into.forgotten.add(other.forgotten);
    const auto is_forgotten = [&](const Score& score) {
        return into.forgotten.covers(score.identity(), score.points);
    };
    std::erase_if(into.scores, is_forgotten);

    std::map<std::pair<std::string, Table>, std::size_t> places;
    for (std::size_t i = 0; i < into.scores.size(); ++i) {
        places.try_emplace(into.scores[i].key(), i);
    }
    std::set<Table> grown;
    for (const Score& score : other.scores) {
        if (is_forgotten(score)) {
            continue;
        }
        const auto [place, is_new] = places.try_emplace(score.key(), into.scores.size());
        if (is_new) {
            into.scores.push_back(score);
            grown.insert(score.table());
        } else {
            merge_entry(into.scores[place->second], score);
        }
    }
    for (const Table& table : grown) {
        drop_all_but_standings(into.scores, table);
    }
}

void enter(Scoreboard& board, Score score) {
    const std::vector<std::size_t> rows = rows_of(board.scores, score.table());
    if (score.table().league == League::daily && !rows.empty()) {
        const auto latest = order_of_play(board.scores[rows.front()]);
        for (std::chrono::sys_days day = std::get<0>(latest); order_of_play(score) < latest;
             day += std::chrono::days{1}) {
            score.played_after = day;
        }
    }
    merge(board, {{std::move(score)}});
}

void rename(Scoreboard& board, const Score& score) {
    for (Score& known : board.scores) {
        if (known.key() == score.key()) {
            known.name = score.name;
            known.recovered = false;
        }
    }
}

std::string spell(Date date) {
    return fmt::format("{:04}-{:02}-{:02}", int{date.year()}, unsigned{date.month()}, unsigned{date.day()});
}

std::string spell(const Loadout& loadout) {
    std::vector<std::string> ships;
    for (const std::string& name : loadout.ships) {
        // Only a ship's name is stored. Its title, which has the translation, is that with a capital.
        ships.push_back(name_in_sentence(first_capital(name)));
    }
    ships.erase(std::unique(ships.begin(), ships.end()), ships.end());
    std::string flown = ships.empty() ? "" : ships.back();
    if (ships.size() > 1) {
        ships.pop_back();
        // Translators: the end of a list, such as "crab, bat and ram".
        flown = tr("{first} and {last}", fmt::to_string(fmt::join(ships, ", ")), flown);
    }
    // Translators: a run's ships and its level of danger, such as "crab, danger 3".
    return loadout.danger > 0 ? tr("{ships}, danger {level}", flown, loadout.danger) : flown;
}

std::string spell(Assists assists) {
    std::vector<std::string_view> words{assists.autofire ? tr("auto-fire") : "",
                                        // Translators: a run that was played at a lower speed.
                                        assists.slowed ? tr("slowed") : "",
                                        // Translators: a run that was played with changed constants.
                                        assists.tuned ? tr("tuned") : ""};
    std::erase(words, "");
    return fmt::format("{}", fmt::join(words, ", "));
}

} // namespace kw
