// The search flies two seconds ahead. If that goes badly it takes them back, and tries again with a random
// detour at the start. It keeps the first second of the best try, and goes on from there.
#include "search.hpp"

#include "game/replay/recorder.hpp"
#include "modes/duel/sim/events.hpp"
#include "pilots.hpp"

#include <tuple>
#include <vector>

namespace kw::prove {
namespace {

constexpr int longest_run = 25 * 60; // Seconds.
constexpr int most_tries = 60;       // For one second.

/// Commands that a try begins with, in place of the pilot's.
struct Detour {
    int ticks = 0;
    Command command{};
    std::size_t player = 0;
};

struct Try {
    std::vector<Commands> commands{};
    bool earned = false;
    int setbacks = 0;
    int count = 0; ///< The feat's, at the end.
    std::int64_t score = 0;

    auto merit() const { return std::tuple{earned, -setbacks, count, score}; }
};

/// Coarse commands, held for a few ticks each, make a replay several times smaller.
Command coarse(Command command) {
    constexpr int stick_step = 21;
    constexpr int aim_step = 32;
    command.stick_x = static_cast<std::int8_t>(command.stick_x / stick_step * stick_step);
    command.stick_y = static_cast<std::int8_t>(command.stick_y / stick_step * stick_step);
    if (command.aim >= 0) {
        command.aim = static_cast<std::int16_t>((command.aim + aim_step / 2) / aim_step * aim_step %
                                                Command::aim_steps);
    }
    return command;
}

/// Duel's pilot starts afresh if a tick passes without it, so it is asked in every one.
int ticks_to_hold(const Mode& mode) {
    return mode.versus ? 1 : std::max(1, mode.ticks_per_second / (mode.twin_stick ? 15 : 30));
}

class Search {
public:
    Search(const Setup& setup, std::size_t feat, bool autofire)
        : run_(setup), index_(feat), feat_(setup.mode->feats[feat]), style_(style_for(feat_)),
          autofire_(autofire), second_(setup.mode->ticks_per_second), hold_(ticks_to_hold(*setup.mode)),
          rng_(setup.seed) {}

    std::optional<Replay> run();

private:
    const Attempt& attempt() const { return run_.tally().attempts.at(index_); }
    bool is_earned() const { return attempt().best() >= feat_.goal; }

    int wins_of_bot() const;
    bool gives_round() const { return style_.rounds_given > 0 && wins_of_bot() < style_.rounds_given; }
    Detour random_detour();
    Commands decide(const Detour& detour, int ticks_flown) const;
    int setbacks_in_last_tick() const;
    Try fly(const Detour& detour);
    Try best_try(const Run::Snapshot& from);

    Run run_;
    std::size_t index_;
    const Feat& feat_;
    Style style_;
    bool autofire_;
    int second_; ///< Ticks in a second.
    int hold_;   ///< Ticks for which each command is held.
    Rng rng_;
    Seats seats_ = run_.setup().seats();
};

int Search::wins_of_bot() const {
    return run_.simulation().results(run_.status()).standing.value_or(Standing{}).wins.at(1);
}

Detour Search::random_detour() {
    Detour detour{.ticks = rng_.between(1, second_),
                  .player = static_cast<std::size_t>(rng_.next()) % local_players(seats_).size()};
    Command& command = detour.command;
    command.stick_x = quantise_stick(rng_.within(1));
    if (run_.setup().mode->twin_stick) {
        command.stick_y = quantise_stick(rng_.within(1));
        command.aim = quantise_aim(rng_.uniform(0, tau));
    } else if (rng_.coin()) {
        command.held.add(Action::thrust);
    }
    for (const Action action : every<Action>()) {
        if (style_.extra.has(action) && rng_.coin()) {
            command.tap(action);
        }
    }
    return detour;
}

Commands Search::decide(const Detour& detour, int ticks_flown) const {
    Commands commands{};
    for (std::size_t player = 0; player < run_.setup().players; ++player) {
        if (is_bot(seats_[player])) { // It plays just as it would against a person.
            commands[player] = run_.simulation().autopilot(player, level_of(seats_[player]));
            continue;
        }
        const bool strays = player == detour.player && ticks_flown < detour.ticks;
        commands[player] = coarse(strays ? detour.command : style_.pilot(run_.simulation(), player));
        if (gives_round()) {
            commands[player] = {};
        }
        if (autofire_) {
            commands[player].held.add(Action::autofire);
        }
    }
    return commands;
}

int Search::setbacks_in_last_tick() const {
    constexpr int grave = 100; // Worse than any number of knocks that two seconds can hold.
    int setbacks = 0;
    for (const Event& event : run_.events()) {
        if (event.by_bot || gives_round()) {
            setbacks +=
                event.kind == duel::event_kind::round_won && wins_of_bot() > style_.rounds_given ? grave : 0;
            continue;
        }
        const bool spoils = any_matches(feat_.spoiled_by, event) || any_matches(style_.avoids, event) ||
                            (style_.keeps_count && any_matches(feat_.restarted_by, event));
        setbacks += spoils || event.kind == event_kind::ship_lost ? grave : 0;
        setbacks += event.kind == event_kind::ship_hurt ? 1 : 0;
    }
    return setbacks;
}

Try Search::fly(const Detour& detour) {
    Try flown;
    Commands commands{};
    for (int tick = 0; tick < 2 * second_ && !run_.stopped() && !is_earned(); ++tick) {
        if (tick % hold_ == 0) {
            commands = decide(detour, tick);
        }
        run_.step(commands);
        flown.commands.push_back(commands);
        flown.setbacks += setbacks_in_last_tick();
        for (Command& command : commands) {
            command.pressed = {};
        }
    }
    flown.earned = is_earned();
    flown.count = attempt().count();
    flown.score = run_.status().score;
    return flown;
}

Try Search::best_try(const Run::Snapshot& from) {
    Try best = fly({});
    for (int tries = 1; !best.earned && tries < (best.setbacks > 0 ? most_tries : style_.tries); ++tries) {
        run_.restore(from);
        if (Try other = fly(random_detour()); other.merit() > best.merit()) {
            best = std::move(other);
        }
    }
    run_.restore(from);
    return best;
}

std::optional<Replay> Search::run() {
    Recorder recorder{{.setup = run_.setup()}};
    Run::Snapshot from = run_.snapshot();
    while (!is_earned() && !run_.stopped() && run_.status().tick < longest_run * second_) {
        run_.save(from);
        Try best = best_try(from);
        if (!best.earned && std::ssize(best.commands) > second_) {
            best.commands.resize(static_cast<std::size_t>(second_));
        }
        for (const Commands& commands : best.commands) {
            run_.step(commands);
            recorder.record(run_, commands);
        }
    }
    return is_earned() ? std::optional{recorder.replay(run_)} : std::nullopt;
}

} // namespace

std::optional<Replay> search(const Setup& setup, std::size_t feat, bool autofire) {
    return Search{setup, feat, autofire}.run();
}

} // namespace kw::prove
