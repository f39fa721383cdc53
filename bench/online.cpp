#include "bench.hpp"

#include "game/online/rollback_cost.hpp"
#include "online/rough_match.hpp"
#include "online/table.hpp"

#include <fmt/format.h>

namespace kw::bench {
namespace {

using namespace std::chrono_literals;

constexpr int online_rate = 120; ///< Ticks a second.

/// A path with a round trip of 100 ms between two players, and up to 20 ms more each way.
constexpr MemoryRelay::Path usual_path{25ms, 10ms};

double in_milliseconds(Time time) {
    return 1000 * seconds_in(time);
}

void add_rough_matches(const TrialOptions& options, Report& report) {
    lab::RoughMatch all;
    int failed = 0;
    for (int seed = options.first_seed; seed < options.first_seed + options.seeds; ++seed) {
        const lab::RoughMatch match = lab::play_rough_match(static_cast<std::uint64_t>(seed));
        if (!match.faults.empty()) {
            fmt::print(stderr, "Seed {}: {}\n", seed, match.faults.front());
            ++failed;
        }
        all.mishaps += match.mishaps;
        all.returns += match.returns;
        all.rollbacks += match.rollbacks;
        all.events += match.events;
        all.withdrawn += match.withdrawn;
    }
    report["matches"].push_back({{"matches", options.seeds},
                                 {"with a fault", failed},
                                 {"mishaps", all.mishaps},
                                 {"returns", all.returns},
                                 {"rollbacks", all.rollbacks},
                                 {"events", all.events},
                                 {"withdrawn", all.withdrawn}});
}

/// Flies as the autopilot would, but through the input delay, and notes the most ticks from taking an input
/// to having shown it. A stick moves in nearly every tick, so no player sends more or is guessed worse.
lab::Player delayed_pilot(int& slowest_answer) {
    return [&slowest_answer, pilot = std::shared_ptr<Simulation>{}](lab::Machine& machine, int tick) mutable {
        const Simulation& shown = machine.shown->simulation();
        if (!pilot) {
            pilot = shown.clone();
        }
        pilot->copy_world_from(shown);
        const std::size_t seat = machine.game->figures().seat;
        if (!machine.game->is_held_back()) {
            slowest_answer = std::max(slowest_answer, tick + 1 - shown.status().tick);
        }
        SeatInputs inputs{};
        inputs.at(seat) = pilot->autopilot(seat, Difficulty::normal);
        return inputs;
    };
}

void seat_four(lab::Table& table, const RoomRequest& request, MemoryRelay::Path path,
               const std::function<lab::Player()>& player, int seed) {
    table.add({.request = request, .path = path, .player = player()});
    for (int guest = 1; guest < 4; ++guest) {
        table.add({.path = path, .player = player(), .frame = time_of(1 / (60 + 0.05 * guest))});
    }
    if (!table.start(static_cast<std::uint64_t>(seed))) {
        throw Failure("the game did not start");
    }
}

Report feel_of(std::string_view mode, MemoryRelay::Path path, int seed) {
    constexpr std::size_t tcp_and_ip_bytes = 52;
    int slowest_answer = 0;
    lab::Table table{static_cast<std::uint64_t>(seed)};
    seat_four(
        table, lab::hosting(mode, 120 * online_rate), path, [&] { return delayed_pilot(slowest_answer); },
        seed);
    const Time start = table.now();
    table.run_until([&] { return table.have_all_ended(); }, 1h);
    const double seconds = seconds_in(table.now() - start);
    const double ticks = table.machines.front().confirmed_tick();
    OnlineFigures worst;
    std::size_t bytes = 0;
    for (const lab::Machine& machine : table.machines) {
        const auto [payload, messages] = table.relay.traffic(machine.line);
        bytes = std::max(bytes, payload + messages * tcp_and_ip_bytes);
        worst.waited = std::max(worst.waited, machine.game->figures().waited);
        worst.rollbacks = std::max(worst.rollbacks, machine.game->figures().rollbacks);
    }
    return {{"mode", mode},
            {"round trip ms", in_milliseconds(4 * path.delay)},
            {"jitter ms", in_milliseconds(2 * path.jitter)},
            {"answer ms", 1000.0 * slowest_answer / online_rate},
            {"waited %", 100 * worst.waited / ticks},
            {"speed %", 100 * ticks / online_rate / seconds},
            {"rollbacks/s", worst.rollbacks / seconds},
            {"sent kB/s", static_cast<double>(bytes) / seconds / 1000}};
}

/// Four autopilots play until they have won or lost, and their last four waves are timed.
void add_rollback_costs(int seed, Report& report) {
    Setup setup{.mode = &find_mode("crossing"), .seed = static_cast<std::uint64_t>(seed), .players = 4};
    setup.rules = setup.mode->latest_rules();
    Run run{setup};
    Recorder recorder{{.setup = setup}};
    std::vector<int> wave_starts;
    while (!run.stopped() && run.status().won != true) {
        const Commands commands = run.autopilot();
        run.step(commands);
        recorder.record(run, commands);
        wave_starts.resize(static_cast<std::size_t>(run.status().level), run.status().tick);
    }
    const std::size_t first_wave = std::max<std::size_t>(wave_starts.size(), 4) - 4;
    for (const int ticks : {longest_guess, 3 * longest_guess}) {
        const Time slowest =
            slowest_rollback(recorder.replay(run), wave_starts.at(first_wave), ticks, steady_time);
        report["rollback"].push_back({{"waves", fmt::format("{} to {}", first_wave + 1, wave_starts.size())},
                                      {"ticks", ticks},
                                      {"slowest ms", in_milliseconds(slowest)}});
    }
}

/// The time is made up, but for catching up, which takes 10 ms of real work in each frame.
void add_returns(int seed, Report& report) {
    lab::Table table{static_cast<std::uint64_t>(seed)};
    seat_four(
        table, lab::hosting("crossing"), usual_path, [] { return lab::Player{}; }, seed);
    lab::Machine& host = table.machines.front();
    table.run_until([&] { return host.confirmed_tick() >= 600 * online_rate || table.have_all_ended(); }, 1h);
    host.stopwatch = steady_time;
    const auto add_return = [&](std::string_view from) {
        const Time start = table.now();
        const bool is_back =
            table.run_until([&] { return host.is_flying() && !host.game->has_stand_in(0); }, 1min);
        report["return"].push_back(
            {{"from", from},
             {"at tick", host.confirmed_tick()},
             {"flying after s", is_back ? Report(seconds_in(table.now() - start)) : Report{}}});
    };
    table.freeze(host, 10s, true);
    table.run_for(10s + 20ms);
    add_return("a hidden tab");
    table.crash(host, false);
    table.run_for(2s);
    table.restart(host);
    add_return("a new start");
}

} // namespace

Report online(const TrialOptions& options, const std::vector<std::string>& only) {
    const auto runs = [&](std::string_view part) {
        return only.empty() || std::ranges::count(only, part) > 0;
    };
    Report report;
    if (runs("matches")) {
        add_rough_matches(options, report);
    }
    if (runs("feel")) {
        for (const MemoryRelay::Path path : {usual_path, MemoryRelay::Path{50ms, 20ms}}) {
            report["feel"].push_back(feel_of("duel", path, options.first_seed));
            report["feel"].push_back(feel_of("crossing", path, options.first_seed));
        }
    }
    if (runs("rollback")) {
        add_rollback_costs(options.first_seed, report);
    }
    if (runs("return")) {
        add_returns(options.first_seed, report);
    }
    return report;
}

} // namespace kw::bench
