// The JSON that scripts read. Each function gives whole lines.
#pragma once

#include "game/online/online_game.hpp"

namespace kw {

/// What `play` adds to the summary.
struct FrameCount {
    std::int64_t frames = 0;
    Time duration{};
};

std::string summary_json(const Run& run, std::optional<FrameCount> count = {},
                         std::optional<OnlineFigures> online = {});

std::string tuning_json(std::span<const Constant> constants);

} // namespace kw
