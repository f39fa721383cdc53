// Bytes as a code: one word of ASCII letters and digits, which no chat program takes for markup or for the
// end of a link.
//
//     3 letters    KW, and the version, which is 1
//     4 letters    The length of the whole code, in base 62: 0-9, A-Z, a-z
//     3 letters    The last three base-62 digits of the CRC-32 of those seven
//     The rest     The bytes, from each one's highest bit. The first 60 letters stand for six bits, and y and
//                  z for 11110 and 11111
//     1 letter     Z
//
// The layout of the first ten letters is the same in every version.
#pragma once

#include "engine/core/error.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace kw {

/// Text has a code, or should have one, and it cannot be opened.
struct BadCode : Failure {
    enum class Fault : std::uint8_t { foreign, cut_short, damaged, newer, oversized };

    /// Each fault has its own message, which `detail` follows.
    explicit BadCode(Fault cause, std::string_view detail = {});

    Fault fault;
};

std::string letters_of(std::string_view bytes);

/// The bytes of the first whole code in `text`, whatever is round it or between its letters. Nothing if there
/// is no sign of a code. Throws BadCode if there is, and none is whole.
std::optional<std::string> bytes_of_code_in(std::string_view text);

} // namespace kw
