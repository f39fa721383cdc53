#pragma once

#include "game/run/live_run.hpp"
#include "game/run/retuning.hpp"
#include "game/ui/screen.hpp"

namespace kw {

class OnlineGame;

/// A run on the screen, perhaps behind menus. `covered` says that another screen is over its own.
class Scene {
public:
    enum class Sound : std::uint8_t { none, no_loops, all };

    virtual ~Scene() = default;

    virtual LiveRun& live() = 0;

    /// Null unless the run is played online.
    virtual const OnlineGame* online() const { return nullptr; }

    virtual void begin_frame(Time now) { live().begin_frame(now); }

    /// Not called while it is still.
    virtual void play_until(Time time) = 0;
    virtual bool is_still(bool covered) const = 0;

    /// The constants have been changed.
    virtual Transition follow(const Retuning& /*change*/) { return stay(); }

    virtual Sound sound() const = 0;
    virtual void draw_run(Frame& frame, bool covered) const = 0;
};

} // namespace kw
