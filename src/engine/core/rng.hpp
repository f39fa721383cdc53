#pragma once

#include <cstdint>

namespace kw {

/// Scrambles 64 bits, one to one (the SplitMix64 finaliser).
constexpr std::uint64_t scramble(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31U);
}

/// SplitMix64, with ranges of its own: the standard distributions differ between libraries.
/// Never draw twice in one expression, since compilers differ in which draw comes first.
class Rng {
public:
    constexpr explicit Rng(std::uint64_t seed = 0) : state_(scramble(seed)) {}

    constexpr std::uint32_t next() {
        state_ += 0x9e3779b97f4a7c15U;
        return static_cast<std::uint32_t>(scramble(state_) >> 32U);
    }

    /// Both ends are included.
    constexpr int between(int least, int most) {
        const auto count = static_cast<std::uint32_t>(most - least + 1);
        return least + static_cast<int>((std::uint64_t{next()} * count) >> 32U);
    }

    constexpr bool coin() { return (next() & 1U) != 0; }

    /// The ends may come in either order.
    constexpr float uniform(float from, float to) {
        return from + (to - from) * (static_cast<float>(next() >> 8U) * 0x1p-24f);
    }

    constexpr float within(float reach) { return uniform(-reach, reach); }
    constexpr bool chance(float probability) { return uniform(0, 1) < probability; }
    constexpr std::uint64_t state() const { return state_; }

    bool operator==(const Rng&) const = default;

private:
    std::uint64_t state_;
};

} // namespace kw
