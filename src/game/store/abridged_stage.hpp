#pragma once

#include "modes/stage/stage.hpp"

namespace kw {

/// The same stage without its proof and its comments, for a shorter link.
SharedStage abridged(const Stage& stage);

} // namespace kw
