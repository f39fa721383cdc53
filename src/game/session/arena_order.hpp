// The order in which matches go through the stock arenas.
#pragma once

#include "engine/core/find.hpp"
#include "modes/stage/stock.hpp"

namespace kw {

inline std::vector<SharedStage> stock_arenas_of(Goal game) {
    std::vector<SharedStage> arenas;
    for (const std::string_view name : stock_arena_names()) {
        if (SharedStage arena = stock_stage(name); arena->goal == game) {
            arenas.push_back(std::move(arena));
        }
    }
    return arenas;
}

/// The game's stock arena that follows `last`. After any other stage, or none, that is the first.
inline SharedStage arena_after(const SharedStage& last, Goal game) {
    const std::vector<SharedStage> arenas = stock_arenas_of(game);
    const std::size_t next = index_in(arenas, last ? last->name : "", &Stage::name) + 1;
    return arenas.at(next < arenas.size() ? next : 0);
}

} // namespace kw
