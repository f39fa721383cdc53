#pragma once

#include "engine/platform/sdl.hpp"

namespace kw {

void hold_off_screensaver(SDL_Window* window, bool hold);

} // namespace kw
