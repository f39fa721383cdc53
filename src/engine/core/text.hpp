// Reading what people type. Nothing here depends on the locale.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace kw {

/// Lower case, for ASCII letters only.
std::string lowered(std::string_view text);
std::string uppered(std::string_view text);

std::string_view trimmed(std::string_view text);

/// The parts between any of the `separators`, without the empty ones.
std::vector<std::string_view> split(std::string_view text, std::string_view separators = " \t");

/// Takes the first line off `text`. It may end in LF, CRLF or CR.
std::string_view take_line(std::string_view& text);

/// The whole of `text` as a finite decimal number.
std::optional<double> parse_real(std::string_view text);

/// The whole of `text` as digits that fit 64 bits.
std::optional<std::uint64_t> parse_unsigned(std::string_view text, int base = 10);

/// For a message: sound UTF-8 on one line, cut short after about `longest` bytes.
std::string printable(std::string_view text, std::size_t longest = 200);

/// The same, in quotes, and shorter.
std::string quote(std::string_view text);

/// Such as 4:07 or 1:04:07.
std::string clock_words(int seconds);

/// The candidate that `typed` is probably a slip for.
std::optional<std::string_view> closest(std::string_view typed, std::span<const std::string_view> candidates);

/// Such as "1 day" and "3 days".
std::string count_words(int count, std::string_view noun);

} // namespace kw
