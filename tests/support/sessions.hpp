#pragma once

#include "game/session/sessions.hpp"
#include "support/catch.hpp"

namespace kw::test {

/// Plays as the autopilot would, but as the player.
inline void fly(PlaySession& session, int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
        session.step(session.run().autopilot());
    }
}

/// Continues this mode's saved run.
inline std::unique_ptr<PlaySession> resume(Sessions& sessions, Profile& profile, const Mode& mode) {
    REQUIRE(sessions.saved_runs.of(mode) != nullptr);
    ClaimedRun claimed = claim_run(profile, sessions.saved_runs.of(mode)->name).get();
    ReplayViewer viewer = sessions.view(claimed.run.replay, {}, {});
    for (viewer.seek(viewer.timeline.end()); viewer.is_seeking();) {
        REQUIRE_FALSE(viewer.work());
    }
    return sessions.resume(viewer, claimed.run.name, std::move(claimed.lock));
}

} // namespace kw::test
