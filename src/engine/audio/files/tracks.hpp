#pragma once

#include "engine/audio/files/instruments.hpp"

#include <span>

namespace kw {

/// Reads one track of assets/music, whose drums will point into `sounds`. Throws Failure, naming `path` and
/// the line, for a faulty one.
Track parse_track(std::string_view text, std::string_view path, const Instruments& instruments,
                  std::span<const Sound> sounds);

} // namespace kw
