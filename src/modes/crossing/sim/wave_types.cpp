// What it takes to read regions and their waves, beyond the fields that their types declare.
// All text here stays English: it is for those who edit records.
#include "modes/crossing/sim/wave_types.hpp"

#include <fmt/format.h>

namespace kw::crossing {
namespace {

/// Once regions have steps, every region needs one, and every step to Jupiter needs a region.
void check_steps(const RecordReader& reader, std::span<const Region> regions) {
    if (std::ranges::all_of(regions, [](const Region& region) { return region.step == 0; })) {
        return;
    }
    for (std::size_t i = 0; i < regions.size(); ++i) {
        reader.check(regions[i].step > 0, "region", i,
                     "a region needs its place on the route, such as step = 2; the map offers it there");
    }
    for (int step = 1; step <= route_steps; ++step) {
        reader.check(std::ranges::count(regions, step, &Region::step) > 0, "region", 0,
                     fmt::format("the route needs a region with step = {}", step));
    }
}

} // namespace

void Region::take_waves(int index, std::span<const WaveType> all) {
    for (const WaveType& wave : all) {
        std::vector<WaveType>& drawn_from = waves.at(static_cast<std::size_t>(wave.place - 1));
        // A wave that is not released yet takes its place for itself, so that its maker sees it at once.
        if (wave.region == index && !wave.released && !drawn_from.empty() && drawn_from.back().released) {
            drawn_from.clear();
        }
        if (wave.region == index) {
            drawn_from.push_back(wave);
        }
    }
}

std::vector<Region> read_regions(const RecordReader& reader,
                                 const RecordList<EnemyKind, EnemyType>& enemies) {
    std::vector<Region> regions = reader.all<Region>("region", 1, most_regions);
    const std::vector<WaveType> waves = reader.all<WaveType>("wave", 0, 1000);
    for (std::size_t i = 0; i < regions.size(); ++i) {
        regions[i].take_waves(static_cast<int>(i), waves);
        reader.check(enemies[regions[i].boss].boss, "region", i,
                     "a region's boss must be an enemy with boss = true");
        reader.check(regions[i].step > route_steps ||
                         std::ranges::none_of(regions[i].waves, &std::vector<WaveType>::empty),
                     "region", i, "a region needs a wave for each of the places 1, 2 and 3");
    }
    check_steps(reader, regions);
    reader.all<Record>("campaign");
    return regions;
}

} // namespace kw::crossing
