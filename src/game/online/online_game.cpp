#include "game/online/online_game.hpp"

namespace kw {
namespace {

/// With the wait for the next tick, a ship answers within 34 ms.
constexpr int longest_input_delay = 3;

/// The most ticks that a rollback steps again. Acknowledgements take a second trip after the inputs.
constexpr int longest_rollback = 3 * longest_guess;

/// A machine that is away asks for its seats once it is within this many ticks of the others.
constexpr int nearly_caught_up = 120;

} // namespace

OnlineGame::OnlineGame(Ticket ticket, Run& shown, Time now)
    : exchange_(std::move(ticket.exchange)), seats_(ticket.seats), shown_(shown),
      rollback_(shown, seats_, exchange_->log()), recorder_(std::move(ticket.blank)),
      clock_(shown.setup().mode->ticks_per_second, now), now_(now), is_catching_up_(!exchange_->is_flying()) {
}

void OnlineGame::play_until(Time now, const Calls& calls, Deadline deadline) {
    now_ = now;
    if (has_ended()) {
        return;
    }
    is_catching_up_ |= is_behind();
    if (is_catching_up_) {
        catch_up(calls, deadline);
    } else {
        rollback_.correct(exchange_->certain());
        take_inputs_until(0, calls); // The first input tells the others that this machine is ready.
        clock_.set_scale(exchange_->pace());
        for (clock_.cap_lag(now); clock_.take_tick(now);) {
            play_tick(calls);
        }
        confirm_until(rollback_.shown_tick(), calls);
        alpha_ = waiting_since_ || is_held_back() ? 1 : clock_.alpha(now);
    }
    if (confirmed().stopped() || confirmed().status().tick >= exchange_->last_tick()) {
        stop();
    } else if (trouble()) {
        confirm_until(no_tick, calls);
        stop();
    }
}

void OnlineGame::stop() {
    rollback_.stop();
    exchange_->finish();
    is_catching_up_ = false;
    waiting_since_.reset();
}

/// The clock may not pass this tick. It stays at the first until every machine is ready.
int OnlineGame::guess_limit() const {
    const int complete = exchange_->log().complete();
    return complete == 0 ? 0 : std::min(complete + longest_guess, exchange_->certain() + longest_rollback);
}

bool OnlineGame::is_behind() const {
    return !exchange_->is_flying() ||
           tick_ + 2 * longest_guess < std::min(exchange_->room_clock(), guess_limit());
}

void OnlineGame::catch_up(const Calls& calls, Deadline deadline) {
    const int before = rollback_.confirmed_tick();
    confirm_until(no_tick, calls, deadline);
    clock_.hold(now_, 0);
    const int confirmed_tick = rollback_.confirmed_tick();
    const bool is_caught_up =
        confirmed_tick + nearly_caught_up >= exchange_->room_certain().value_or(no_tick);
    exchange_->ask_for_seats(is_caught_up);

    // Only a machine that is flying can let it back in, and those may all be out of sight.
    const bool stands_still = confirmed_tick == before && !exchange_->is_flying();
    waiting_since_ = stands_still ? std::optional{waiting_since_.value_or(now_)} : std::nullopt;
    if (exchange_->is_flying() && confirmed_tick >= exchange_->certain() && !confirmed().stopped()) {
        is_catching_up_ = false;
        tick_ = std::max(confirmed_tick,
                         std::min({exchange_->room_clock(), guess_limit(), exchange_->last_tick()}));
        take_inputs_until(tick_, calls);
        exchange_->note_clock(tick_);
        rollback_.jump_to(tick_, exchange_->certain());
    }
}

void OnlineGame::play_tick(const Calls& calls) {
    if (tick_ < std::min(guess_limit(), exchange_->last_tick())) {
        take_inputs_until(tick_ + (calls.take_inputs ? input_delay() : 0), calls);
        exchange_->note_clock(++tick_);
        waiting_since_.reset();
    } else {
        waited_ += tick_ > 0 && tick_ < exchange_->last_tick() ? 1 : 0;
        waiting_since_ = waiting_since_.value_or(now_);
    }
    // After a round's end has been held back, the picture catches up at double speed.
    for (int i = 0; i < 2 && is_held_back() && rollback_.show_next(exchange_->certain()); ++i) {
        calls.after_shown();
    }
}

void OnlineGame::take_inputs_until(int tick, const Calls& calls) {
    for (int next = exchange_->own_ticks(); next <= tick && next < exchange_->last_tick(); ++next) {
        exchange_->add_own(calls.take_inputs ? calls.take_inputs(next) : autopilot_inputs());
    }
}

SeatInputs OnlineGame::autopilot_inputs() {
    if (!pilot_) {
        pilot_ = shown_.simulation().clone();
    }
    pilot_->copy_world_from(shown_.simulation());
    SeatInputs inputs{};
    for (const std::size_t seat : local_players(seats_)) {
        inputs.at(seat) = pilot_->autopilot(seat, Difficulty::normal);
    }
    return inputs;
}

void OnlineGame::confirm_until(int tick, const Calls& calls, Deadline deadline) {
    constexpr int ticks_between_looks_at_the_time = 64;
    const int last = std::min({tick, exchange_->certain(), exchange_->last_tick()});
    for (int done = rollback_.confirmed_tick(); done < last && !confirmed().stopped();) {
        const Commands commands = rollback_.confirm_next();
        recorder_.record(confirmed(), commands);
        calls.after_confirmed(commands);
        if (++done % confirmed().setup().mode->ticks_per_second == 0 || confirmed().stopped() ||
            done == exchange_->last_tick()) {
            exchange_->note_hash(done, confirmed().summary().hash);
        }
        if (done % ticks_between_looks_at_the_time == 0 && deadline.passed()) {
            return;
        }
    }
}

std::optional<float> OnlineGame::catching_up() const {
    if (!is_catching_up_) {
        return std::nullopt;
    }
    return std::min(1.0f, static_cast<float>(rollback_.confirmed_tick()) /
                              static_cast<float>(std::max(1, exchange_->room_certain().value_or(no_tick))));
}

bool OnlineGame::is_awaited(std::size_t seat) const {
    const int known = exchange_->log().known(seat);
    return seats_[seat] == Seat::remote && waiting_since_ &&
           (is_catching_up_ ? known != no_tick : known <= std::max(0, tick_ - longest_guess / 2));
}

bool OnlineGame::has_stand_in(std::size_t seat) const {
    return !is_bot(seats_[seat]) && !has_ended() && !exchange_->log().guess(tick_).at(seat);
}

/// Half of the way to the others is hidden by delay, and the rest by guessing. A pointer on the cards steers
/// by what it sees, so there it has none.
int OnlineGame::input_delay() const {
    if (exchange_->one_way() == Time{} || shown_.simulation().choice()) {
        return 0;
    }
    const double ticks = seconds_in(exchange_->one_way()) * shown_.setup().mode->ticks_per_second;
    return std::clamp(static_cast<int>(std::lround(ticks / 2)), 1, longest_input_delay);
}

float OnlineGame::steering_to_come(std::size_t seat) const {
    float sum = 0;
    for (int tick = rollback_.shown_tick(); tick < exchange_->own_ticks() && !is_catching_up_; ++tick) {
        sum += exchange_->log().guess(tick).at(seat).value_or(Command{}).steering();
    }
    return sum;
}

} // namespace kw
