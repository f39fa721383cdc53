#pragma once

#include "engine/input/controls.hpp"
#include "game/session/sessions.hpp"
#include "game/ui/notices.hpp"
#include "game/ui/prompts.hpp"

namespace kw {

/// What the front end lends to every screen. No screen's state is here, and no screen can be reached through
/// it.
struct Services {
    Profile& profile;
    Sessions& sessions;
    Controls& controls;
    const Prompts& prompts;
    const Look& look; ///< Of the menus.
    const Time& now;

    // For a screen to add to.
    Notices& notices;
    Soundtrack& sound;
    Pool<Rumble, max_players>& rumbles;

    const Settings& settings() const { return profile.settings(); }
};

} // namespace kw
