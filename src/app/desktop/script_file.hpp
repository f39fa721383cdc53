#pragma once

#include "app/options.hpp"
#include "engine/sim/script.hpp"

namespace kw {

/// The script that --input names, or else an empty one.
Script load_script(const Options& options, const Script::Limits& limits);

} // namespace kw
