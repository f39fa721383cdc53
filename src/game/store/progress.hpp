// Medals, feats, levels of danger, lifetime figures and the daily streak. Entering the same thing twice
// changes nothing, so a run can be reported as often as it is left, found again or finished.
#pragma once

#include "engine/core/enum_array.hpp"
#include "game/store/scores.hpp"
#include "modes/medal.hpp"

#include <map>
#include <set>

namespace kw {

/// The furthest that one run is known to have gone.
struct RunFigures {
    std::int64_t seconds = 0;
    std::int64_t points = 0;
    bool won = false;
    bool ended = false;

    bool operator==(const RunFigures&) const = default;
};

struct Lifetime {
    std::int64_t runs = 0;
    std::int64_t wins = 0;
    std::int64_t seconds = 0;
    std::int64_t points = 0;
    std::int64_t best = 0;

    void add(const RunFigures& run);
    bool operator==(const Lifetime&) const = default;
};

/// The ended runs of a mode that are kept one by one.
inline constexpr std::size_t listed_runs = 200;

struct ModeProgress {
    Medal medal = Medal::none;
    std::map<std::string, std::int64_t> feats{}; ///< The best count in any one run.
    std::map<std::string, std::int64_t>
        dangers{}; ///< By ship, the highest level of danger that it has opened.

    /// By a key that sorts by the time of the start. Older ones are summed in `earlier`, up to
    /// `earlier_until`. A run that is listed although its key is no later than that stays listed for good: it
    /// was saved for a long time, or played while the clock was set back.
    std::map<std::string, RunFigures> runs{};
    Lifetime earlier{};
    std::string earlier_until{};

    Lifetime lifetime() const;
    std::int64_t count_of(std::string_view feat) const;
    int danger_of(std::string_view ship) const;
    bool operator==(const ModeProgress&) const = default;
};

struct Progress {
    std::map<std::string, ModeProgress> modes{};
    std::set<Date> daily_days{};   ///< The days on which a daily game scored.
    std::int64_t fresh_starts = 0; ///< How often the player has started afresh.
    Forgotten forgotten{};

    ModeProgress of(std::string_view mode) const;
    bool operator==(const Progress&) const = default;
};

/// What a run has come to so far.
struct Achievement {
    std::string mode{};
    std::string run{}; ///< The run's key in the lifetime figures. If it is empty, `figures` is unused.
    RunFigures figures{};
    Medal medal = Medal::none;
    std::map<std::string, std::int64_t> feats{};
    std::map<std::string, std::int64_t> dangers{};
    std::optional<Date> daily_day{};

    /// The identity and points of the run's score. If those have been forgotten, none of this counts.
    std::string score{};
    std::int64_t points = 0;

    /// The run is only now beginning, so it is in no sum, whatever the clock says.
    bool begins = false;
};

/// Whether `enter` would change anything.
bool adds_to(const Progress& progress, const Achievement& achievement);

/// True if it changed anything.
bool enter(Progress& progress, const Achievement& achievement);

/// Adds whatever `other` knows that `into` does not. If only one has started afresh, that one stands.
void merge(Progress& into, const Progress& other);

/// Keeps the file small. Only the copy of the game that is saving may do this, with the file's runs merged
/// in, so that all the sums that there are descend from each other.
void sum_up_old_runs(Progress& progress);

struct Streak {
    int days = 0; ///< Up to today, or to yesterday while today's game can still be played.
    int longest = 0;
};

Streak streak_of(const Progress& progress, Date today);

} // namespace kw
