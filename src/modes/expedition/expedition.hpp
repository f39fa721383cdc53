#pragma once

#include "modes/mode.hpp"

namespace kw::expedition {

ModeInfo info();

} // namespace kw::expedition
