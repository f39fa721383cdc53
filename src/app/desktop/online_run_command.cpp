// `run` with --host or --room: one game in one seat, in real time, with no window.
#include "app/desktop/commands.hpp"
#include "app/desktop/network.hpp"
#include "app/desktop/online_outputs.hpp"
#include "app/desktop/script_file.hpp"
#include "app/interruption.hpp"
#include "engine/platform/console.hpp"
#include "game/online/room.hpp"
#include "game/online/room_code.hpp"
#include "game/replay/playback.hpp"

#include <fmt/format.h>

#include <thread>

namespace kw {
namespace {

using namespace std::chrono_literals;

/// The sleep between two updates of the room. It is under a tick, and most of the time that passes.
constexpr Time between_updates = 5ms;

/// A machine that is catching up answers the room at least this often.
constexpr Time longest_catch_up = 50ms;

/// A guest looks for its room for this long, since the host may be starting too.
constexpr Time longest_search = 10s;

/// Before a game, it waits this long for a relay that has gone.
constexpr Time longest_outage = 60s;

/// After the game it stays for the others' last hashes, for between these times.
constexpr Time shortest_stay = 300ms;
constexpr Time longest_stay = 3s;

RoomRequest request_for(const Options& options, const Script& script) {
    RoomRequest request{.relay = options.relay.value_or(RelayAddress{}),
                        .code = options.room.value_or(new_room_code())};
    // Several ships are one for each seat, and the host's setup has them.
    if (options.ships.size() == 1) {
        request.ships = options.ships;
    }
    if (options.host) {
        const int one_minute = 60 * options.setup.mode->ticks_per_second;
        request.hosting = {.setup = options.setup,
                           .seats = options.setup.players,
                           .bots = options.seats,
                           .bots_give_way = false,
                           .last_tick = options.ticks.value_or(options.input ? script.ticks() : one_minute),
                           .may_be_open = options.room.has_value()};
    }
    return request;
}

class OnlineRun {
public:
    OnlineRun(const Options& options, const Script& script, const Connector& connect)
        : options_(options), script_(script), room_(request_for(options, script), connect, now_) {}

    /// Throws Failure, with what went wrong, once it has written all that there is.
    void play(OnlineOutputs& outputs) {
        std::optional<Ticket> ticket = wait_for_game();
        if (!ticket) {
            return;
        }
        Run shown{ticket->blank.setup};
        OnlineGame game{std::move(*ticket), shown, now_};
        OnlineGame::Calls calls{.take_inputs = options_.autopilot ? nullptr : inputs_of(game.figures().seat)};
        calls.after_confirmed = [&](const Commands& /*commands*/) { outputs.write_tick(game.confirmed()); };
        outputs.write_tick(game.confirmed());
        do {
            game.play_until(now_, calls, {steady_time, longest_catch_up});
        } while (!game.has_ended() && update());
        game.stop();
        stay_for_the_others();
        outputs.finish(game);

        // A room that has closed knows why, and its game knows only that it has.
        if (const std::optional<Trouble>& trouble = game.trouble()) {
            const Trouble cause = room_.trouble().value_or(*trouble);
            if (cause.kind == Trouble::Kind::out_of_step) {
                throw Mismatch(cause.words);
            }
            throw Failure(cause.words);
        }
    }

private:
    /// False once the program has been interrupted.
    bool update() {
        room_.send();
        std::this_thread::sleep_for(between_updates);
        now_ = steady_time();
        room_.receive(now_);
        room_.take_news();
        return !HeldInterruption::has_come();
    }

    /// Empty if the program is interrupted first.
    std::optional<Ticket> wait_for_game() {
        for (bool has_invited = false; update();) {
            if (options_.host && room_.is_host()) {
                if (!std::exchange(has_invited, true)) {
                    report(fmt::format("room {} is open: {}", room_.code(),
                                       room_link(room_.relay(), room_.code())));
                }
                if (room_.is_full_and_agreed()) {
                    room_.start(options_.setup.seed, utc_now());
                }
            }
            if (std::optional<Ticket> ticket = room_.take_ticket()) {
                return ticket;
            }
            check_room();
        }
        return std::nullopt;
    }

    /// Throws Failure if no game can come of waiting.
    void check_room() {
        const std::optional<Trouble>& trouble = room_.trouble();
        if (trouble && (room_.phase() == Room::Phase::closed || now_ - started_at_ > longest_search)) {
            throw Failure(trouble->words);
        }
        if (room_.is_host() && !options_.host) {
            throw Failure("The host has left, and no game has begun. Ask for a new room.");
        }
        through_at_ = room_.is_reconnecting() ? through_at_ : now_;
        if (now_ - through_at_ > longest_outage) {
            throw Failure(timed_out(true).words);
        }
    }

    /// A script that names no other player is for this machine's ship, whatever its seat.
    std::function<SeatInputs(int)> inputs_of(std::size_t seat) const {
        const bool names_others = script_.text().find(':') != std::string::npos;
        return [this, seat, player = names_others ? seat : 0](int tick) {
            SeatInputs inputs{};
            inputs.at(seat) = script_.at(tick).at(player);
            return inputs;
        };
    }

    void stay_for_the_others() {
        const Time ended_at = now_;
        const auto is_needed = [&] {
            return now_ - ended_at < shortest_stay ||
                   (now_ - ended_at < longest_stay && std::ranges::any_of(room_.seats(), &RoomSeat::is_busy));
        };
        while (is_needed() && update()) {
        }
    }

    const Options& options_;
    const Script& script_;
    Time now_ = steady_time();
    Time started_at_ = now_;
    Time through_at_ = now_; ///< When the relay last answered.
    Room room_;
};

} // namespace

void online_run_command(const Options& options, Executor& executor) {
    const Script script = load_script(options, {max_players, options.setup.mode->ticks_per_second});
    OnlineOutputs outputs{options};
    std::exception_ptr trouble;
    try {
        const HeldInterruption held;
        const Network network;
        OnlineRun{options, script, network.connector()}.play(outputs);
    } catch (const Failure&) {
        trouble = std::current_exception();
    }
    outputs.render(executor);
    HeldInterruption::obey();
    if (trouble) {
        std::rethrow_exception(trouble);
    }
}

} // namespace kw
