#pragma once

#include "engine/draw/frame.hpp"

#include <deque>
#include <string>

namespace kw {

/// Messages for the player, shown in turn at the top of the screen.
class Notices {
public:
    void add(std::string_view text);

    /// This one is smaller, to fit between the corners of a HUD, and gives way to a menu.
    void add_for_flight(std::string_view text);

    /// These stay, below the others, until the next call.
    void pin(std::vector<std::string> texts);

    /// True if what shows has changed.
    bool update(Time now, float page_width, bool in_menu);

    void draw(Layer& layer, const Palette& palette) const;

private:
    struct Notice {
        std::string text;
        bool for_flight = false;
    };

    std::deque<Notice> queue_;
    float size_ = 0;
    std::vector<std::string> lines_; ///< Of the one that shows.
    std::optional<Time> until_;
    std::vector<std::string> pinned_;
    bool repinned_ = false;
};

} // namespace kw
