#pragma once

#include "engine/input/controls.hpp"
#include "game/session/sessions.hpp"
#include "game/ui/inspector.hpp"
#include "game/ui/notices.hpp"
#include "game/ui/prompts.hpp"

namespace kw {

struct Party;
class Together;

/// What only the platform's own loop can do. The first two are for a desktop, and the rest for a browser.
struct PlatformTasks {
    bool screenshot = false;
    std::optional<Path> open_folder{}; ///< Show this folder in the system's file manager.
    bool pick_replay = false;
    bool pick_archive = false;
    std::optional<Replay> download{};
    std::optional<Setup> link{}; ///< Offer an address that starts this game.
    std::optional<std::pair<std::string, std::string>> download_text{}; ///< A file's name and its text.

    // These are for both.
    std::optional<std::string> copy{}; ///< Put this on the clipboard.
    bool paste = false;                ///< Answer with a PasteEvent.
};

/// What the front end lends to every screen. No screen's state is here, and no screen can be reached through
/// it.
struct Services {
    Profile& profile;
    Sessions& sessions;
    Controls& controls;
    const Prompts& prompts;
    const Look& look; ///< The look of the menus.
    const ScreenEvent& screen;
    const bool& touched; ///< The screen has been touched in this launch.
    const Time& now;
    const Inspector& inspector;

    // For a screen to add to.
    Notices& notices;
    Soundtrack& sound;
    Pool<Rumble, max_players>& rumbles;
    PlatformTasks& tasks;
    Party& party;
    Together& together;

    const Settings& settings() const { return profile.settings(); }
    bool by_touch() const { return prompts.device() == Device::touch; }
};

} // namespace kw
