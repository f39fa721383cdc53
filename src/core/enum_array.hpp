#pragma once

#include <array>
#include <cstddef>

namespace kw {

/// One value for each member of an enum that counts from 0 and names its final member `last`.
template <class Enum, class T>
struct EnumArray {
    static constexpr std::size_t size = static_cast<std::size_t>(Enum::last) + 1;

    std::array<T, size> values{};

    constexpr T& operator[](Enum key) { return values[static_cast<std::size_t>(key)]; }
    constexpr const T& operator[](Enum key) const { return values[static_cast<std::size_t>(key)]; }
    bool operator==(const EnumArray&) const = default;
};

/// Every member of such an enum, in order.
template <class Enum>
constexpr auto every() {
    std::array<Enum, EnumArray<Enum, Enum>::size> members{};
    for (std::size_t i = 0; i < members.size(); ++i) {
        members[i] = static_cast<Enum>(i);
    }
    return members;
}

} // namespace kw
