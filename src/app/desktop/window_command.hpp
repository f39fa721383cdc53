#pragma once

#include "app/options.hpp"
#include "game/session/sessions.hpp"

namespace kw {

/// What `play` and a watched `replay` share: opens the window, and writes the outputs when it closes.
void play_in_window(const Options& options, const Launch& launch, Executor& executor);

} // namespace kw
