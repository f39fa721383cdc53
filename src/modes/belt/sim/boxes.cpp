// Highway compiles this file once for each kind of vector that the processor may have, and picks one when the
// program runs.
#include "modes/belt/sim/boxes.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <utility>

// Debian 12's Highway refuses a build for a processor this new unless its target is asked for.
#ifdef __AVX512VBMI2__
#define HWY_WANT_AVX3_DL
#endif

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "modes/belt/sim/boxes.cpp"
#include <hwy/foreach_target.h> // It must come before highway.h.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace kw::belt::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using Words = hn::CappedTag<std::int32_t, 8>;
using Bytes = hn::CappedTag<std::uint8_t, Boxes::most_lanes>;

/// Along one axis, for a vector of circles.
HWY_INLINE void fit_axis(hn::Vec<Words> place, hn::Vec<Words> travel, hn::Vec<Words> radius, int shift,
                         std::uint8_t* starts, std::uint8_t* lengths) {
    const hn::Rebind<std::uint8_t, Words> bytes;
    const auto least = hn::Sub(hn::Add(place, hn::Min(travel, hn::Zero(Words{}))), radius);
    const auto length = hn::Add(hn::Abs(travel), hn::Add(radius, radius));
    const auto start = hn::And(hn::ShiftRightSame(least, shift), hn::Set(Words{}, 255));
    // Both ends are rounded down, which can add one to the length.
    const auto coarse = hn::ShiftRightSame(hn::BitCast(hn::RebindToUnsigned<Words>{}, length), shift);
    const auto coarse_length = hn::Add(hn::BitCast(Words{}, coarse), hn::Set(Words{}, 1));
    hn::StoreU(hn::DemoteTo(bytes, start), bytes, starts);
    hn::StoreU(hn::DemoteTo(bytes, coarse_length), bytes, lengths);
}

void fit(Boxes& boxes, std::uint32_t first, std::span<const Circle> circles, int ticks) {
    // A vector holds one field of several circles, so the fields are first put in arrays of their own.
    using Field = std::array<std::int32_t, Boxes::block>;
    Field x{};
    Field y{};
    Field vx{};
    Field vy{};
    Field radius{};
    for (std::size_t i = 0; i < circles.size(); ++i) {
        x[i] = static_cast<std::int32_t>(circles[i].x);
        y[i] = static_cast<std::int32_t>(circles[i].y);
        vx[i] = circles[i].vx;
        vy[i] = circles[i].vy;
        radius[i] = circles[i].radius;
    }
    for (std::size_t i = 0; i < circles.size(); i += hn::Lanes(Words{})) {
        const auto load = [i](const Field& field) HWY_ATTR { return hn::LoadU(Words{}, &field[i]); };
        fit_axis(load(x), hn::Mul(load(vx), hn::Set(Words{}, ticks)), load(radius), boxes.shift,
                 &boxes.left[first + i], &boxes.width[first + i]);
        fit_axis(load(y), hn::Mul(load(vy), hn::Set(Words{}, ticks)), load(radius), boxes.shift,
                 &boxes.top[first + i], &boxes.height[first + i]);
    }
}

struct Axis {
    const std::uint8_t* starts;
    const std::uint8_t* lengths;
};

/// Zero in each lane whose box overlaps this one along an axis. They do if the way from that box's start to
/// this one's end is no longer than the two together.
HWY_INLINE hn::Vec<Bytes> gaps(Axis axis, std::uint32_t box, std::uint32_t first) {
    const auto length = hn::Set(Bytes{}, axis.lengths[box]);
    const auto end = hn::Add(hn::Set(Bytes{}, axis.starts[box]), length);
    return hn::SaturatedSub(hn::Sub(end, hn::LoadU(Bytes{}, axis.starts + first)),
                            hn::SaturatedAdd(length, hn::LoadU(Bytes{}, axis.lengths + first)));
}

/// A bit for each box from `first` on that overlaps this one.
HWY_INLINE std::uint32_t overlapping(Axis across, Axis down, std::uint32_t box, std::uint32_t first) {
    const auto gap = hn::Or(gaps(across, box, first), gaps(down, box, first));
    std::uint64_t bits = 0;
    static_assert(std::endian::native == std::endian::little);
    hn::StoreMaskBits(Bytes{}, hn::Eq(gap, hn::Zero(Bytes{})), reinterpret_cast<std::uint8_t*>(&bits));
    return static_cast<std::uint32_t>(bits);
}

void search(const Boxes& boxes, std::span<const BoxSearch> searches, std::vector<Pair>& found) {
    // Whether a search finds anything cannot be predicted. So each answer is written down with no branch, and
    // an empty one is then written over.
    struct Answer {
        std::uint32_t box;
        std::uint32_t first;
        std::uint32_t bits;
    };
    std::array<Answer, 64> answers{};
    std::size_t count = 0;
    const auto hand_over = [&] {
        for (auto [box, first, bits] : std::span{answers}.first(std::exchange(count, 0))) {
            for (; bits != 0; bits &= bits - 1) {
                found.push_back(Pair::of(box, first + static_cast<std::uint32_t>(std::countr_zero(bits))));
            }
        }
    };

    const Axis across{boxes.left.data(), boxes.width.data()};
    const Axis down{boxes.top.data(), boxes.height.data()};
    const auto lanes = static_cast<std::uint32_t>(hn::Lanes(Bytes{}));
    for (auto [box, first, end] : searches) {
        do {
            const auto wanted =
                static_cast<std::uint32_t>((std::uint64_t{1} << std::min(end - first, lanes)) - 1);
            const std::uint32_t bits = overlapping(across, down, box, first) & wanted;
            answers[count] = {box, first, bits};
            count += bits != 0 ? 1 : 0;
            if (count == answers.size()) {
                hand_over();
            }
            first += lanes;
        } while (first < end);
    }
    hand_over();
}

const char* vector_name() {
    return hwy::TargetName(HWY_TARGET);
}

} // namespace kw::belt::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kw::belt {

HWY_EXPORT(fit);
HWY_EXPORT(search);
HWY_EXPORT(vector_name);

void Boxes::set(std::uint32_t box, const Bounds& bounds) {
    const auto length = [this](std::int64_t least, std::int64_t most) {
        return static_cast<std::uint8_t>(std::min<std::int64_t>((most >> shift) - (least >> shift), 255));
    };
    left[box] = static_cast<std::uint8_t>(bounds.left >> shift);
    top[box] = static_cast<std::uint8_t>(bounds.top >> shift);
    width[box] = length(bounds.left, bounds.right);
    height[box] = length(bounds.top, bounds.bottom);
}

void fit_boxes(Boxes& boxes, std::uint32_t first, std::span<const Circle> circles, int ticks) {
    assert(circles.size() <= Boxes::block);
    HWY_DYNAMIC_DISPATCH(fit)(boxes, first, circles, ticks);
}

void find_overlaps(const Boxes& boxes, std::span<const BoxSearch> searches, std::vector<Pair>& found) {
    HWY_DYNAMIC_DISPATCH(search)(boxes, searches, found);
}

std::string_view vectors_in_use() {
    return HWY_DYNAMIC_DISPATCH(vector_name)();
}

} // namespace kw::belt
#endif
