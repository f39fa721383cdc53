#pragma once

#include "engine/audio/synth.hpp"

#include <string_view>

namespace kw {

/// The sounds in one TOML file. Throws Failure, naming `path` and the line, for a faulty one.
std::vector<Recipe> parse_recipes(std::string_view text, std::string_view path);

/// The sounds of every file in assets/sounds.
std::vector<Recipe> built_in_recipes();

} // namespace kw
