#pragma once

#include "engine/sim/difficulty.hpp"
#include "game/run/assists.hpp"

#include <chrono>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace kw {

using Date = std::chrono::year_month_day;

enum class League : std::uint8_t { standard, daily, assisted };

/// Scores compete only within one table.
struct Table {
    std::string mode{};
    std::size_t players = 1;
    League league = League::standard;
    int rules = 1;
    Difficulty difficulty = Difficulty::normal; ///< Also in a mode that has only one.

    bool operator==(const Table&) const = default;
};

struct Score {
    std::string run{}; ///< Names the run that made it, and no other.
    std::string mode{};
    std::size_t players = 1;
    std::string name{};
    std::int64_t points = 0;
    int level = 0;
    Date date{}; ///< For a daily run, the day of its seed.
    bool daily = false;
    Assists assists{};
    int rules = 1;
    Difficulty difficulty = Difficulty::normal;
    bool won = false;

    Table table() const;
    bool operator==(const Score&) const = default;
};

inline constexpr std::size_t table_length = 10;

/// The ten best, best first; a tie goes to the earlier. A daily table has each day's best, newest first.
std::vector<Score> standings(std::span<const Score> scores, const Table& table);

/// The best in the table; in a daily table, the best of `today`.
std::optional<Score> best_of(std::span<const Score> scores, const Table& table, Date today);

/// Whether one is a later state of the other: the same run, in the same table.
bool same_entry(const Score& a, const Score& b);

/// Whether a score comes from its run, or from the player's giving it a name.
enum class ScoreSource : std::uint8_t { run, naming };

/// Adds the score, in place of any earlier state of it, and drops any that it pushes out. Less of a run
/// never replaces more of it, and only naming takes a name away.
void enter(std::vector<Score>& scores, const Score& score, ScoreSource source = ScoreSource::run);

std::string spell(Date date);
std::string spell(Assists assists);

} // namespace kw
