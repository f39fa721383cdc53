// A duel: rounds, with a slow motion and cards after each, until a side has won enough of them.
#pragma once

#include "modes/duel/sim/round.hpp"

namespace kw::duel {

enum class Phase : std::uint8_t {
    countdown, ///< The ships are at their starts, and can only turn.
    playing,
    decided,   ///< The field drifts on for a moment.
    replaying, ///< The round's last second is stepped again, slowly. A press of fire skips it.
    cards,     ///< Those who are behind choose. Their cards are the `hand` of their ships, as in Crossing.
    over,
    last = over
};
inline constexpr EnumArray<Phase, std::string_view> phase_names{
    {"countdown", "playing", "decided", "replaying", "cards", "over"}};

/// The slow motion takes this many ticks for each of the round's.
inline constexpr int replay_slowness = 3;
inline constexpr int replay_before = 84; ///< Ticks of the round that it shows before the decision.
inline constexpr int replay_after = 24;  ///< Ticks of the round that it shows after the decision.

/// What a player has done in a match.
struct Figures {
    int wins = 0;
    int throws = 0;
    int catches = 0;       ///< Foes' throws that were caught.
    int longest_rally = 0; ///< The most returns of a rock that the player caught or threw.
    int knockouts = 0;
    int goals = 0;
    int cards = 0;     ///< Cards taken between rounds.
    int worst_gap = 0; ///< The most wins by which the player has been behind.
};

/// What it takes to show the end of a round again.
struct Rewind {
    static constexpr int interval = 120; ///< Ticks between the copies of the round.

    std::vector<Round> copies;                                 ///< Two, which are overwritten in turn.
    std::vector<Commands> commands{3 * std::size_t{interval}}; ///< By the round's age, round and round.
};

/// A plain value, so that a copy is a snapshot. Its vectors never change size.
struct Match {
    Round round;
    std::shared_ptr<const Round> opening; ///< What every round is a copy of.
    Rewind rewind;
    std::array<std::optional<Difficulty>, max_players> bots{};
    Rng rng{};
    int tick = 0;
    int number = 0; ///< The round's number, from 1.
    Phase phase = Phase::countdown;
    int phase_age = 0; ///< Ticks since the phase began.
    std::array<Figures, max_players> figures{};
    std::optional<Decision> decision{}; ///< How the round has ended. It is empty until then.
    int draws_in_a_row = 0;
    std::optional<std::size_t> winner{}; ///< The side that has won the match.

    const World& world() const { return round.world(); }
    const Rules& rules() const { return round.rules; }
    std::size_t players() const { return world().ships.size(); }
};

// match.cpp
/// `field` must have `content_for_duel`.
Match start(const SharedStage& arena, const crossing::Rules& field, const Rules& rules,
            const Content& content, std::uint64_t seed, std::size_t players, Events& events);
void step(Match& match, const Commands& commands, Events& events);
std::uint64_t hash_of(const Match& match);
/// Ticks that the phase lasts if nobody ends it sooner. It is 0 for `playing` and `over`.
int phase_length(const Match& match);
int most_wins(const Match& match);

// rewind.cpp
/// Call it before each step of a round, with the commands for that step.
void remember(Match& match, const Commands& commands);
/// Takes the round back to an age that is at most `Rewind::interval` before its decision.
void rewind(Match& match, int age);
/// One tick of the slow motion. `events` must be empty. The round is stepped when `phase_age` is a multiple
/// of `replay_slowness`.
void show_again(Match& match, Events& events);

// cards.cpp
/// Deals to each player who is behind. It returns false if nobody has a card to choose.
bool deal_cards(Match& match);
/// It returns true once every card is taken.
bool choose_cards(Match& match, const Commands& commands, Events& events);

} // namespace kw::duel
