#include "game/online/rollback_cost.hpp"

#include "game/online/rollback.hpp"
#include "game/replay/tape.hpp"

namespace kw {
namespace {

/// The shown run guesses so many ticks ahead, and then the true inputs come, over and over.
std::vector<Time> rollback_times(const Replay& replay, int first_tick, int ticks_again, Clock clock) {
    const std::size_t players = replay.setup.players;
    Roster roster;
    for (std::size_t seat = 0; seat < players; ++seat) {
        roster.seats.add({.member = seat + 1});
    }
    InputLog log{roster};
    Run shown{replay.setup};
    Rollback rollback{shown, seats_for(players), log};
    TapeReader tape{replay.tape, players};
    std::vector<Time> times;
    for (int tick = 0; tick + ticks_again <= replay.ticks(); tick += ticks_again) {
        const bool is_timed = tick >= first_tick;
        if (is_timed && times.empty()) {
            rollback.jump_to(tick, tick);
        }
        while (is_timed && rollback.shown_tick() < tick + ticks_again && rollback.show_next(no_tick)) {
        }
        for (int next = tick; next < tick + ticks_again; ++next) {
            const Commands commands = tape.next();
            for (std::size_t seat = 0; seat < players; ++seat) {
                log.add({seat, next, {commands.at(seat)}});
            }
        }
        if (is_timed) {
            const Time start = clock();
            rollback.correct(no_tick);
            rollback.show_next(no_tick); // It pairs the events up.
            times.push_back(clock() - start);
        }
        while (rollback.confirmed_tick() < tick + ticks_again) {
            rollback.confirm_next();
        }
    }
    return times;
}

} // namespace

Time slowest_rollback(const Replay& replay, int first_tick, int ticks_again, Clock clock) {
    std::vector<Time> best = rollback_times(replay, first_tick, ticks_again, clock);
    for (int pass = 0; pass < 2; ++pass) {
        std::ranges::transform(best, rollback_times(replay, first_tick, ticks_again, clock), best.begin(),
                               [](Time a, Time b) { return std::min(a, b); });
    }
    return best.empty() ? Time{} : std::ranges::max(best);
}

} // namespace kw
