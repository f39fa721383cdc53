#pragma once

#include "engine/core/enum_array.hpp"

#include <cstdint>

namespace kw {

enum class Medal : std::uint8_t { none, bronze, silver, gold, last = gold };

inline constexpr EnumArray<Medal, std::string_view> medal_names{{"none", "bronze", "silver", "gold"}};

} // namespace kw
