#pragma once

#include "modes/mode.hpp"

namespace kw::belt {

ModeInfo info();

} // namespace kw::belt
