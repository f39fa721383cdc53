// A feat is a count of events within one run. A mode lists its own, as data:
//
//     {.name = "untouched", .title = marked("Untouched"), .words = marked("Clear 4 waves in a row unhurt."),
//      .goal = 4, .counts = {{wave_cleared}}, .spoiled_by = {{ship_hurt}}, .mended_by = {{wave}}}
#pragma once

#include "engine/sim/event.hpp"

#include <algorithm>
#include <vector>

namespace kw {

/// Picks out events: those of a kind, perhaps with a name, and perhaps that pass a test.
struct Sign {
    EventKind kind;
    std::string_view name{};
    bool (*test)(const Event& event) = nullptr;

    bool matches(const Event& event) const {
        return event.kind == kind && (name.empty() || event.name == name) && (test == nullptr || test(event));
    }
};

/// A shot that the player chose to fire. A player cannot hold auto-fire back, so its shots spoil no feat.
inline constexpr Sign fired_by_hand{event_kind::fire, "",
                                    [](const Event& event) { return !event.unintended; }};

inline bool any_matches(const std::vector<Sign>& signs, const Event& event) {
    return std::ranges::any_of(signs, [&](const Sign& sign) { return sign.matches(event); });
}

struct Feat {
    /// What a counted event does to the count.
    enum class Measure : std::uint8_t {
        each,      ///< It adds one.
        each_kind, ///< It adds one, if its sign has not been seen before.
        amount,    ///< The count becomes its amount.
    };

    std::string_view name; ///< Its key in progress.toml, so it never changes.
    std::string_view title;
    std::string_view words;
    int goal = 1;
    std::vector<Sign> counts;
    Measure measure = Measure::each;
    std::vector<Sign> restarted_by{}; ///< The count goes back to 0.
    std::vector<Sign> spoiled_by{};   ///< The count goes back to 0, and stays there.
    std::vector<Sign> mended_by{};    ///< A spoiled count may rise again.

    // What the run must be.
    bool on_hard = false;
    bool for_two = false; ///< It takes two players or more.
    std::optional<std::size_t> ship{};
    int least_danger = 0;
    std::optional<int> first_rules{}; ///< The oldest version of the rules. With none, only the latest.

    /// The count is of the levels cleared, so a score that is older than the feat earns it too.
    bool shown_by_scores = false;
};

/// How one run is getting on with one feat.
class Attempt {
public:
    void follow(const Feat& feat, const Event& event);

    int count() const { return count_; }

    /// The highest that the count has been, up to the goal.
    int best() const { return best_; }

private:
    int count_ = 0;
    int best_ = 0;
    std::uint32_t signs_seen_ = 0;
    bool spoiled_ = false;
};

inline constexpr std::size_t most_feats = 24; ///< The most that one mode may have.

} // namespace kw
