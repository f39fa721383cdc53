// A stage's text, compressed by zlib with a dictionary of the format's own words.
#pragma once

#include "modes/stage/stage.hpp"

namespace kw {

/// The reader gives the last line of the largest file its end.
inline constexpr std::size_t longest_stage_text = largest_stage_bytes + 1;

std::string deflated_stage(std::string_view text);

/// Throws BadCode if the bytes are damaged, or as soon as they give more than a stage may hold.
std::string inflated_stage(std::string_view bytes);

} // namespace kw
