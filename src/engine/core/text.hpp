// Cutting text up, and changing its case. Nothing here depends on the locale. Whatever reads typed text also
// parses numbers and reports typos, so this header brings those two along.
#pragma once

#include "engine/core/number_text.hpp"
#include "engine/core/typos.hpp"

#include <vector>

namespace kw {

/// These are for keys and names, and change ASCII letters only. Text for players has `capitals`.
std::string lowered(std::string_view text);
std::string uppered(std::string_view text);

std::string_view trimmed(std::string_view text);

/// The parts between any of the `separators`, without the empty ones.
std::vector<std::string_view> split(std::string_view text, std::string_view separators = " \t");

/// Takes the first line off `text`. It may end in LF, CRLF or CR.
std::string_view take_line(std::string_view& text);

/// `text` with each line, the last too, ending in `ending`.
std::string with_line_ending(std::string_view text, std::string_view ending);

} // namespace kw
