// The slow motion is the round itself, taken back and stepped again with the same commands. So it needs no
// drawing of its own, and a replay or another machine sees it at the same ticks.
#include "modes/duel/sim/match.hpp"

namespace kw::duel {
namespace {

Round& copy_before(Rewind& rewind, int age) {
    return rewind.copies[static_cast<std::size_t>(age / Rewind::interval) % rewind.copies.size()];
}

Commands& commands_at(Rewind& rewind, int age) {
    return rewind.commands[static_cast<std::size_t>(age) % rewind.commands.size()];
}

bool is_worth_an_echo(const Event& event) {
    using namespace event_kind;
    return std::ranges::count(std::array{thrown, returned, bounce, rock_crash, ship_hurt, ship_lost, goal},
                              event.kind) > 0;
}

} // namespace

void remember(Match& match, const Commands& commands) {
    const int age = match.round.age();
    if (!match.decision && age % Rewind::interval == 0) {
        copy_before(match.rewind, age) = match.round;
    }
    if (!match.decision || age < match.decision->age + replay_after) {
        commands_at(match.rewind, age) = commands;
    }
}

void rewind(Match& match, int age) {
    match.round = copy_before(match.rewind, std::max(0, age - 1)); // No copy is made at the decision itself.
    for (Events unseen; match.round.age() < age; unseen.clear()) {
        step(match.round, commands_at(match.rewind, match.round.age()), unseen);
    }
}

void show_again(Match& match, Events& events) {
    if (match.phase_age % replay_slowness != 0) {
        return;
    }
    step(match.round, commands_at(match.rewind, match.round.age()), events);
    events.remove_if([](const Event& event) { return !is_worth_an_echo(event); });
    for (Event& event : events) {
        event.name = event.kind.name;
        event.kind = event_kind::echo;
    }
}

} // namespace kw::duel
