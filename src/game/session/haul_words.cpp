// What the player is told of an import.
#include "game/session/importing.hpp"

#include "engine/core/translation.hpp"

#include <fmt/ranges.h>

namespace kw {

std::vector<std::string> haul_lines(const Haul& haul) {
    std::vector<std::string> lines;
    const auto add = [&](bool is_there, std::string line) {
        if (is_there) {
            lines.push_back(std::move(line));
        }
    };
    add(haul.settings, tr("Settings"));
    add(haul.progress, tr("Medals, feats and figures"));
    add(haul.scores > 0, tr_n("{n} score", "{n} scores", haul.scores));
    add(haul.replays > 0, tr_n("{n} replay", "{n} replays", haul.replays));
    add(haul.saved_runs > 0, tr_n("{n} saved run", "{n} saved runs", haul.saved_runs));
    add(haul.stages > 0, tr_n("{n} stage", "{n} stages", haul.stages));
    // Translators: a best is the player's best try at a stage.
    add(haul.bests > 0, tr_n("{n} best in Trials", "{n} bests in Trials", haul.bests));
    add(haul.ghosts > 0, tr_n("{n} ghost", "{n} ghosts", haul.ghosts));
    return lines;
}

std::string haul_remarks(const Haul& haul) {
    std::vector<std::string> remarks;
    if (haul.pushed_out > 0) {
        remarks.push_back(tr_n("{n} of your scores has lost its place to a better one.",
                               "{n} of your scores have lost their places to better ones.", haul.pushed_out));
    }
    if (haul.forgotten_scores > 0) {
        remarks.push_back(tr_n("{n} score stays out, since you have emptied it from the tables here.",
                               "{n} scores stay out, since you have emptied them from the tables here.",
                               haul.forgotten_scores));
    }
    return fmt::format("{}", fmt::join(remarks, " "));
}

} // namespace kw
