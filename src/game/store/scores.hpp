#pragma once

#include "engine/sim/difficulty.hpp"
#include "game/run/assists.hpp"
#include "game/run/loadout.hpp"
#include "game/store/forgotten.hpp"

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
    Difficulty difficulty = Difficulty::normal; ///< It is normal in a mode that has no choice.

    bool operator==(const Table&) const = default;
    bool operator<(const Table& other) const;
};

struct Score {
    std::string run{}; ///< Names the run that made it, and no other.
    std::string mode{};
    std::size_t players = 1;
    std::string name{};
    std::int64_t points = 0;
    int level = 0;
    Date date{}; ///< The day that it was played or, for a daily run, the day of its seed.
    bool daily = false;
    Assists assists{};
    int rules = 1;
    Difficulty difficulty = Difficulty::normal;
    bool won = false;

    /// The date under which a daily game counts as played, if its table already had a later one, as when the
    /// clock has been set back.
    std::optional<Date> played_after{};

    /// The score came back from its replay, so its name is only a guess, which the real one replaces.
    bool recovered = false;

    Loadout
        loadout{}; ///< It has no ships if the rules had only one, or if release 1.0 or 2.0 wrote the score.

    Table table() const;

    /// The name of its run, or something in its place for a score that was written by hand.
    std::string identity() const;

    /// Two scores with the same key are the same entry, perhaps at different moments of its run.
    std::pair<std::string, Table> key() const { return {identity(), table()}; }

    bool operator==(const Score&) const = default;
};

inline constexpr std::size_t table_length = 10;

/// The ten best, best first; a tie goes to the earlier. A daily table has the best of each of the last ten
/// days played, newest first.
std::vector<Score> standings(std::span<const Score> scores, const Table& table);

/// The best in the table; in a daily table, the best of `today`.
std::optional<Score> best_of(std::span<const Score> scores, const Table& table, Date today);

/// All the tables. Merging the same thing twice changes nothing, so any copy of them can be merged at any
/// time.
struct Scoreboard {
    std::vector<Score> scores{};
    Forgotten forgotten{};

    bool operator==(const Scoreboard&) const = default;
};

/// Adds each of the other's scores, in place of any earlier state of it, and drops any that are pushed out or
/// forgotten. Less of a run never replaces more of it, and a score that has a name keeps it.
void merge(Scoreboard& into, const Scoreboard& other);

/// Merges in the score of a run that has just been played. A daily game enters its table whatever its
/// date.
void enter(Scoreboard& board, Score score);

/// Gives the score's name to the entry of the same run in the same table, if there is one.
void rename(Scoreboard& board, const Score& score);

/// Such as "2030-07-04", in every language, since it is stored. Screens use `date_words`.
std::string spell(Date date);

/// For screens, translated: such as "auto-fire, slowed". `Assists::names` gives what is stored.
std::string spell(Assists assists);

/// For screens, translated: such as "crab and bat, danger 3". Empty if there was nothing to choose.
std::string spell(const Loadout& loadout);

} // namespace kw
