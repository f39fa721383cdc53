// Several machines in one room, in one program, on made-up time. Tests, benchmarks and the fuzzer use it.
#pragma once

#include "game/online/room.hpp"
#include "online/memory_relay.hpp"

namespace kw::lab {

inline constexpr std::string_view table_code = "TEST0R00";

struct Machine;

/// Gives a machine's inputs for a tick. With none, the autopilot flies.
using Player = std::function<SeatInputs(Machine& machine, int tick)>;

/// Holds and presses keys at random. What it does depends only on the seed, the seat and the tick.
Command mashed(std::uint64_t seed, std::size_t seat, int tick);
Player masher(std::uint64_t seed);

/// An event, and the tick that it was presented in or confirmed at.
struct Noted {
    int tick;
    Event event;
};

struct Machine {
    RoomRequest request{{}, std::string{table_code}};
    MemoryRelay::Path path{};
    Player player = masher(1);
    Time frame = time_of(1 / 60.0);
    std::function<void(Ticket& ticket)> on_ticket = [](Ticket& /*ticket*/) {};
    bool notes_events = false;
    Clock stopwatch = nullptr; ///< With one, catching up takes only 10 ms of each frame, as in the game.

    std::unique_ptr<Room> room{};
    std::unique_ptr<Run> shown{};
    std::unique_ptr<OnlineGame> game{};
    std::size_t line = 0; ///< Its connection's number at the relay.
    Time next_frame{};
    Time in_menu_until{};
    std::vector<Noted> presented{};
    std::vector<Noted> confirmed{};
    std::vector<std::pair<int, int>>
        jumps{}; ///< The first and last ticks that each catching up has left out.

    int confirmed_tick() const { return game ? game->confirmed().status().tick : 0; }
    bool is_flying() const { return game && !game->catching_up() && !game->has_ended(); }
};

class Table {
public:
    explicit Table(std::uint64_t seed = 1) : relay(seed) {}

    /// Adds a machine, which connects at once.
    Machine& add(Machine machine);

    /// Starts a machine's program again, with nothing of the last. It joins, even if it was the host.
    void restart(Machine& machine);

    /// Ends a machine's program with no goodbye.
    void crash(Machine& machine, bool goes_unnoticed);

    /// Gives a machine no frames for so long. One that `rests` first says so, as a page that is hidden does.
    void freeze(Machine& machine, Time time, bool rests);

    /// Runs every machine's frames until `is_done` or the limit, and says which.
    bool run_until(const std::function<bool()>& is_done, Time limit);
    void run_for(Time time);

    /// Waits until every machine has its seats, starts a game, and waits until all are in it. False if not.
    bool start(std::uint64_t seed);

    bool have_all_ended() const;
    Time now() const { return now_; }

    MemoryRelay relay;
    std::deque<Machine> machines;

private:
    void connect(Machine& machine);
    void run_frame(Machine& machine);

    Time now_ = std::chrono::seconds{100};
    MemberId last_member_ = 0;
};

/// The first machine's request, for a game of a mode's latest rules that ends at a tick.
RoomRequest hosting(std::string_view mode, int last_tick = longest_online_ticks);

} // namespace kw::lab
