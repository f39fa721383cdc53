// How Duel's music follows a match.
#include "modes/duel/view/scene.hpp"
#include "modes/stage/view/staged_view.hpp"

namespace kw::duel {
namespace {

/// The variations of assets/music/duel.toml come in pairs: one for open play, and then its tighter twin.
std::size_t variation_for(const Match& match, bool is_tight) {
    const std::size_t game = match.round.is_goals() ? 1 : 0;
    return 2 * (is_match_point(match) ? 2 : game) + (is_tight ? 1 : 0);
}

/// The drums join for the countdown, the tune for the fight, and the arpeggio for whatever raises the stakes.
/// A change of variation starts the tune again, so once it is tight it stays so for the rest of the round.
Music duel_music(const Match& match, const Music& playing) {
    constexpr int tight_rally = 5; // Returns.
    const bool was_tight = match.phase == Phase::playing && playing.variation % 2 == 1;
    const Rock* const rock = rally_rock(match.world());
    const int returns = rock != nullptr ? rock->returns : 0;
    const bool is_closing = seconds_closing(match.round) > 0;
    const bool is_tense = returns > 0 || is_closing || is_match_point(match);
    const float fight = is_tense ? 1 : 0.6f;
    const float between = match.phase == Phase::countdown ? 0.4f : 0.1f;
    return {"duel", variation_for(match, was_tight || is_closing || returns >= tight_rally),
            match.phase == Phase::playing ? fight : between};
}

/// Whether people played, and only bots have won.
bool have_people_lost(const Match& match) {
    const auto is_person = [&](const Ship& ship) { return !match.bots[ship.player]; };
    const auto is_winning_person = [&](const Ship& ship) {
        return is_person(ship) && match.winner == match.round.side_of(ship.player);
    };
    return std::ranges::any_of(match.world().ships, is_person) &&
           std::ranges::none_of(match.world().ships, is_winning_person);
}

} // namespace

void play_match_music(const Match& match, Presentation& presentation) {
    if (match.phase == Phase::over) {
        presentation.end_music(have_people_lost(match) ? "defeat" : "victory", 0);
        return;
    }
    Music music = match.round.stage().music.empty() ? duel_music(match, presentation.sound.music)
                                                    : music_of(match.round.staged);
    if (match.decision) {
        // The slow motion goes back over the round, but the music stays where it was.
        music.variation = presentation.sound.music.variation;
        music.muffled = true;
    }
    presentation.play_music(music);
}

} // namespace kw::duel
