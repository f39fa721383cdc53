#pragma once

#include "modes/mode.hpp"

namespace kw {

/// Every mode, the default first.
std::span<const Mode> catalogue();

/// Throws Failure, listing the modes, if there is none of this name.
const Mode& find_mode(std::string_view name);

} // namespace kw
