#pragma once

#include "engine/draw/frame.hpp"

#include <deque>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace kw {

/// Messages for the player, shown in turn at the top of the screen. Over a run that goes on, a message keeps
/// to a low strip between the corners of the HUD, and a long one turns its pages there.
class Notices {
public:
    void add(std::string_view text);

    /// This one is about the run, so it gives way to a menu.
    void add_for_flight(std::string_view text);

    /// This one shows at once, below the rest, and only for a moment. It is for what other players do, so
    /// however many come, only the last few show.
    void add_brief(std::string text, Ink ink);

    /// These stay, below the others, until the next call. `news` takes its turn, unless that call comes
    /// first.
    void pin(std::vector<std::string> texts, std::string news = {});

    /// True if what shows has changed.
    bool update(Time now, float page_width, bool in_menu);

    void draw(Layer& layer, const Palette& palette) const;

private:
    struct Notice {
        std::string text;
        bool for_flight = false;
    };

    struct Brief {
        std::string text;
        Ink ink;
        std::optional<Time> until{};
    };

    bool update_briefs(Time now);

    /// Breaks the first notice into lines, and starts on its first page.
    void lay_out(Time now, float page_width, bool in_menu);
    void start_page(Time now);
    std::span<const std::string> page() const;

    std::deque<Notice> queue_;
    float size_ = 0;
    bool in_menu_ = false;           ///< The notice that shows was laid out for a menu.
    std::vector<std::string> lines_; ///< The shown notice's lines, from the top of its present page.
    std::optional<Time> until_;      ///< When the shown notice's present page goes.
    std::deque<Brief> briefs_;
    std::vector<std::string> pinned_;
    std::string news_; ///< The notice that came with the pinned ones.
    bool repinned_ = false;
};

} // namespace kw
