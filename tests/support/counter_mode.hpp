// A mode for tests only, with two versions of its rules. The score goes up by `step` in each tick, and by a
// roll of a die while fire is held. Version 2 changed `step` from 1 to 5, and added a bonus for each second.
#pragma once

#include "modes/catalogue.hpp"

namespace kw::counter {

/// Puts it in the catalogue, as the release that had this many versions did.
ExtraMode as_released_with(int versions);

} // namespace kw::counter
