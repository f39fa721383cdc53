#pragma once

#include <fmt/format.h>

#include <array>
#include <string_view>

namespace kw {

/// Formatted text that lives on the stack, since a frame must not allocate. Too long a text is cut, between
/// two letters.
class Label {
public:
    static constexpr std::size_t capacity = 400; ///< In bytes, of which a Cyrillic letter takes two.

    Label() = default;

    template <class... Args>
    explicit Label(fmt::format_string<Args...> format, Args&&... args) {
        // fmt 9 has only the conversion, which fmt 12 deprecates.
        if constexpr (requires { format.get(); }) {
            fill(format.get(), fmt::make_format_args(args...));
        } else {
            fill(format, fmt::make_format_args(args...));
        }
    }

    void append(std::string_view text);

    operator std::string_view() const { return {letters_.data(), size_}; }

private:
    void fill(fmt::string_view format, fmt::format_args args);

    std::array<char, capacity> letters_{};
    std::size_t size_ = 0;
    bool is_cut_ = false;
};

/// `text` in capitals, in the Latin and Cyrillic alphabets.
Label capitals(std::string_view text);
Label first_capital(std::string_view text);

} // namespace kw

template <>
struct fmt::formatter<kw::Label> : fmt::formatter<fmt::string_view> {
    template <class Context>
    auto format(const kw::Label& label, Context& context) const {
        return fmt::formatter<fmt::string_view>::format(std::string_view{label}, context);
    }
};
