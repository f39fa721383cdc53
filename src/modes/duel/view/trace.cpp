// All that a player can see of a match, for scripts and bots. docs/trace.md lists the fields.
#include "engine/core/find.hpp"
#include "modes/duel/view/draw.hpp"
#include "modes/duel/view/reading.hpp"
#include "modes/stage/view/staged_view.hpp"

namespace kw::duel {
namespace {

/// Seats count from 1.
TraceValue seat_value(std::optional<std::size_t> player) {
    return player ? Trace::whole(static_cast<std::int64_t>(*player) + 1) : TraceValue{};
}

void add_fighter_fields(const Match& match, const Ship& ship, TraceValue::Object& fields) {
    const Round& round = match.round;
    const Fighter& fighter = round.fighters[ship.player];
    const int wait = round.is_goals() ? fighter.comeback : fighter.gust_wait;
    fields.insert(fields.end(), {{"side", seat_value(round.side_of(ship.player))},
                                 {"wins", Trace::whole(match.figures[ship.player].wins)},
                                 {"window", Trace::whole(fighter.window)},
                                 {"recovery", Trace::whole(fighter.recovery)},
                                 {"catch_reach", {catch_reach(round, ship)}},
                                 {"burn", {fighter.burn}},
                                 {round.is_goals() ? "comeback" : "gust_wait",
                                  ship.alive ? TraceValue{} : Trace::whole(wait)}});
}

void add_rally_fields(const Round& round, const Rock& rock, TraceValue::Object& fields) {
    const World& world = round.world();
    const bool is_held = world.is_ship(rock.holder);
    const auto owner = seat_value(owner_of(world, rock));
    fields.insert(fields.end(), {{"radius", {world.radius(rock)}},
                                 {"thrower", is_throw(rock) ? owner : TraceValue{}},
                                 {"carrier", is_held ? owner : TraceValue{}},
                                 {"held_for", is_held ? Trace::whole(rock.age) : TraceValue{}},
                                 {"returns", Trace::whole(rock.returns)},
                                 {"pierces", {pierces(round, rock.returns)}},
                                 {"ball", {round.is_ball(rock)}}});
}

TraceValue ring_value(const Round& round) {
    return Trace::describe({{"radius", {ring_radius(round, closing_clock(round))}}},
                           Body{space.field.centre()});
}

TraceValue goal_value(const Round& round, std::size_t side) {
    return Trace::describe(
        {{"side", seat_value(side)}, {"radius", {goal_radius(round, side, closing_clock(round))}}},
        goal_of(round, side).body);
}

} // namespace

Trace trace_of(const Match& match) {
    const Round& round = match.round;
    Trace trace = trace_of(round.staged);
    for (const Ship& ship : match.world().ships) {
        add_fighter_fields(match, ship, trace.ships[ship.player].own);
    }
    for (Trace::Rock& listed : trace.rocks) {
        if (const Rock* const rock = find_row(match.world().rocks, listed.id, &Rock::id)) {
            add_rally_fields(round, *rock, listed.own);
        }
    }
    const int length = phase_length(match);
    const bool goals = round.is_goals();
    trace.own.insert(
        trace.own.end(),
        {{"phase", Trace::text(phase_names[match.phase])},
         {"phase_left", length > 0 ? Trace::whole(length - match.phase_age) : TraceValue{}},
         {"round", Trace::whole(match.number)},
         {"wins_needed", Trace::whole(match.rules().whole<"wins">())},
         {"round_winner", seat_value(match.decision.value_or(Decision{}).side)},
         {"closes_in", Trace::whole(std::max(0, closing_age(round) - round.age()))},
         {"ring", goals ? TraceValue{} : ring_value(round)},
         {"goals",
          {goals ? TraceValue::List{goal_value(round, 0), goal_value(round, 1)} : TraceValue::List{}}}});
    return trace;
}

} // namespace kw::duel
