// The PRG32 console, as a cartridge sees it: a table of functions, which each entry is given.
#pragma once

#include <cstdint>

namespace prg32 {

enum Button : std::uint32_t { left = 1, right = 2, up = 4, down = 8, a = 16, b = 32, start = 64 };

/// Places in the table.
enum Call : unsigned {
    milliseconds = 0,
    input = 1,
    note = 6,
    clear = 51,
    pixel = 55,
    submit_score = 117,
    get_score = 120,
    set_palette = 133,
    pixel_by_index = 135,
    clear_by_index = 137,
};

inline constexpr std::uint32_t audio_feature = 1;
inline constexpr int scores_kept = 5;

struct ScoreRecord {
    std::uint32_t names[12]; // NOLINT(modernize-avoid-c-arrays): there is no library here.
    std::uint32_t score;
};

struct Host {
    std::uint32_t magic;
    std::uint16_t major;
    std::uint16_t minor;
    std::uint16_t size;
    std::uint16_t count;
    std::uint32_t hash;
    std::uint32_t features;
    void* functions[139]; // NOLINT(modernize-avoid-c-arrays): the same. An older host has fewer.

    /// Every argument is a word.
    template <class... Words>
    std::uint32_t call(Call which, Words... words) const {
        return reinterpret_cast<std::uint32_t (*)(Words...)>(functions[which])(words...);
    }

    /// Before 1.6 that place in the table may be another call.
    bool plays_notes() const { return minor >= 6 && (features & audio_feature) != 0; }

    /// Such a host snaps any other colour to a palette of its own.
    bool draws_by_index() const { return count > clear_by_index; }
};

constexpr std::uint32_t rgb565(std::uint32_t rgb) {
    return (rgb >> 19U) << 11U | (rgb >> 10U & 63U) << 5U | (rgb >> 3U & 31U);
}

} // namespace prg32
