#pragma once

#include <string>
#include <string_view>

namespace kw {

inline constexpr char32_t replacement_character = 0xfffd;

/// Takes the first character off UTF-8 `text`, which must not be empty. A bad byte gives U+FFFD.
char32_t take_character(std::string_view& text);

void append_character(std::string& text, char32_t character);

/// A text file's bytes as UTF-8, whether an editor saved it with a byte order mark or as UTF-16.
std::string decode_text(std::string bytes);

} // namespace kw
