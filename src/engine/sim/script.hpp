#pragma once

#include "engine/sim/command.hpp"

#include <string>
#include <vector>

namespace kw {

/// The longest run that a script or a replay may hold, and the largest file.
inline constexpr int longest_run_hours = 24;
inline constexpr std::size_t largest_run_bytes = std::size_t{64} << 20U;

constexpr int longest_run_ticks(int ticks_per_second) {
    return longest_run_hours * 3600 * ticks_per_second;
}

/// An input script: each line is a count of ticks, and then the actions held during them.
class Script {
public:
    struct Limits {
        std::size_t players = 1;
        int ticks_per_second = 120;
        std::array<bool, max_players> bots{}; ///< The players whom a bot flies, and no line may name.
    };

    /// Throws Failure with `name`, the line's number and the cause.
    Script(std::string_view text, std::string_view name, Limits limits);

    /// Adds one more line, which has no line ending. False if it is blank or only a comment. Throws as the
    /// constructor does.
    bool add_line(std::string_view text);

    /// Adds one more tick. A script knows only what is held, so a press counts as that.
    void add_tick(Commands commands);

    /// Text that gives this script when it is read.
    std::string text() const;

    int ticks() const { return lines_.empty() ? 0 : lines_.back().end; }

    /// The commands that take the world from `tick` to the next. After the last line, nothing is held.
    Commands at(int tick) const;

private:
    struct Line {
        int end; ///< The first tick after this line.
        Commands commands;
    };

    void hold(const Commands& commands, int count);

    std::string name_;
    Limits limits_;
    std::int64_t lines_read_ = 0;
    std::vector<Line> lines_;
};

} // namespace kw
