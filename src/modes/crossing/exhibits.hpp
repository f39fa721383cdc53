#pragma once

#include "modes/crossing/sim/rules.hpp"
#include "modes/mode.hpp"

namespace kw::crossing {

/// The outlines of a boss's limbs at rest, in the boss's own frame.
Pool<Outline, most_limbs> limbs_at_rest(const Content& content, const EnemyType& boss);

/// The enemies and then the bosses, each in the order of the route, for the help page.
std::vector<Exhibit> exhibits(const Tuning& tuning);

} // namespace kw::crossing
