// One sector of the hollowed asteroid: a grid of chunks, each a grid of tiles with at most one chamber.
#pragma once

#include "engine/core/pool.hpp"
#include "engine/core/vec.hpp"

#include <bitset>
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
    bool open(Cell tile) const { return inside(tile) && open_[index(tile)]; }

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
            open_[index(tile)] = is_open;
        }
    }

    bool operator==(const Tiles&) const = default;

private:
    static bool inside(Cell tile) {
        return tile.x >= 0 && tile.y >= 0 && tile.x < sector_tiles.x && tile.y < sector_tiles.y;
    }
    static std::size_t index(Cell tile) {
        return static_cast<std::size_t>(tile.y) * sector_tiles.x + static_cast<std::size_t>(tile.x);
    }

    std::bitset<std::size_t{sector_tiles.x} * sector_tiles.y> open_;
};

enum class ChamberType : std::uint8_t { start, combat, cache, exit, core, last = core };

struct Chamber {
    Cell chunk{};
    ChamberType type = ChamberType::combat;
    bool on_main_path = false;
    std::size_t parent = 0; ///< The next chamber on the way back to the start. Its first door leads there.
    int boulders = 0;       ///< How many drift in it.
    Cell heart{};           ///< A tile near its middle, where its tunnels meet. There is always room here.
    Pool<Cell, 4> doors{};  ///< The middle tile of each tunnel, where it leaves the chunk.

    Cell corner() const { return chunk * chunk_tiles; }
    bool holds(Cell tile, int inset = 0) const {
        return glm::clamp(tile - corner(), Cell{inset}, chunk_tiles - 1 - inset) == tile - corner();
    }
};

struct Sector {
    std::uint64_t grain = 0; ///< Seeds the roughness of its walls.
    Tiles tiles{};
    Pool<Chamber, std::size_t{chunks_across} * chunks_across>
        chambers{}; ///< The main path in order, and then the rest.
};

struct SectorPlan {
    int number = 1;
    int main_chambers = 5; ///< From the start to the far end, both included; at most 20.
    int side_chambers = 3; ///< There are fewer if there is no room.
    bool ends_in_core = false;
};

/// A pure function of its arguments.
Sector generate_sector(std::uint64_t seed, const SectorPlan& plan);

} // namespace kw::expedition
