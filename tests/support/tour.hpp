#pragma once

#include "support/game_driver.hpp"

namespace kw::test {

/// Visits every screen using only the device in hand, and calls `look(name)` on each.
void tour(GameDriver& driver, const std::function<void(const std::string&)>& look);

/// Which text of the HUD and the menu is clipped or overlaps. Empty if all is well.
std::string text_faults(const Frame& frame);

} // namespace kw::test
