#include "game/store/progress.hpp"

#include <algorithm>

namespace kw {
namespace {

void enter_figures(ModeProgress& mode, const std::string& key, const RunFigures& figures) {
    if (key <= mode.earlier_until && !mode.runs.contains(key)) {
        return;
    }
    RunFigures& known = mode.runs[key];
    known = {std::max(known.seconds, figures.seconds), std::max(known.points, figures.points),
             known.won || figures.won, known.ended || figures.ended};
}

void merge_modes(ModeProgress& into, ModeProgress other) {
    into.medal = std::max(into.medal, other.medal);
    for (const auto& [feat, count] : other.feats) {
        if (count > into.count_of(feat)) {
            into.feats[feat] = count;
        }
    }
    // The one that has summed up more says which of the other's runs are in its sums already.
    if (other.earlier.runs > into.earlier.runs) {
        std::swap(into.runs, other.runs);
        into.earlier = other.earlier;
        into.earlier_until = other.earlier_until;
    }
    for (const auto& [key, figures] : other.runs) {
        enter_figures(into, key, figures);
    }
}

} // namespace

void Lifetime::add(const RunFigures& run) {
    ++runs;
    wins += run.won ? 1 : 0;
    seconds += run.seconds;
    points += run.points;
    best = std::max(best, run.points);
}

Lifetime ModeProgress::lifetime() const {
    Lifetime all = earlier;
    for (const auto& [key, run] : runs) {
        all.add(run);
    }
    return all;
}

std::int64_t ModeProgress::count_of(std::string_view feat) const {
    const auto found = feats.find(std::string{feat});
    return found == feats.end() ? 0 : found->second;
}

ModeProgress Progress::of(std::string_view mode) const {
    const auto found = modes.find(std::string{mode});
    return found == modes.end() ? ModeProgress{} : found->second;
}

bool enter(Progress& progress, const Achievement& achievement) {
    const ModeProgress before = progress.of(achievement.mode);
    ModeProgress mode = before;
    merge_modes(mode, {achievement.medal, achievement.feats, {{achievement.run, achievement.figures}}});
    if (mode != before) {
        progress.modes[achievement.mode] = mode;
    }
    const bool new_day = achievement.daily_day && progress.daily_days.insert(*achievement.daily_day).second;
    return new_day || mode != before;
}

void merge(Progress& into, const Progress& other) {
    for (const auto& [name, mode] : other.modes) {
        merge_modes(into.modes[name], mode);
    }
    into.daily_days.insert(other.daily_days.begin(), other.daily_days.end());
}

void sum_up_old_runs(Progress& progress) {
    // A run that can still be continued stays listed, however old it is.
    const auto has_ended = [](const auto& entry) { return entry.second.ended; };
    for (auto& [name, mode] : progress.modes) {
        while (static_cast<std::size_t>(std::ranges::count_if(mode.runs, has_ended)) > listed_runs) {
            const auto oldest = std::ranges::find_if(mode.runs, has_ended);
            mode.earlier.add(oldest->second);
            mode.earlier_until = std::max(mode.earlier_until, oldest->first);
            mode.runs.erase(oldest);
        }
    }
}

Streak streak_of(const Progress& progress, Date today) {
    using std::chrono::sys_days;
    constexpr std::chrono::days day{1};
    Streak streak;
    int length = 0;
    sys_days last{};
    for (const sys_days date : progress.daily_days) {
        length = date == last + day ? length + 1 : 1;
        last = date;
        streak.longest = std::max(streak.longest, length);
        if (date == sys_days{today} || date + day == sys_days{today}) {
            streak.days = length;
        }
    }
    return streak;
}

} // namespace kw
