#include "online/rough_match.hpp"

#include "game/replay/format.hpp"
#include "game/replay/playback.hpp"
#include "online/table.hpp"

#include <fmt/format.h>

namespace kw::lab {
namespace {

using namespace std::chrono_literals;

/// An event may be presented this many ticks from its own: early on a guess, or late after a correction.
constexpr int tolerance = 100;

Time some_time(Rng& rng, float least_seconds, float most_seconds) {
    return time_of(static_cast<double>(rng.uniform(least_seconds, most_seconds)));
}

void seat_machines(Table& table, Rng& rng) {
    const bool is_duel = rng.coin();
    RoomRequest request = hosting(is_duel ? "duel" : "crossing", 120 * rng.between(15, 25));
    Hosting choices = request.hosting.value_or(Hosting{});
    if (is_duel) {
        choices.setup.tuning.set("duel.wins", rng.between(1, 2));
    } else {
        choices.setup.tuning.set("crossing.first_wave", rng.between(1, 12));
    }
    const int machines = rng.between(2, 4);
    const bool has_bot = machines < 4 && rng.coin();
    const bool has_couch = machines < 4 && !has_bot && rng.coin();
    choices.bots = has_bot ? Seats{Seat::device, Seat::hard_bot} : Seats{};
    request.hosting = choices;
    for (int i = 0; i < machines; ++i) {
        Machine machine{.request = request, .notes_events = true};
        machine.request.name = std::to_string(i);
        machine.request.ships.resize(has_couch && i == 1 ? 2 : 1);
        machine.path.delay = some_time(rng, 0, 0.06f);
        machine.path.jitter = some_time(rng, 0, 0.03f);
        machine.frame = time_of(1.0 / std::array{30, 60, 60, 144}.at(rng.next() % 4));
        machine.player = rng.chance(0.25f) ? Player{} : masher(rng.next());
        table.add(std::move(machine));
        request.hosting.reset();
    }
}

/// A game cannot go on if the only machine that is seated crashes, so one crashes only in a calm.
void cause_mishap(Table& table, Rng& rng, Time time, bool is_calm) {
    Machine& machine = table.machines.at(rng.next() % table.machines.size());
    const bool either = rng.coin();
    switch (rng.between(0, is_calm ? 7 : 5)) {
    case 0:
        return table.relay.stall(machine.line, time);
    case 1:
        return table.relay.stall(machine.line, time, either, !either);
    case 2:
        return table.relay.cut(machine.line, time, either);
    case 3:
        return table.freeze(machine, time, either);
    case 4:
        return table.relay.go_down(time);
    case 5:
        machine.in_menu_until = table.now() + time;
        return;
    default:
        table.crash(machine, either);
        table.run_for(time / 2);
        table.restart(machine);
        table.run_until([&] { return machine.game != nullptr; }, 5s);
    }
}

auto likeness_of(const Event& event) {
    return std::tuple{event.kind.id, event.player, event.size, event.variant, event.name};
}

/// Nothing is presented of the ticks that a machine was away for, or of those after the last.
bool is_due(const Machine& machine, const Noted& noted) {
    const auto is_near = [tick = noted.tick](const std::pair<int, int>& jump) {
        return tick >= jump.first - tolerance && tick <= jump.second + tolerance;
    };
    return noted.tick + tolerance < machine.confirmed_tick() && std::ranges::none_of(machine.jumps, is_near);
}

/// Each confirmed event must have a presented one of its own, of its kind and near it in time.
void check_none_is_lost(const Machine& machine, RoughMatch& match) {
    std::vector<bool> is_taken(machine.presented.size());
    for (const Noted& noted : machine.confirmed) {
        if (!is_due(machine, noted)) {
            continue;
        }
        std::size_t i = 0;
        while (i < is_taken.size() &&
               (is_taken[i] || std::abs(machine.presented[i].tick - noted.tick) > tolerance ||
                likeness_of(machine.presented[i].event) != likeness_of(noted.event))) {
            ++i;
        }
        if (i < is_taken.size()) {
            is_taken[i] = true;
        } else {
            match.faults.push_back(fmt::format("{} at tick {} was lost", noted.event.kind.name, noted.tick));
        }
    }
    const auto counts = [&](const Noted& noted) { return is_due(machine, noted); };
    const auto due = static_cast<int>(std::ranges::count_if(machine.confirmed, counts));
    match.events += due;
    match.withdrawn += static_cast<int>(std::ranges::count_if(machine.presented, counts)) - due;
}

/// The place and the velocity of a moving rock or enemy tell one tick from another, so its event may not come
/// in two of them. The steps of a round or a wave may come only as often as they truly did.
void check_none_is_doubled(const Machine& machine, RoughMatch& match) {
    constexpr std::array<std::string_view, 6> steps{"round",       "go",   "round_won",
                                                    "round_drawn", "wave", "game_over"};
    for (const Noted& noted : machine.presented) {
        const Event& event = noted.event;
        const auto is_like = [&](const Noted& other) {
            return std::abs(other.tick - noted.tick) <= tolerance &&
                   likeness_of(other.event) == likeness_of(event);
        };
        const auto is_the_same = [&](const Noted& other) {
            return is_like(other) && other.event.rock == event.rock && other.event.enemy == event.enemy &&
                   other.event.position == event.position && other.event.velocity == event.velocity;
        };
        const auto surplus = [&](const auto& counts, std::ptrdiff_t least) {
            return std::ranges::count_if(machine.presented, counts) -
                   std::max(least, std::ranges::count_if(machine.confirmed, counts));
        };
        const auto is_a_repeat = [&](const Noted& other) {
            return other.tick < noted.tick && is_the_same(other);
        };
        const bool is_doubled = std::ranges::count(steps, event.kind.name) > 0
                                    ? surplus(is_like, 0) > 0
                                    : (event.rock || event.enemy != 0) && event.velocity != Vec2{} &&
                                          std::ranges::any_of(machine.presented, is_a_repeat) &&
                                          surplus(is_the_same, 1) > 0;
        if (is_doubled && is_due(machine, noted)) {
            match.faults.push_back(fmt::format("{} at tick {} was doubled", event.kind.name, noted.tick));
        }
    }
}

void check_machine(Machine& machine, const std::string& replay, RoughMatch& match) {
    if (const std::optional<Trouble>& trouble = machine.game->trouble()) {
        match.faults.push_back(trouble->words);
    } else if (encode_replay(machine.game->replay()) != replay) {
        match.faults.emplace_back("the replays differ");
    }
    check_none_is_lost(machine, match);
    check_none_is_doubled(machine, match);
    match.rollbacks += machine.game->figures().rollbacks;
    match.returns += static_cast<int>(machine.jumps.size());
}

} // namespace

RoughMatch play_rough_match(std::uint64_t seed) {
    Rng rng{seed};
    Table table{seed};
    seat_machines(table, rng);
    if (!table.start(seed)) {
        return {{"the game did not start"}};
    }
    RoughMatch match;
    const float longest_calm = rng.chance(0.4f) ? 1.5f : 7; // In seconds. With the shorter, mishaps overlap.
    const auto has_ended = [](const Machine& each) { return each.game && each.game->has_ended(); };
    const auto is_ending = [&] { return std::ranges::any_of(table.machines, has_ended); };
    for (Time calm_from{};
         match.mishaps < 20 && !table.run_until(is_ending, some_time(rng, 0.05f, longest_calm));
         ++match.mishaps) {
        const bool all_fly = std::ranges::all_of(table.machines, &Machine::is_flying);
        if (!all_fly && table.now() > calm_from + 4s) {
            match.faults.emplace_back("a machine did not get back in");
        }
        const Time time = rng.coin() ? some_time(rng, 0.05f, 0.6f) : some_time(rng, 0.6f, 5);
        const bool is_calm = all_fly && table.now() > calm_from + 1s;
        calm_from = std::max(calm_from, table.now() + time);
        cause_mishap(table, rng, time, is_calm);
    }
    // A machine that crashed as the game ended has nothing to come back to.
    const auto is_done = [&](const Machine& each) { return has_ended(each) || (!each.game && is_ending()); };
    if (!table.run_until([&] { return std::ranges::all_of(table.machines, is_done); }, 55s)) {
        return {{"the game did not end"}};
    }
    table.run_for(1s); // The last hashes are still on their way.
    const std::string replay = encode_replay(std::ranges::find_if(table.machines, has_ended)->game->replay());
    for (Machine& machine : table.machines) {
        if (has_ended(machine)) {
            check_machine(machine, replay, match);
        }
    }
    try {
        verify(decode_replay(replay));
    } catch (const Failure& failure) {
        match.faults.emplace_back(failure.what());
    }
    return match;
}

} // namespace kw::lab
