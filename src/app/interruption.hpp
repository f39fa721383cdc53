// Ctrl+C or a kill runs no destructor, so temporary files are removed by a signal handler.
#pragma once

#include "game/store/files.hpp"

namespace kw {

/// `path` must stay where it is until `cancel_removal`. Only the main thread may call these.
void remove_if_interrupted(const Path& path);
void cancel_removal(const Path& path);

} // namespace kw
