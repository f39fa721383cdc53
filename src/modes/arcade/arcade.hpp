#pragma once

#include "modes/mode.hpp"

namespace kw::arcade {

ModeInfo info();

} // namespace kw::arcade
