#pragma once

#include "app/app.hpp"
#include "app/reports.hpp"

namespace kw {

/// The main loop on a desktop. It ends when the player quits, or at --quit-after.
FrameCount run_desktop_loop(App& app, const Options& options);

} // namespace kw
