// The pages that take all of a player's data out as one file, and bring such a file in.
#pragma once

#include "game/screens/menu_screen.hpp"
#include "game/session/importing.hpp"

namespace kw {

/// The way in from the options.
Item your_data_item(const Services& services);

/// Shows what `read` gives, and asks before it is merged. If that throws, it shows why.
Transition offer_import(const Services& services, const std::function<Import()>& read);

} // namespace kw
