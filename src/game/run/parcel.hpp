#pragma once

#include "modes/stage/stage.hpp"

namespace kw {

/// What one player sends another, as a code, a link or a QR code: a stage, and perhaps a run on it to beat.
struct Parcel {
    SharedStage stage{};
    std::optional<Script> ghost{}; ///< The commands of the run. Its result is known only by playing them.
    std::string ghost_name{};      ///< The name of the player who flew it. It may be empty.
};

} // namespace kw
