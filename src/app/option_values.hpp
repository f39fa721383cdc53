// The values that options take. Each throws Failure, saying what would be right.
#pragma once

#include "app/options.hpp"
#include "engine/draw/camera.hpp"
#include "engine/draw/look.hpp"
#include "game/store/files.hpp"

namespace kw {

int read_whole(std::string_view text, int least, int most);
double read_real(std::string_view text, double least, double most);
Size read_size(std::string_view text);
Quality read_quality(std::string_view text);
Path read_path(std::string_view text);
std::string read_language_code(std::string_view text);

/// For a message about an option, which is always in English: a count and its noun, such as "3 seats".
std::string count_words(std::size_t count, std::string_view noun);

/// The options that a command line and an address share, named without dashes. False if it is none of them.
bool read_setup_option(std::string_view name, std::string_view text, Options& options);

} // namespace kw
