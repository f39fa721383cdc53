#include "game/session/fresh_start.hpp"

#include "engine/core/translation.hpp"
#include "game/session/achievements.hpp"
#include "game/session/finished_runs.hpp"

namespace kw {
namespace {

/// The runs in the tables, the finished ones, and the saved runs that have added to what is `kept`.
Forgotten known_runs(Profile& profile, Kept kept) {
    profile.save_scores(); // It brings in those of other copies of the game.
    Forgotten runs;
    for (const Score& score : profile.scores()) {
        runs.add(score.identity(), score.points);
    }
    for (const std::string_view extension : {".kwr", ".journal"}) {
        for (const Path& path : run_files(profile.folder.path(), extension)) {
            const std::optional<Replay> replay = load_if_readable(path);
            if (replay &&
                (extension == ".kwr" || kept == Kept::progress || has_score_to_count(*replay, false))) {
                runs.add(name_of(path.stem()), points_for_progress(*replay));
            }
        }
    }
    return runs;
}

} // namespace

void start_afresh(Profile& profile, Kept kept) {
    profile.folder.change([&profile, kept] {
        if (kept == Kept::scores) {
            profile.start_scores_afresh(known_runs(profile, kept));
            profile.folder.report(tr("The score tables have started afresh."));
        } else {
            profile.start_progress_afresh(known_runs(profile, kept));
            profile.bests.start_afresh();
            profile.folder.report(tr("Your progress has started afresh."));
        }
    });
}

} // namespace kw
