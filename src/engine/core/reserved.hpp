#pragma once

#include <vector>

namespace kw {

/// A vector whose copies have its capacity too. So a snapshot of a world has room for any later state of that
/// world, and copying into it allocates nothing.
template <class T>
struct Reserved : std::vector<T> {
    Reserved() = default;
    Reserved(const Reserved& other) : std::vector<T>() {
        this->reserve(other.capacity());
        *this = other;
    }
    Reserved(Reserved&&) noexcept = default;
    Reserved& operator=(const Reserved&) = default;
    Reserved& operator=(Reserved&&) noexcept = default;
    ~Reserved() = default;
};

} // namespace kw
