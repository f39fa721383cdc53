// The cards of those who are behind.
#include "modes/crossing/sim/steps.hpp"
#include "modes/duel/sim/match.hpp"

namespace kw::duel {

bool deal_cards(Match& match) {
    World& world = match.round.world();
    for (Ship& ship : world.ships) {
        const bool is_owed = match.figures[ship.player].wins < most_wins(match) &&
                             match.figures[ship.player].cards < match.rules().whole<"most_cards">();
        crossing::Hand& hand = ship.hand;
        for (crossing::Deck deck = is_owed ? deck_for(world, ship) : crossing::Deck{};
             !deck.empty() && !hand.cards.full();) {
            const crossing::Upgrade card = draw_from(deck, match.rng);
            hand.cards.add(card);
            deck.remove_if([card](crossing::Upgrade other) { return other == card; });
        }
        hand.cursor = static_cast<int>(hand.cards.size() / 2);
        hand.taken = hand.cards.empty();
    }
    return !std::ranges::all_of(world.ships, [](const Ship& ship) { return ship.hand.taken; });
}

bool choose_cards(Match& match, const Commands& commands, Events& events) {
    World& world = match.round.world();
    world.wave.age = match.phase_age;
    bool all_taken = true;
    for (Ship& ship : world.ships) {
        crossing::Hand& hand = ship.hand;
        ++hand.age;
        if (hand.taken) {
            continue;
        }
        move_cursor(ship, commands[ship.player], static_cast<int>(hand.cards.size()), false, events);
        const bool confirmed =
            confirms(world, hand, commands[ship.player]) && match.phase_age >= crossing::cards_settle;
        if (confirmed || match.phase_age >= phase_length(match)) {
            take_card(world, ship, events);
            ++match.figures[ship.player].cards;
        }
        all_taken &= hand.taken;
    }
    return all_taken;
}

} // namespace kw::duel
