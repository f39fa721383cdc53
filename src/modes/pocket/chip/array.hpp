// Everything in this folder is freestanding: whole numbers only, no heap, and no library.
// scripts/build-cartridge makes it into a cartridge for a 32-bit RISC-V console.
#pragma once

namespace kw::pocket {

/// std::array is not freestanding in C++20.
template <class T, int Count>
struct Array {
    T items[static_cast<unsigned>(Count)]; // NOLINT(modernize-avoid-c-arrays)

    constexpr T& operator[](int index) { return items[index]; }
    constexpr const T& operator[](int index) const { return items[index]; }
    constexpr const T* begin() const { return items; }
    constexpr const T* end() const { return items + Count; }
};

/// The same place, from 0 to `period` - 1.
constexpr int wrapped(int value, int period) {
    return (value % period + period) % period;
}

} // namespace kw::pocket
