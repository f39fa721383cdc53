// How a pilot goes through its plan.
#include "pilot.hpp"

namespace kw::prover {

using crossing::space;

Pilot::Pilot(const Game& game, const Plan& plan, std::size_t player, const Hand& hand, std::uint64_t seed)
    : game_(game), player_(player), hand_(hand), rng_(seed), last_place_(ship().body.position) {
    for (const Leg& leg : plan) {
        if (leg.player == player) {
            legs_.push_back(&leg);
        }
    }
    begin_step();
}

const Step* Pilot::step() const {
    return leg_ < legs_.size() ? &legs_[leg_]->steps[step_] : nullptr;
}

Command Pilot::command(const Pilot* partner) {
    partner_ = partner;
    if (tick() >= next_look_) {
        decide();
    }
    for (std::size_t claw = 0; claw < claws_.size(); ++claw) {
        claws_[claw] = claws_[claw] != (tick() == toggle_at_[claw]);
    }
    Command command;
    const std::array<std::pair<Action, bool>, 5> buttons{
        {{Action::left, turn_ <= -1},
         {Action::right, turn_ >= 1},
         {Action::thrust, thrusts_ || keeps_thrusting_},
         {Action::fire, fires_ || keeps_firing_ || claws_[1]},
         {Action::grab, claws_[0]}}};
    for (const auto& [action, down] : buttons) {
        if (down) {
            command.held.add(action);
        }
    }
    command.stick_x = quantise_stick(std::abs(turn_) < 1 ? turn_ : 0);
    return command;
}

void Pilot::decide() {
    beat_ = rng_.between(hand_.least_beat, hand_.most_beat);
    turn_ = 0;
    thrusts_ = fires_ = false;
    // Steps that are done already take no time, but a leg of only those must not go round for ever.
    for (int taken = 0; taken < 8 && leg_ < legs_.size(); ++taken) {
        if (is_over(*legs_[leg_])) {
            ++leg_;
            step_ = 0;
            begin_step();
            continue;
        }
        const Progress progress = tick() < doing_.ready_at ? Progress::going : take(*step());
        if (progress != Progress::going) {
            next_step();
        }
        if (progress != Progress::done) {
            break;
        }
    }
    last_place_ = ship().body.position;
    next_look_ = std::max({tick(), toggle_at_[0], toggle_at_[1]}) + beat_;
}

bool Pilot::is_over(const Leg& leg) const {
    return leg.remaining ? game_.remaining() <= *leg.remaining
                         : !leg.trigger.empty() && game_.is_set(leg.trigger);
}

void Pilot::next_step() {
    if (++step_ == legs_[leg_]->steps.size()) {
        step_ = 0;
        leg_ += legs_[leg_]->repeats() ? 0U : 1U;
    }
    begin_step();
}

void Pilot::begin_step() {
    const Verb verb = step() != nullptr ? step()->verb : Verb::wait;
    const bool dithers = verb == Verb::catch_rock || verb == Verb::shoot || verb == Verb::hit;
    doing_ = {.since = tick(), .remaining = game_.remaining()};
    doing_.ready_at = tick() + (dithers ? space.ticks(rng_.uniform(0, hand_.dither)) : 0);
    const bool has_claws = game_.world().type(ship()).rig == crossing::Rig::claws;
    doing_.claw = has_claws && claws_[0] && toggle_at_[0] < tick() ? 1 : 0;
    doing_.stray.x = normal(hand_.place);
    doing_.stray.y = normal(hand_.place);
    doing_.aim_error = radians(normal(hand_.aim));
    doing_.timing_error = static_cast<int>(space.exact_ticks(normal(hand_.timing)));
    doing_.speed_share = 1 - rng_.uniform(0, hand_.caution);
    last_place_ = ship().body.position;
}

/// The sum of three even draws is near enough to a normal distribution.
float Pilot::normal(float deviation) {
    float sum = 0;
    for (int i = 0; i < 3; ++i) {
        sum += rng_.within(deviation);
    }
    return sum;
}

Pilot::Progress Pilot::wait_until(int when) {
    const int left = when + doing_.timing_error - tick();
    beat_ = left >= hand_.least_beat && left < 2 * beat_ ? left : beat_;
    return left <= 0 ? Progress::done : Progress::going;
}

/// Both go on at the same tick, a moment after the later one is ready, but for their errors of timing.
Pilot::Progress Pilot::meet() {
    if (met_at_ < doing_.since) {
        met_at_ = tick();
        ++meetings_;
    }
    if (partner_ == nullptr || partner_->meetings_ < meetings_) {
        return Progress::going;
    }
    return wait_until(std::max(met_at_, partner_->met_at_) + space.ticks(0.4f));
}

Pilot::Progress Pilot::take(const Step& step) {
    const std::vector<float>& figures = step.figures;
    const Vec2 here = ship().body.position;
    const Vec2 point = figures.size() >= 2 ? step.point() : here;
    const auto nearest = [&] { return game_.mark_near(point).value_or(Mark{.body = ship().body}).body; };
    switch (step.verb) {
    case Verb::fly:
        return fly(point + doing_.stray, figures[2]);
    case Verb::pass:
        if (game_.remaining() < doing_.remaining) {
            return Progress::done;
        }
        steer(point + doing_.stray, figures[2] * doing_.speed_share);
        return Progress::going;
    case Verb::stop:
        return stop(point + doing_.stray);
    case Verb::abreast:
        return stop({nearest().position.x, figures[0]});
    case Verb::close:
        steer(nearest().position, 120);
        return glm::distance(here, nearest().position) < figures[0] ? Progress::done_after_this_beat
                                                                    : Progress::going;
    case Verb::face:
        return done_if(turn_to(radians(figures[0]) + doing_.aim_error, radians(2)));
    case Verb::catch_rock:
        return catch_rock(point);
    case Verb::receive:
        return receive();
    case Verb::aim:
        return done_if(turn_to(heading_for(game_.load_of(ship()), {point}), radians(2)));
    case Verb::throw_rock:
        return throw_at({point});
    case Verb::hit:
        return throw_at(nearest());
    case Verb::kick:
        return kick(point + doing_.stray, figures[2]);
    case Verb::swing:
        return swing(point);
    case Verb::shoot:
        return shoot(point);
    case Verb::snipe:
        return snipe(point);
    case Verb::wait:
        return wait_until(doing_.since + space.ticks(figures[0]));
    case Verb::at: {
        const int first = space.ticks(figures[0]);
        const int period = figures.size() > 1 ? space.ticks(figures[1]) : 1;
        return wait_until(first + std::max(0, doing_.since - first + period - 1) / period * period);
    }
    case Verb::meet:
        return meet();
    case Verb::hold_fire:
    case Verb::drop_fire:
        keeps_firing_ = step.verb == Verb::hold_fire;
        break;
    case Verb::hold_thrust:
    case Verb::drop_thrust:
        keeps_thrusting_ = step.verb == Verb::hold_thrust;
        break;
    }
    return Progress::done;
}

} // namespace kw::prover
