#include "online/table.hpp"

namespace kw::lab {
namespace {

using namespace std::chrono_literals;

Actions mashed_keys(std::uint64_t seed, std::size_t seat, int tick) {
    Actions keys;
    int period = 23; // Ticks between a key's chances to change. Each key has its own.
    for (const Action key : {Action::left, Action::right, Action::thrust, Action::fire, Action::grab}) {
        if (Hasher{}.add(seed, seat, key, tick / period).value() % 5 < 2) {
            keys.add(key);
        }
        period += 7;
    }
    return keys;
}

void note(const Run& run, std::vector<Noted>& notes) {
    for (const Event& event : run.events()) {
        notes.push_back({run.simulation().status().tick, event});
    }
}

void play_frame(Machine& machine, Time now) {
    OnlineGame& game = *machine.game;
    OnlineGame::Calls calls;
    if (machine.player) {
        calls.take_inputs = [&](int tick) {
            return now < machine.in_menu_until ? SeatInputs{} : machine.player(machine, tick);
        };
    }
    int shown = machine.shown->status().tick;
    if (machine.notes_events) {
        calls.after_shown = [&] {
            note(*machine.shown, machine.presented);
            ++shown;
        };
        calls.after_confirmed = [&](const Commands& /*commands*/) {
            note(game.confirmed(), machine.confirmed);
        };
    }
    const bool was_catching_up = game.catching_up().has_value();
    game.play_until(now, calls,
                    machine.stopwatch == nullptr ? Deadline{} : Deadline{machine.stopwatch, 10ms});
    const int landed = machine.shown->status().tick;
    if (machine.notes_events && (landed > shown || (was_catching_up && !game.catching_up()))) {
        machine.jumps.emplace_back(std::minmax(shown, landed));
    }
}

} // namespace

Command mashed(std::uint64_t seed, std::size_t seat, int tick) {
    const Actions held = mashed_keys(seed, seat, tick);
    return {.held = held, .pressed = held.without(tick > 0 ? mashed_keys(seed, seat, tick - 1) : Actions{})};
}

Player masher(std::uint64_t seed) {
    return [seed](const Machine& /*machine*/, int tick) {
        SeatInputs inputs{};
        for (std::size_t seat = 0; seat < max_players; ++seat) {
            inputs.at(seat) = mashed(seed, seat, tick);
        }
        return inputs;
    };
}

RoomRequest hosting(std::string_view mode, int last_tick) {
    const Mode& played = find_mode(mode);
    return {.relay = {},
            .code = std::string{table_code},
            .hosting = Hosting{.setup = {.mode = &played, .players = 2, .rules = played.latest_rules()},
                               .last_tick = last_tick}};
}

Machine& Table::add(Machine machine) {
    Machine& added = machines.emplace_back(std::move(machine));
    connect(added);
    return added;
}

void Table::connect(Machine& machine) {
    relay.advance_to(now_);
    machine.line = relay.lines();
    machine.next_frame = now_;
    machine.room =
        std::make_unique<Room>(machine.request, relay.connector(machine.path), now_, ++last_member_);
}

void Table::restart(Machine& machine) {
    machine.game.reset();
    machine.room.reset();
    machine.request.hosting.reset();
    connect(machine);
}

void Table::crash(Machine& machine, bool goes_unnoticed) {
    relay.cut(machine.line, 24h, goes_unnoticed);
    machine.game.reset();
    machine.room.reset();
}

void Table::freeze(Machine& machine, Time time, bool rests) {
    if (rests && machine.room) {
        machine.room->receive(now_);
        machine.room->set_resting(true);
        machine.room->send();
    }
    machine.next_frame = std::max(machine.next_frame, now_ + time);
}

void Table::run_frame(Machine& machine) {
    Room& room = *machine.room;
    room.set_resting(false);
    room.receive(now_);
    if (std::optional<Ticket> ticket = room.take_ticket()) {
        machine.on_ticket(*ticket);
        machine.game.reset();
        machine.shown = std::make_unique<Run>(ticket->blank.setup);
        machine.game = std::make_unique<OnlineGame>(std::move(*ticket), *machine.shown, now_);
        machine.presented.clear();
        machine.confirmed.clear();
        machine.jumps.clear();
    }
    if (machine.game) {
        play_frame(machine, now_);
    }
    room.send();
}

bool Table::run_until(const std::function<bool()>& is_done, Time limit) {
    const Time end = now_ + limit;
    while (!is_done()) {
        Machine& next = *std::ranges::min_element(machines, {}, &Machine::next_frame);
        now_ = std::clamp(next.next_frame, now_, end);
        relay.advance_to(now_);
        if (next.next_frame > end) {
            return false;
        }
        next.next_frame = now_ + next.frame;
        if (next.room) {
            run_frame(next);
        }
    }
    return true;
}

void Table::run_for(Time time) {
    run_until([] { return false; }, time);
}

bool Table::start(std::uint64_t seed) {
    const auto host = [this] {
        return std::ranges::find_if(machines,
                                    [](const Machine& each) { return each.room && each.room->is_host(); });
    };
    const auto is_seated = [](const Machine& each) {
        return !each.room || std::ranges::count(each.room->seats(), Seat::device, &RoomSeat::seat) ==
                                 std::ssize(each.request.ships);
    };
    const auto is_ready = [&] {
        return std::ranges::all_of(machines, is_seated) && host() != machines.end() &&
               !host()->room->why_no_start();
    };
    if (!run_until(is_ready, 15s)) {
        return false;
    }
    host()->room->start(seed, {});
    const auto has_begun = [seed](const Machine& each) {
        return !each.room || (each.confirmed_tick() > 0 && each.shown->setup().seed == seed);
    };
    return run_until([&] { return std::ranges::all_of(machines, has_begun); }, 5s);
}

bool Table::have_all_ended() const {
    return std::ranges::all_of(machines,
                               [](const Machine& each) { return each.game && each.game->has_ended(); });
}

} // namespace kw::lab
