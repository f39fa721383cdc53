#pragma once

#include "engine/core/pool.hpp"

#include <cstdint>
#include <memory>
#include <vector>

namespace kw::test {

/// Changes one bit of each byte. The compiler's own `==` says which bytes are fields, and which are padding.
template <class State, class World>
class ByteChanger {
public:
    explicit ByteChanger(World& world)
        : world_(world), state_(world), bytes_(reinterpret_cast<unsigned char*>(&state_)),
          skipped_(sizeof(State)) {}

    /// Only its first item is changed, and only the low byte of its size, which comes first.
    template <class T, std::size_t Capacity>
    void limit(const Pool<T, Capacity>& pool, std::size_t items = 1) {
        skip(reinterpret_cast<const unsigned char*>(&pool) + 1, sizeof(std::size_t) - 1);
        skip(pool.begin() + items, (Capacity - items) * sizeof(T));
    }

    void skip(const void* from, std::size_t count) {
        std::fill_n(skipped_.begin() + (static_cast<const unsigned char*>(from) - bytes_), count, true);
    }

    /// How many changes the compiler noticed, and the offsets of those that the hash did not.
    std::pair<int, std::vector<std::size_t>> run() {
        const auto original = std::make_unique<State>(state_);
        const std::uint64_t hash = hash_of(world_);
        std::pair<int, std::vector<std::size_t>> result;
        for (std::size_t i = 0; i < skipped_.size(); ++i) {
            if (skipped_[i]) {
                continue;
            }
            bytes_[i] ^= 1U;
            if (state_ != *original) {
                ++result.first;
                if (hash_of(world_) == hash) {
                    result.second.push_back(i);
                }
            }
            bytes_[i] ^= 1U;
        }
        return result;
    }

private:
    World& world_;
    State& state_;
    unsigned char* bytes_;
    std::vector<bool> skipped_;
};

} // namespace kw::test
