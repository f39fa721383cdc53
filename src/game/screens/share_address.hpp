#pragma once

#include "game/screens/menu_screen.hpp"

namespace kw {

/// The row that opens the page on which the setting `page_address` is typed or pasted.
Item page_address_item(const Services& services);

} // namespace kw
