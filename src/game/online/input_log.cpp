#include "game/online/input_log.hpp"

#include "game/online/messages.hpp"

#include <utility>

namespace kw {
namespace {

/// Appends the part of a stretch that is new, up to `limit`. `inputs` starts at tick `first`, and must reach
/// the stretch.
void append_new(std::vector<SeatInput>& inputs, int first, const Stretch& stretch, int limit) {
    const int from = first + static_cast<int>(inputs.size()) - stretch.first;
    const int to = std::min(stretch.end(), limit) - stretch.first;
    if (from < to) {
        inputs.insert(inputs.end(), stretch.inputs.begin() + from, stretch.inputs.begin() + to);
    }
}

} // namespace

bool InputLog::could_follow(const Roster& next, int certain_ticks) const {
    if (next.seats.size() != roster_.seats.size() || std::ranges::all_of(next.seats, &Holder::is_away)) {
        return false;
    }
    const auto keeps_the_past = [=](const Holder& before, const Holder& after) {
        return (after.away_from == before.away_from || after.away_from >= certain_ticks) &&
               (after.back_at == before.back_at || after.back_at >= certain_ticks) &&
               after.away_from <= after.back_at && (before.member == 0 ? after == before : after.member != 0);
    };
    return std::ranges::equal(roster_.seats, next.seats, keeps_the_past);
}

void InputLog::follow(const Roster& next, int certain_ticks) {
    const Roster before = std::exchange(roster_, next);
    for (std::size_t seat = 0; seat < next.seats.size(); ++seat) {
        if (next.seats[seat] != before.seats[seat]) {
            // A roster that was missed may have had an earlier absence.
            const int kept = next.number == before.number + 1 ? next.seats[seat].away_from : certain_ticks;
            Track& track = tracks_.at(seat);
            track.inputs.resize(static_cast<std::size_t>(std::min(count(seat), kept)));
            track.early = {};
            fit_to_absence(seat);
        }
    }
}

void InputLog::add(const Stretch& stretch, int limit) {
    if (stretch.seat >= roster_.seats.size()) {
        return;
    }
    Track& track = tracks_.at(stretch.seat);
    if (stretch.first > count(stretch.seat)) {
        if (stretch.first < track.early.first || stretch.first > track.early.end() ||
            std::ssize(track.early.inputs) > longest_stretch) {
            track.early = {stretch.seat, stretch.first};
        }
        append_new(track.early.inputs, track.early.first, stretch, limit);
        return;
    }
    append_new(track.inputs, 0, stretch, limit);
    fit_to_absence(stretch.seat);
    if (!track.early.inputs.empty() && track.early.first <= count(stretch.seat)) {
        append_new(track.inputs, 0, std::exchange(track.early, {}), no_tick);
        fit_to_absence(stretch.seat);
    }
}

/// A track stops where an open absence begins, and has a bot's ticks for one that has ended.
void InputLog::fit_to_absence(std::size_t seat) {
    const Holder& holder = roster_.seats[seat];
    if (count(seat) >= holder.away_from && count(seat) < holder.back_at) {
        std::vector<SeatInput>& inputs = tracks_.at(seat).inputs;
        inputs.resize(static_cast<std::size_t>(holder.away_from));
        inputs.resize(static_cast<std::size_t>(holder.is_away() ? holder.away_from : holder.back_at));
    }
}

Stretch InputLog::stretch(std::size_t seat, int first, int most_ticks, int changes_left) const {
    Stretch part{seat, first};
    for (int tick = first; tick < std::min(count(seat), first + most_ticks); ++tick) {
        const SeatInput& input = tracks_.at(seat).inputs[static_cast<std::size_t>(tick)];
        changes_left -= part.inputs.empty() || input != continued(part.inputs.back()) ? 1 : 0;
        if (changes_left < 0) {
            break;
        }
        part.inputs.push_back(input);
    }
    return part;
}

SeatNumbers InputLog::counts() const {
    return {count(0), count(1), count(2), count(3)};
}

int InputLog::known(std::size_t seat) const {
    const Holder& holder = roster_.seats[seat];
    return holder.is_away() && count(seat) >= holder.away_from ? no_tick : count(seat);
}

int InputLog::complete() const {
    int least = no_tick;
    for (std::size_t seat = 0; seat < roster_.seats.size(); ++seat) {
        least = std::min(least, known(seat));
    }
    return least;
}

SeatInputs InputLog::guess(int tick) const {
    SeatInputs all{};
    for (std::size_t seat = 0; seat < roster_.seats.size(); ++seat) {
        const std::vector<SeatInput>& inputs = tracks_.at(seat).inputs;
        const Holder& holder = roster_.seats[seat];
        if (tick < count(seat)) {
            all.at(seat) = inputs[static_cast<std::size_t>(tick)];
        } else if (tick < holder.away_from || tick >= holder.back_at) {
            all.at(seat) = inputs.empty() ? Command{} : continued(inputs.back());
        }
    }
    return all;
}

} // namespace kw
