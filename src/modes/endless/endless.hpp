#pragma once

#include "modes/mode.hpp"

namespace kw::endless {

ModeInfo info();

} // namespace kw::endless
