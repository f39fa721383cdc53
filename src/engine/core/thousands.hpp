#pragma once

#include <fmt/format.h>

#include <cstdint>

namespace kw {

/// A number that is formatted for people, as 1,234,567, whatever the locale.
struct Thousands {
    std::int64_t number;
};

} // namespace kw

template <>
struct fmt::formatter<kw::Thousands> {
    static constexpr auto parse(format_parse_context& context) { return context.begin(); }

    template <class Context>
    auto format(kw::Thousands value, Context& context) const {
        const format_int digits{value.number};
        typename Context::iterator out = context.out();
        for (std::size_t i = 0; i < digits.size(); ++i) {
            const char digit = digits.data()[i];
            *out++ = digit;
            if (const std::size_t left = digits.size() - 1 - i; left > 0 && left % 3 == 0 && digit != '-') {
                *out++ = ',';
            }
        }
        return out;
    }
};
