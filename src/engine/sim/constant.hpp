// The vocabulary of config.hpp.
#pragma once

#include <cstdint>
#include <string_view>

namespace kw {

/// One row of the tuning table.
struct Constant {
    enum class Kind : std::uint8_t { real, whole, colour };

    std::string_view key;
    Kind kind;
    double value;
    double least;
    double most;
    std::string_view unit;
    std::string_view meaning;

    constexpr bool allows(double candidate) const {
        return candidate >= least && candidate <= most &&
               (kind == Kind::real || candidate == static_cast<double>(static_cast<std::int64_t>(candidate)));
    }
};

namespace config {

/// Not constexpr, so the compiler stops at the row that reaches it, and prints that row and this name.
inline void this_value_is_not_allowed_by_its_range() {}

constexpr Constant checked(const Constant& constant) {
    if (!constant.allows(constant.value)) {
        this_value_is_not_allowed_by_its_range();
    }
    return constant;
}

constexpr Constant real(std::string_view key, double value, double least, double most, std::string_view unit,
                        std::string_view meaning) {
    return checked({key, Constant::Kind::real, value, least, most, unit, meaning});
}

constexpr Constant whole(std::string_view key, double value, double least, double most, std::string_view unit,
                         std::string_view meaning) {
    return checked({key, Constant::Kind::whole, value, least, most, unit, meaning});
}

constexpr Constant colour(std::string_view key, double rgb, std::string_view meaning) {
    return checked({key, Constant::Kind::colour, rgb, 0, 0xffffff, "RGB", meaning});
}

} // namespace config
} // namespace kw
