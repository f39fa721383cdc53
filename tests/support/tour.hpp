#pragma once

#include "support/game_driver.hpp"

namespace kw::test {

/// Visits every screen using only the device in hand, and calls `look(name)` on each.
void tour(GameDriver& driver, const std::function<void(const std::string&)>& look);

} // namespace kw::test
