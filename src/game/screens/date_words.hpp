// Dates and times as the language in use writes them.
#pragma once

#include "game/run/seeds.hpp"

namespace kw {

/// In English, such as "2030-07-04".
std::string date_words(std::chrono::year_month_day date);

/// In English, such as "2030-07-04 21:05".
std::string date_words(const LocalTime& time);

} // namespace kw
