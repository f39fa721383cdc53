#pragma once

#include "modes/mode.hpp"

namespace kw::pocket {

ModeInfo info();

} // namespace kw::pocket
