// One sector of the hollowed asteroid: a grid of chunks, each a grid of tiles with at most one chamber.
#pragma once

#include "engine/core/hash.hpp"
#include "engine/core/pool.hpp"
#include "engine/core/vec.hpp"

#include <cstdint>

namespace kw::expedition {

/// A column and a row, of tiles or of chunks.
using Cell = glm::ivec2;

inline constexpr float tile_size = 32;
inline constexpr int chunks_across = 8;
inline constexpr Cell chunk_tiles{32, 26};
inline constexpr Cell sector_tiles = chunk_tiles * chunks_across;
inline constexpr std::array<Cell, 4> sides{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

inline Vec2 centre_of(Cell tile) {
    return (Vec2{tile} + 0.5f) * tile_size;
}

inline Cell tile_at(Vec2 point) {
    return Cell{glm::floor(point / tile_size)};
}

/// Which tiles are open. Everything else, inside the sector or beyond it, is solid rock.
class Tiles {
public:
    bool open(Cell tile) const {
        return inside(tile) && (open_[index(tile) / 64] >> index(tile) % 64 & 1U) != 0;
    }

    /// Open, as are its eight neighbours: anything that flies fits at its centre.
    bool roomy(Cell tile) const {
        for (int i = 0; i < 9; ++i) {
            if (!open(tile + Cell{i % 3 - 1, i / 3 - 1})) {
                return false;
            }
        }
        return true;
    }

    void set(Cell tile, bool is_open) {
        if (inside(tile)) {
            const std::uint64_t bit = std::uint64_t{1} << index(tile) % 64;
            std::uint64_t& word = open_[index(tile) / 64];
            word = is_open ? word | bit : word & ~bit;
        }
    }

    bool operator==(const Tiles&) const = default;

    friend void hash_into(Hasher& hasher, const Tiles& tiles) {
        for (const std::uint64_t word : tiles.open_) {
            hasher.add(word);
        }
    }

private:
    static bool inside(Cell tile) {
        return tile.x >= 0 && tile.y >= 0 && tile.x < sector_tiles.x && tile.y < sector_tiles.y;
    }
    static std::size_t index(Cell tile) {
        return static_cast<std::size_t>(tile.y) * sector_tiles.x + static_cast<std::size_t>(tile.x);
    }

    std::array<std::uint64_t, std::size_t{sector_tiles.x} * sector_tiles.y / 64> open_{};
};

enum class ChamberType : std::uint8_t { start, combat, cache, exit, core, shop, trial, last = trial };

/// What opens a sealed chamber. The three lessons are won as `clear` is.
enum class Aim : std::uint8_t { clear, hold_out, nests, boss, learn_gun, learn_dash, learn_parry };

/// A way of digging, with its own hazard. Without `Rules::places`, every sector is a cave.
enum class Terrain : std::uint8_t { cave, craters, galleries, ice, halls, deeps, rings, last = rings };

struct Chamber {
    Cell chunk{};
    ChamberType type = ChamberType::combat;
    bool on_main_path = false;
    std::size_t parent = 0; ///< The next chamber on the way back to the start. Its first door leads there.
    int boulders = 0;       ///< How many drift in it.
    Cell heart{};           ///< A tile near its middle, where its tunnels meet. There is always room here.
    Pool<Cell, 4> doors{};  ///< The middle tile of each tunnel, where it leaves the chunk.
    Aim aim = Aim::clear;

    Cell corner() const { return chunk * chunk_tiles; }
    bool holds(Cell tile, int inset = 0) const {
        return glm::clamp(tile - corner(), Cell{inset}, chunk_tiles - 1 - inset) == tile - corner();
    }
    bool seals_on_entry() const {
        return type == ChamberType::combat || type == ChamberType::core || aim == Aim::boss;
    }
    bool is_arena() const { return seals_on_entry() || type == ChamberType::trial; }

    bool operator==(const Chamber&) const = default;
};

struct Sector {
    std::uint64_t grain = 0; ///< Seeds the roughness of its walls.
    Tiles tiles{};
    Pool<Chamber, std::size_t{chunks_across} * chunks_across>
        chambers{}; ///< The main path in order, and then the rest.
    Terrain terrain = Terrain::cave;

    bool has_rough_walls() const {
        return terrain == Terrain::cave || terrain == Terrain::craters || terrain == Terrain::deeps;
    }
    bool operator==(const Sector&) const = default;
};

struct SectorPlan {
    int number = 1;
    int main_chambers = 5; ///< From the start to the far end, both included; at most 20.
    int side_chambers = 3; ///< There are fewer if there is no room.
    bool ends_in_core = false;
    Terrain terrain = Terrain::cave; ///< Any other also has a shop, a trial, and rooms with other aims.
    bool ends_in_boss = false;
};

/// A pure function of its arguments.
Sector generate_sector(std::uint64_t seed, const SectorPlan& plan);

} // namespace kw::expedition
