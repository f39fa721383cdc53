#include "game/session/achievements.hpp"

#include "engine/core/find.hpp"
#include "game/run/seeds.hpp"

#include <fmt/format.h>

namespace kw {
namespace {

/// A win on normal or hard opens the next level of danger for each ship that took part. A win from before
/// there was a choice of ships counts for the first.
void add_dangers(const Mode& mode, const Score& score, Achievement& achievement) {
    const Setup latest{.mode = &mode, .rules = mode.latest_rules()};
    if (!score.won || score.difficulty == Difficulty::easy || !latest.danger()) {
        return;
    }
    for (const std::string& ship : (score.loadout.ships.empty() ? latest.loadout() : score.loadout).ships) {
        achievement.dangers[ship] = std::min(score.loadout.danger, latest.highest_danger() - 1) + 1;
    }
}

/// A daily game is left out, since its twist may start it at a later level.
void add_feats(const Mode& mode, const Score& score, Achievement& achievement) {
    for (const Feat& feat : mode.feats) {
        if (feat.shown_by_scores && !score.daily && score.level > 1) {
            achievement.feats[std::string{feat.name}] = std::min(feat.goal, score.level - 1);
        }
    }
}

/// Whether a person has won a match, and a bot has lost it.
bool is_win_over_bots(const Replay& replay) {
    const Seats seats = replay.setup.seats();
    bool person_won = false;
    bool bot_lost = false;
    for (std::size_t player = 0; player < seats.size(); ++player) {
        person_won |= !is_bot(seats[player]) && replay.standing.has_won(player);
        bot_lost |= is_bot(seats[player]) && !replay.standing.has_won(player);
    }
    return person_won && bot_lost;
}

} // namespace

std::optional<MedalScores> medal_scores_for(const Score& score) {
    const auto mode = std::ranges::find(catalogue(), score.mode, &Mode::name);
    if (mode == catalogue().end() || score.assists.tuned || score.rules > std::ssize(mode->medals)) {
        return std::nullopt;
    }
    if (score.daily &&
        Setup{.mode = &*mode, .rules = score.rules}.rules_tuning().has(score.mode + ".twist")) {
        return std::nullopt;
    }
    return mode->medals[static_cast<std::size_t>(score.rules - 1)];
}

Medal highest_medal_for(const Score& score) {
    return score.difficulty == Difficulty::easy ? Medal::silver : Medal::gold;
}

Medal medal_for(const Score& score) {
    const auto needed = medal_scores_for(score);
    const auto reached = [&](std::int64_t points) { return score.points >= points; };
    return needed ? std::min(highest_medal_for(score),
                             static_cast<Medal>(std::ranges::count_if(*needed, reached)))
                  : Medal::none;
}

Achievement achievement_of(const Score& score) {
    const bool counts = score.daily && score.points > 0 && !score.assists.tuned;
    Achievement achievement{.mode = score.mode,
                            .medal = medal_for(score),
                            .daily_day = counts ? std::optional{score.date} : std::nullopt,
                            .score = score.identity(),
                            .points = score.points};
    const std::span<const Mode> modes = catalogue();
    if (const Mode* const mode = find_row(modes, score.mode, &Mode::name);
        mode != nullptr && !score.assists.tuned) {
        add_dangers(*mode, score, achievement);
        add_feats(*mode, score, achievement);
    }
    return achievement;
}

std::string progress_key(const Replay& replay) {
    return fmt::format("{}-{:x}", time_stamp(replay.started), replay.setup.seed);
}

std::int64_t points_for_progress(const Replay& replay) {
    const Status& status = replay.ending.status;
    if (!replay.setup.mode->versus) {
        return status.points();
    }
    return std::max(0, status.over ? status.level : status.level - 1);
}

Achievement achievement_of(const Replay& replay, const Score& score, bool ended) {
    Achievement achievement = achievement_of(score);
    const Setup& setup = replay.setup;
    achievement.points = setup.mode->versus ? points_for_progress(replay) : score.points;
    if (achievement.points > 0 && !score.assists.tuned && !std::ranges::all_of(setup.seats(), is_bot)) {
        achievement.run = progress_key(replay);
        achievement.figures = {replay.ticks() / setup.mode->ticks_per_second, achievement.points,
                               replay.ending.status.won.value_or(false) || is_win_over_bots(replay), ended};
    }
    return achievement;
}

Achievement feats_of(const Run& run) {
    const Mode& mode = *run.setup().mode;
    Achievement achievement{.mode = std::string{mode.name}};
    for (std::size_t i = 0; i < mode.feats.size(); ++i) {
        if (allows(run.setup(), mode.feats[i])) {
            achievement.feats[std::string{mode.feats[i].name}] = run.tally().attempts[i].best();
        }
    }
    return achievement;
}

bool has_earned(const ModeProgress& progress, const Feat& feat) {
    return progress.count_of(feat.name) >= feat.goal;
}

} // namespace kw
