#include "play/seeds.hpp"

#include <random>

namespace kw {

std::chrono::year_month_day today() {
    return std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now());
}

std::uint64_t daily_seed(std::chrono::year_month_day date) {
    return static_cast<std::uint64_t>(int{date.year()}) * 10000 +
           std::uint64_t{unsigned{date.month()}} * 100 + unsigned{date.day()};
}

std::uint64_t random_seed() {
    std::random_device device;
    const std::uint64_t high = device();
    return ((high << 32U) | device()) >> 11U;
}

} // namespace kw
