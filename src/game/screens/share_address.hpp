#pragma once

#include "game/screens/menu_screen.hpp"

namespace kw {

/// What a page that takes an address says, and does with it.
struct AddressForm {
    std::string title;
    std::string words;
    std::string so_far;
    std::function<Transition(std::string_view typed)> take; ///< Throws Failure, saying what is wrong with it.
};

/// The address is typed or pasted.
std::unique_ptr<Screen> address_screen(const Services& services, AddressForm form);

/// The row that opens that page for the setting `page_address`.
Item page_address_item(const Services& services);

} // namespace kw
