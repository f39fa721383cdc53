// Ctrl+C or a kill runs no destructor, so temporary files are removed by a signal handler.
#pragma once

#include "game/store/files.hpp"

namespace kw {

/// `path` must stay where it is until `cancel_removal`. Only the main thread may call these.
void remove_if_interrupted(const Path& path);
void cancel_removal(const Path& path);

/// While it lives, Ctrl+C or a kill is only noted, so that the program can first save what it has.
class HeldInterruption {
public:
    HeldInterruption();
    HeldInterruption(HeldInterruption&&) = delete;
    ~HeldInterruption();

    static bool has_come();

    /// Ends the program by the signal that has come, if one has.
    static void obey();
};

} // namespace kw
