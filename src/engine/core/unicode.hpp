// UTF-8, through utfcpp.
#pragma once

#include <string>
#include <string_view>

namespace kw {

inline constexpr char32_t replacement_character = 0xfffd;
inline constexpr std::string_view utf8_byte_order_mark = "\xef\xbb\xbf";

/// Takes the first character off UTF-8 `text`, which must not be empty. A bad byte gives U+FFFD.
char32_t take_character(std::string_view& text);

/// The count of characters in UTF-8 `text`.
std::size_t count_characters(std::string_view text);

/// `character` must be a Unicode scalar value.
void append_character(std::string& text, char32_t character);

/// A text file's bytes without their byte order mark, and converted to UTF-8 if the mark says UTF-16.
/// Throws Failure if it says so and they are not.
std::string decode_text(std::string bytes);

/// `text` with U+FFFD in place of each sequence that is not UTF-8.
std::string repaired_utf8(std::string_view text);

} // namespace kw
