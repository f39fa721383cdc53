// The swarm's two inner loops, in plain code and for AVX2. The program is built for any x86-64, and these
// few functions alone are compiled for more.
#pragma once

#include "modes/belt/sim/swarm.hpp"

#if defined(__x86_64__) && defined(__GNUC__)
#include <immintrin.h>
#define KIRKWOOD_WIDE [[gnu::target("avx2"), gnu::flatten]]
#endif
#include <bit>

namespace kw::belt {

inline constexpr Swarm::Index lanes = 8;

/// A little more than touching, which covers the rounding of floats.
inline constexpr float lane_margin = 1.01f;

/// Whether rock `b` may come within touching distance of `a` in so many ticks. It errs toward yes.
inline bool may_meet(const Circles& all, Swarm::Index a, Swarm::Index b, float ticks) {
    const Vec2 offset{static_cast<std::int32_t>(all.x[b] - all.x[a]),
                      static_cast<std::int32_t>(all.y[b] - all.y[a])};
    const Vec2 velocity{all.vx[b] - all.vx[a], all.vy[b] - all.vy[a]};
    const float nearest =
        std::min(std::max(-glm::dot(offset, velocity) / (length_squared(velocity) + 1e-6f), 0.0f), ticks);
    const float touch = static_cast<float>(all.radius[a] + all.radius[b]) * lane_margin;
    return length_squared(offset + velocity * nearest) <= touch * touch;
}

inline void add_each(std::uint32_t* places, const std::int32_t* moves, Swarm::Index count) {
    for (std::size_t i = 0; i < count; ++i) {
        places[i] += static_cast<std::uint32_t>(moves[i]);
    }
}

#ifdef KIRKWOOD_WIDE

inline bool has_wide_lanes() {
    return __builtin_cpu_supports("avx2");
}

/// `may_meet` for eight rocks from `first` on, as one bit each.
KIRKWOOD_WIDE inline unsigned may_meet_wide(const Circles& all, Swarm::Index a, Swarm::Index first,
                                            float ticks) {
    // The operators of GCC and Clang work on each lane.
    using Whole = std::uint32_t __attribute__((vector_size(32)));
    using Signed = std::int32_t __attribute__((vector_size(32)));
    using Real = float __attribute__((vector_size(32)));
    Whole x, y;            // NOLINT(readability-isolate-declaration)
    Signed vx, vy, radius; // NOLINT(readability-isolate-declaration)
    __builtin_memcpy(&x, &all.x[first], sizeof x);
    __builtin_memcpy(&y, &all.y[first], sizeof y);
    __builtin_memcpy(&vx, &all.vx[first], sizeof vx);
    __builtin_memcpy(&vy, &all.vy[first], sizeof vy);
    __builtin_memcpy(&radius, &all.radius[first], sizeof radius);
    const Real dx = __builtin_convertvector(__builtin_convertvector(x - all.x[a], Signed), Real);
    const Real dy = __builtin_convertvector(__builtin_convertvector(y - all.y[a], Signed), Real);
    const Real wx = __builtin_convertvector(vx - all.vx[a], Real);
    const Real wy = __builtin_convertvector(vy - all.vy[a], Real);
    const Real touch = __builtin_convertvector(radius + all.radius[a], Real) * lane_margin;
    Real nearest = -(dx * wx + dy * wy) / (wx * wx + wy * wy + 1e-6f);
    nearest = nearest > 0 ? nearest : Real{};
    nearest = nearest < ticks ? nearest : Real{} + ticks;
    const Real gap_x = dx + wx * nearest;
    const Real gap_y = dy + wy * nearest;
    return static_cast<unsigned>(
        _mm256_movemask_ps(_mm256_cmp_ps(gap_x * gap_x + gap_y * gap_y, touch * touch, _CMP_LE_OQ)));
}

/// Runs `work` with all that it calls compiled for AVX2.
template <class Work>
KIRKWOOD_WIDE void run_wide(Work work) {
    work();
}

#else

inline bool has_wide_lanes() {
    return false;
}

inline unsigned may_meet_wide(const Circles& all, Swarm::Index a, Swarm::Index first, float ticks) {
    unsigned bits = 0;
    for (Swarm::Index lane = 0; lane < lanes; ++lane) {
        bits |= (may_meet(all, a, first + lane, ticks) ? 1U : 0U) << lane;
    }
    return bits;
}

template <class Work>
void run_wide(Work work) {
    work();
}

#endif

} // namespace kw::belt
