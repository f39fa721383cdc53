// What a script needs to test the game in a browser, where all that it can see is a canvas.
#pragma once

#include "app/app.hpp"

namespace kw {

/// The page's name, its focus, and what can be pressed, with each place in CSS pixels.
std::string screen_json(const App& app);

/// The room's code, relay, phase, trouble and seats. With no room it is null.
std::string room_json(const Frontend& frontend);

/// As `kirkwood replay --ticks --screenshot`, but onto the surface. Gives the summary. Throws Mismatch.
std::string play_and_draw(const Replay& replay, int last_tick, Quality quality, const gl::Surface& surface);

} // namespace kw
