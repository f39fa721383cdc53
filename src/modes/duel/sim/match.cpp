#include "modes/duel/sim/match.hpp"

#include "modes/crossing/sim/steps.hpp"

namespace kw::duel {
namespace {

void enter(Match& match, Phase phase) {
    match.phase = phase;
    match.phase_age = 0;
    match.round.world().wave.phase =
        phase == Phase::cards ? crossing::Phase::choosing : crossing::Phase::fighting;
}

int replay_start(const Decision& decision) {
    return std::max(0, decision.age - replay_before);
}

/// Three who are each for themselves cannot all have a corner alike, so they move round the starts.
std::size_t start_for(const Match& match, std::size_t player) {
    const bool moves_round = match.players() == 3 && !match.round.teams;
    return moves_round ? (player + static_cast<std::size_t>(match.number - 1)) % 3 : player;
}

/// Puts the arena back as it was, and leaves each ship its cards.
void set_next_round(Match& match) {
    const auto ships = match.world().ships;
    match.round = *match.opening;
    match.decision.reset();
    ++match.number;
    World& world = match.round.world();
    world.rng = Rng{match.rng.next()};
    for (Ship& ship : world.ships) {
        ship.build = ships[ship.player].build;
        ship.powers = ships[ship.player].powers;
        match.round.fighters[ship.player].start = start_for(match, ship.player);
        launch(match.round, ship);
    }
}

void begin_countdown(Match& match, Events& events) {
    for (Ship& ship : match.round.world().ships) {
        launch(match.round, ship); // A card may have given it a shield.
    }
    enter(match, Phase::countdown);
    events.add({.kind = event_kind::round, .position = space.field.centre(), .variant = match.number});
}

void turn_on_the_spot(Match& match, const Commands& commands) {
    World& world = match.round.world();
    for (Ship& ship : world.ships) {
        Body body{.angle = ship.body.angle};
        steer(body, staging::allowed(match.round.stage(), commands[ship.player]), flight_of(world, ship),
              space);
        drift(body, space);
        ship.rig.course = ship.body.angle = body.angle;
        ship.body.turned = body.turned;
    }
}

void count_figures(Match& match, const Events& events) {
    for (const Event& event : events) {
        Figures* const figures = event.player ? &match.figures[*event.player] : nullptr;
        if (figures == nullptr) {
            continue;
        }
        figures->throws += event.kind == event_kind::thrown || event.kind == event_kind::charge ? 1 : 0;
        figures->catches += event.kind == event_kind::returned ? 1 : 0;
        figures->knockouts += event.kind == event_kind::knockout ? 1 : 0;
        figures->goals += event.kind == event_kind::goal && event.name != "own" ? 1 : 0;
        figures->longest_rally = std::max(figures->longest_rally, event.returns);
    }
}

void award_round(Match& match, const Decision& decision, Events& events) {
    match.decision = decision;
    match.draws_in_a_row = decision.side ? 0 : match.draws_in_a_row + 1;
    if (!decision.side) {
        events.add({.kind = event_kind::round_drawn, .position = decision.place});
    }
    for (const Ship& ship : match.world().ships) {
        if (decision.side == match.round.side_of(ship.player)) {
            ++match.figures[ship.player].wins;
            events.add({.kind = event_kind::round_won,
                        .position = ship.body.position,
                        .player = ship.player,
                        .name = match.round.fighters[ship.player].was_hit ? "" : "clean"});
        }
    }
    const int most = most_wins(match);
    for (Figures& figures : std::span{match.figures}.first(match.players())) {
        figures.worst_gap = std::max(figures.worst_gap, most - figures.wins);
    }
    enter(match, Phase::decided);
}

/// The side with the most wins, unless another has as many.
std::optional<std::size_t> leader_of(const Match& match) {
    std::optional<std::size_t> leader;
    for (std::size_t player = 0; player < match.players(); ++player) {
        if (match.figures[player].wins == most_wins(match) && match.round.side_of(player) == player &&
            std::exchange(leader, player)) {
            return std::nullopt;
        }
    }
    return leader;
}

/// Adds the win of one player of the winning side, and what was special about it.
void announce_win(const Match& match, const Ship& ship, Events& events) {
    std::optional<Difficulty> best_bot;
    bool lost_a_round = false;
    for (std::size_t foe = 0; foe < match.players(); ++foe) {
        if (match.round.are_foes(foe, ship.player)) {
            best_bot = std::max(best_bot, match.bots[foe]);
            lost_a_round |= match.figures[foe].wins > 0;
        }
    }
    const auto add_if = [&](bool holds, EventKind kind, std::string_view name) {
        if (holds) {
            events.add({.kind = kind, .position = ship.body.position, .player = ship.player, .name = name});
        }
    };
    add_if(true, event_kind::match_won, match.round.is_goals() ? "goals" : "last_ship");
    add_if(match.figures[ship.player].worst_gap >= 3, event_kind::honour, "comeback");
    add_if(!lost_a_round && best_bot >= Difficulty::normal, event_kind::honour, "whitewash");
    add_if(best_bot == Difficulty::hard, event_kind::honour, "giant_killer");
}

void end_match(Match& match, Events& events) {
    match.winner = leader_of(match);
    for (const Ship& ship : match.world().ships) {
        if (match.winner == match.round.side_of(ship.player)) {
            announce_win(match, ship, events);
        }
    }
    events.add({.kind = event_kind::game_over, .position = space.field.centre()});
    enter(match, Phase::over);
}

void move_on(Match& match, Events& events) {
    if (most_wins(match) >= match.rules().whole<"wins">() ||
        match.draws_in_a_row >= match.rules().whole<"most_draws">()) {
        return end_match(match, events);
    }
    const bool was_won = match.draws_in_a_row == 0;
    set_next_round(match);
    if (was_won && deal_cards(match)) {
        enter(match, Phase::cards);
        events.add({.kind = event_kind::cards, .position = space.field.centre()});
    } else {
        begin_countdown(match, events);
    }
}

void play(Match& match, const Commands& commands, Events& events) {
    remember(match, commands);
    step(match.round, commands, events);
    if (!match.decision) {
        count_figures(match, events);
    }
    if (!match.decision && match.round.decision) {
        award_round(match, *match.round.decision, events);
    }
}

/// A press in its first moments is the last of the fight, and skips nothing.
bool is_skipped(const Match& match, const Commands& commands) {
    return match.phase_age > space.ticks(0.3f) &&
           std::ranges::any_of(std::span{commands}.first(match.players()),
                               [](const Command& command) { return command.pressed.has(Action::fire); });
}

void end_slow_motion(Match& match, const Decision& decision, Events& events) {
    if (!match.round.decision) {
        rewind(match, decision.age); // The last round stays on the field, so it must be seen as it ended.
    }
    move_on(match, events);
}

void step_phase(Match& match, const Commands& commands, Events& events) {
    const bool is_due = match.phase_age >= phase_length(match);
    const Decision decision = match.decision.value_or(Decision{});
    switch (match.phase) {
    case Phase::countdown:
        turn_on_the_spot(match, commands);
        if (is_due) {
            enter(match, Phase::playing);
            events.add({.kind = event_kind::go, .position = space.field.centre()});
        }
        return;
    case Phase::playing:
        return play(match, commands, events);
    case Phase::decided:
        if (!is_due) {
            return play(match, commands, events);
        }
        if (!decision.side) {
            return move_on(match, events);
        }
        rewind(match, replay_start(decision));
        enter(match, Phase::replaying);
        events.add({.kind = event_kind::replay, .position = decision.place});
        return;
    case Phase::replaying:
        return is_due || is_skipped(match, commands) ? end_slow_motion(match, decision, events)
                                                     : show_again(match, events);
    case Phase::cards:
        if (choose_cards(match, commands, events)) {
            begin_countdown(match, events);
        }
        return;
    case Phase::over:
        return step(match.round, {}, events);
    }
}

} // namespace

Match start(const SharedStage& arena, const crossing::Rules& field, const Rules& rules,
            const Content& content, std::uint64_t seed, std::size_t players, Events& events) {
    const auto opening = std::make_shared<Round>(Round{staging::set_stage(arena, field, players, events),
                                                       rules, content.teams || arena->goal == Goal::goals});
    opening->world().rivals = true;
    for (crossing::Fixture& fixture : opening->world().fixtures) {
        fixture.armed &= !(opening->is_goals() &&
                           fixture.type->kind == crossing::FixtureKind::zone); // It swallows nothing.
    }
    Match match{*opening, opening, {std::vector<Round>(2, *opening)}, content.bots, Rng{seed}};
    set_next_round(match);
    begin_countdown(match, events);
    return match;
}

void step(Match& match, const Commands& commands, Events& events) {
    ++match.tick;
    ++match.phase_age;
    step_phase(match, commands, events);
    for (Event& event : events) {
        event.by_bot = event.player && match.bots[*event.player];
    }
}

int phase_length(const Match& match) {
    const Rules& rules = match.rules();
    const Decision decision = match.decision.value_or(Decision{});
    switch (match.phase) {
    case Phase::countdown:
        return match.number == 1 ? rules.ticks<"first_countdown">() : rules.ticks<"countdown">();
    case Phase::decided:
        return rules.ticks<"rest">();
    case Phase::replaying:
        return replay_slowness * (decision.age + replay_after - replay_start(decision));
    case Phase::cards:
        return rules.ticks<"card_time">();
    case Phase::playing:
    case Phase::over:
        break;
    }
    return 0;
}

int most_wins(const Match& match) {
    return std::ranges::max(match.figures, {}, &Figures::wins).wins;
}

std::uint64_t hash_of(const Match& match) {
    const Decision decision = match.decision.value_or(Decision{});
    Hasher hasher;
    hasher.add(hash_of(match.round), match.rng, match.tick, match.number, match.phase, match.phase_age,
               decision.side.value_or(max_players), decision.place, decision.age, match.draws_in_a_row,
               match.winner.value_or(max_players));
    for (const Figures& it : match.figures) {
        hasher.add(it.wins, it.throws, it.catches, it.longest_rally, it.knockouts, it.goals, it.cards,
                   it.worst_gap);
    }
    return hasher.value();
}

} // namespace kw::duel
