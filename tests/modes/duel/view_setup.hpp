#pragma once

#include "modes/catalogue.hpp"
#include "modes/stage/stock.hpp"
#include "support/stock.hpp"

namespace kw::test {

/// A match in a stock arena, to watch or listen to.
inline Setup watched_duel(std::string_view arena, std::size_t players,
                          std::initializer_list<std::string_view> overrides = {}) {
    Setup setup{.mode = &find_mode("duel"), .seed = 1, .players = players, .tuning = stock_tuning(overrides)};
    setup.choose(stock_stage(arena));
    return setup;
}

} // namespace kw::test
