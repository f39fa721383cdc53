// Numbers from text and to text. Nothing here depends on the locale.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace kw {

/// The whole of `text` as a finite decimal number.
std::optional<double> parse_real(std::string_view text);

/// The whole of `text` as digits that fit 64 bits.
std::optional<std::uint64_t> parse_unsigned(std::string_view text, int base = 10);

/// A duration, such as 4:07 or 1:04:07.
std::string clock_words(int seconds);

} // namespace kw
