// The values that options take. Each throws Failure, saying what would be right.
#pragma once

#include "app/options.hpp"
#include "engine/draw/camera.hpp"
#include "engine/draw/look.hpp"
#include "engine/sim/difficulty.hpp"
#include "game/store/files.hpp"

namespace kw {

int read_whole(std::string_view text, int least, int most);
double read_real(std::string_view text, double least, double most);
std::uint64_t read_seed(std::string_view text);
int read_rules_version(std::string_view text);
Size read_size(std::string_view text);
Quality read_quality(std::string_view text);
Difficulty read_difficulty(std::string_view text);
Path read_path(std::string_view text);

/// The options that a command line and an address share, named without dashes. False if it is none of them.
bool read_setup_option(std::string_view name, std::string_view text, Options& options);

} // namespace kw
