#pragma once

#include "game/ui/menu.hpp"

namespace kw {

/// Eases the menu that has gone out, and the one that has come in. Input never waits for it.
class PageFade {
public:
    explicit PageFade(Time length) : length_(length) {}

    /// `leaving` is the menu that is about to be covered or closed, if there is one.
    void begin(const Menu* leaving, Time now);

    bool is_running(Time now) const { return began_ && now - *began_ < length_; }

    /// Changes a frame that has been drawn. `has_menu` says whether its menu layer holds a page.
    void apply(Frame& frame, bool has_menu, Time now) const;

private:
    Time length_;
    std::optional<Time> began_;
    Layer leaving_;
};

} // namespace kw
