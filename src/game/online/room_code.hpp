// A room's code: 8 of Crockford's base-32 letters, which is 40 bits.
#pragma once

#include <string>
#include <string_view>

namespace kw {

inline constexpr std::string_view room_code_letters = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
inline constexpr std::size_t room_code_length = 8;

std::string new_room_code();

/// The code as it was meant: in capitals, with no spaces or hyphens, 0 for O, and 1 for I and L. Throws
/// Failure, saying what is wrong with it.
std::string read_room_code(std::string_view typed);

/// In two halves, to be read out: "7K2M-Q9XD".
std::string spaced_room_code(std::string_view code);

} // namespace kw
