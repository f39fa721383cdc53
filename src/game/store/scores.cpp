#include "game/store/scores.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace kw {

Table Score::table() const {
    if (assists.any()) {
        return {mode, players, League::assisted, rules, difficulty};
    }
    return {mode, players, daily ? League::daily : League::standard, rules, difficulty};
}

std::vector<Score> standings(std::span<const Score> scores, const Table& table) {
    std::vector<Score> rows;
    std::ranges::copy_if(scores, std::back_inserter(rows),
                         [&](const Score& score) { return score.table() == table; });
    std::ranges::stable_sort(rows, std::greater{}, &Score::points);
    if (table.league == League::daily) {
        std::ranges::stable_sort(rows, std::greater{}, &Score::date);
        rows.erase(std::unique(rows.begin(), rows.end(),
                               [](const Score& a, const Score& b) { return a.date == b.date; }),
                   rows.end());
    }
    rows.resize(std::min(rows.size(), table_length));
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

bool same_entry(const Score& a, const Score& b) {
    return a.run == b.run && a.table() == b.table();
}

void enter(std::vector<Score>& scores, const Score& score, ScoreSource source) {
    const auto known =
        std::ranges::find_if(scores, [&](const Score& each) { return same_entry(each, score); });
    if (known == scores.end()) {
        scores.push_back(score);
    } else {
        const bool further = std::tuple{score.points, score.level, score.won} >
                             std::tuple{known->points, known->level, known->won};
        const bool renames = source == ScoreSource::naming || known->name.empty();
        const std::string name = renames ? score.name : known->name;
        *known = further ? score : *known;
        known->name = name;
    }
    const std::vector<Score> kept = standings(scores, score.table());
    std::erase_if(scores, [&](const Score& each) {
        return each.table() == score.table() && std::ranges::count(kept, each) == 0;
    });
}

std::string spell(Date date) {
    return fmt::format("{:04}-{:02}-{:02}", int{date.year()}, unsigned{date.month()}, unsigned{date.day()});
}

std::string spell(Assists assists) {
    std::vector<std::string_view> words;
    for (const auto& [marked, word] :
         {std::pair{assists.autofire, "auto-fire"}, {assists.slowed, "slowed"}, {assists.tuned, "tuned"}}) {
        if (marked) {
            words.emplace_back(word);
        }
    }
    return fmt::format("{}", fmt::join(words, ", "));
}

} // namespace kw
