#include "game/session/trial_sets.hpp"

#include "engine/core/find.hpp"

namespace kw {

Medal medal_of(const Stage& stage, const SharedTry& best) {
    return best ? stage.medal_for(best->result.value) : Medal::none;
}

TrialCounts count_trials(const TrialBests& bests, std::span<const StageSet> sets) {
    TrialCounts counts;
    for (const StageSet& set : sets) {
        counts.all += static_cast<int>(set.names.size());
        if (bests.is_empty()) {
            continue; // So no stage need be read.
        }
        for (const std::string& name : set.names) {
            const SharedStage stage = stock_stage(name);
            if (const SharedTry best = bests.overall(*stage)) {
                ++counts.finished;
                ++counts.medals[medal_of(*stage, best)];
            }
        }
    }
    return counts;
}

int trials_to_open(const Profile& profile, std::size_t set) {
    if (set == 0 || profile.settings().open_everything) {
        return 0;
    }
    const TrialCounts before = count_trials(profile.bests, trial_sets().subspan(set - 1, 1));
    return std::max(0, std::min(trials_to_open_a_set, before.all) - before.finished);
}

std::optional<std::size_t> set_of(const Stage& stage) {
    const std::span<const StageSet> sets = trial_sets();
    for (std::size_t set = 0; set < sets.size(); ++set) {
        if (std::ranges::count(sets[set].names, stage.name) > 0) {
            return set;
        }
    }
    return std::nullopt;
}

SharedStage trial_after(const Profile& profile, const Stage& stage) {
    SharedStage unfinished;
    bool is_past_it = false;
    for (std::size_t set = 0; set < trial_sets().size() && set_of(stage); ++set) {
        if (trials_to_open(profile, set) > 0) {
            continue;
        }
        for (const std::string& name : trial_sets()[set].names) {
            SharedStage each = stock_stage(name);
            if (name == stage.name || each->players() != stage.players()) {
                is_past_it |= name == stage.name;
            } else if (is_past_it) {
                return each;
            } else if (!unfinished && !profile.bests.overall(*each)) {
                unfinished = each;
            }
        }
    }
    return unfinished;
}

} // namespace kw
