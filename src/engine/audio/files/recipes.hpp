#pragma once

#include "engine/audio/synth.hpp"

#include <string_view>

namespace kw {

/// The sounds in one file of assets/sounds. Throws Failure, naming `path` and the line, for a faulty one.
std::vector<Recipe> parse_recipes(std::string_view text, std::string_view path);

} // namespace kw
