#pragma once

#include "engine/audio/track.hpp"

#include <map>

namespace kw {

using Instruments = std::map<std::string, Instrument>;

/// Reads assets/music/instruments.toml. Throws Failure, naming `path` and the line, for a faulty one.
Instruments parse_instruments(std::string_view text, std::string_view path);

} // namespace kw
