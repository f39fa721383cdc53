#pragma once

#include "engine/core/enum_array.hpp"

#include <cstdint>
#include <string_view>

namespace kw {

/// A mode has these if it has the constant MODE.difficulty, which counts them from 1. So a replay carries it
/// like any other constant. All three are stock, and each has its own score tables.
enum class Difficulty : std::uint8_t { easy, normal, hard, last = hard };

inline constexpr EnumArray<Difficulty, std::string_view> difficulty_names{{"easy", "normal", "hard"}};

} // namespace kw
