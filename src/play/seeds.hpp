#pragma once

#include <chrono>
#include <cstdint>

namespace kw {

/// Today in UTC, so that the whole world shares a day.
std::chrono::year_month_day today();

/// The date's own digits, such as 20261225: easy to recognise, and to type again.
std::uint64_t daily_seed(std::chrono::year_month_day date);

/// Below 2^53, which JSON and TOML readers hold exactly.
std::uint64_t random_seed();

} // namespace kw
