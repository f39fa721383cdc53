// Adaptive binary arithmetic coding. A bit that was expected takes much less than a bit of room.
//
// Both coders have `code(odds, bit)`, which gives the bit that was coded. The decoder ignores the argument.
// So one function, written for either coder, both packs and unpacks.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>

namespace kw {

/// What has been learnt about one kind of bit.
struct BitOdds {
    std::int32_t of_one = 1 << 15; ///< The chance of a 1, in 65536ths.
    std::int32_t seen = 0;         ///< Count of bits so far. The first ones teach the most.

    void learn(bool bit) {
        constexpr std::int32_t longest_memory = 250;
        of_one = std::clamp(of_one + ((bit ? 65536 : 0) - of_one) * 2 / (2 * seen + 3), 32, 65536 - 32);
        seen = std::min(seen + 1, longest_memory);
    }
};

/// The numbers that the bits so far leave possible.
struct BitRange {
    std::uint32_t low = 0;
    std::uint32_t high = UINT32_MAX;

    /// The last number that stands for a 1.
    std::uint32_t split(const BitOdds& odds) const {
        const std::uint64_t share = std::uint64_t{high - low} * static_cast<std::uint64_t>(odds.of_one);
        return low + static_cast<std::uint32_t>(share >> 16U);
    }

    /// Calls `settled` with each leading byte that the two ends now agree on.
    template <class Settled>
    void narrow(BitOdds& odds, bool bit, Settled settled) {
        const std::uint32_t middle = split(odds);
        low = bit ? low : middle + 1;
        high = bit ? middle : high;
        odds.learn(bit);
        while (low >> 24U == high >> 24U) {
            settled(static_cast<char>(low >> 24U));
            low <<= 8U;
            high = (high << 8U) | 0xffU;
        }
    }
};

class BitEncoder {
public:
    bool code(BitOdds& odds, bool bit) {
        range_.narrow(odds, bit, [this](char byte) { bytes_ += byte; });
        return bit;
    }

    /// One more byte is enough to end within the range, since the decoder reads zeros after it.
    std::string finished() const { return bytes_ + static_cast<char>(range_.high >> 24U); }

private:
    BitRange range_;
    std::string bytes_;
};

/// Any bytes decode to something.
class BitDecoder {
public:
    explicit BitDecoder(std::string_view bytes) : rest_(bytes) {
        for (int i = 0; i < 4; ++i) {
            take_byte();
        }
    }

    bool code(BitOdds& odds, bool /*unknown*/) {
        const bool bit = value_ <= range_.split(odds);
        range_.narrow(odds, bit, [this](char /*byte*/) { take_byte(); });
        return bit;
    }

private:
    void take_byte() {
        value_ = (value_ << 8U) | (rest_.empty() ? 0U : static_cast<unsigned char>(rest_.front()));
        rest_.remove_prefix(rest_.empty() ? 0 : 1);
    }

    BitRange range_;
    std::uint32_t value_ = 0;
    std::string_view rest_;
};

} // namespace kw
