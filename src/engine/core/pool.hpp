#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <concepts>
#include <cstddef>
#include <initializer_list>

namespace kw {

/// Up to `Capacity` values in place, in the order they were added. It never allocates, so a struct of
/// pools is copied with `=`. Adding moves nothing, so references stay good until the next removal.
template <class T, std::size_t Capacity>
class Pool {
public:
    static constexpr std::size_t capacity = Capacity;

    constexpr Pool() = default;
    constexpr Pool(std::initializer_list<T> items) {
        for (const T& item : items) {
            add(item);
        }
    }

    /// A full pool keeps what it has and refuses the newcomer.
    constexpr bool add(const T& item) {
        if (full()) {
            return false;
        }
        items_[size_++] = item;
        return true;
    }

    template <class Predicate>
    constexpr void remove_if(Predicate is_gone) {
        size_ = static_cast<std::size_t>(std::remove_if(begin(), end(), is_gone) - begin());
    }

    constexpr void clear() { size_ = 0; }

    constexpr std::size_t size() const { return size_; }
    constexpr bool empty() const { return size_ == 0; }
    constexpr bool full() const { return size_ == Capacity; }

    constexpr T& operator[](std::size_t index) {
        assert(index < size_);
        return items_[index];
    }
    constexpr const T& operator[](std::size_t index) const {
        assert(index < size_);
        return items_[index];
    }

    constexpr T* begin() { return items_.data(); }
    constexpr T* end() { return items_.data() + size_; }
    constexpr const T* begin() const { return items_.data(); }
    constexpr const T* end() const { return items_.data() + size_; }

    constexpr bool operator==(const Pool& other) const requires std::equality_comparable<T> {
        return std::equal(begin(), end(), other.begin(), other.end());
    }

private:
    std::size_t size_ = 0;
    std::array<T, Capacity> items_{};
};

} // namespace kw
