#pragma once

#include "engine/physics/body.hpp"
#include "engine/sim/tuning.hpp"

namespace kw {

/// Reads the constants whose keys start alike, in the units that a step uses.
struct Keys {
    const Tuning& tuning;
    std::string start; ///< Such as "expedition." or "expedition.gunner_".
    Space space;

    Keys of(std::string_view name) const { return {tuning, key(name) + '_', space}; }

    bool has(std::string_view name) const { return tuning.has(key(name)); }
    float real(std::string_view name) const { return tuning.real(key(name)); }
    int whole(std::string_view name) const { return tuning.whole(key(name)); }
    int ticks(std::string_view seconds) const { return space.ticks(real(seconds)); }
    float angle(std::string_view degrees) const { return radians(real(degrees)); }

    /// For a table, in which what a row has no use for has no constant.
    float real_or(std::string_view name, float usual) const { return has(name) ? real(name) : usual; }
    int whole_or(std::string_view name, int usual) const { return has(name) ? whole(name) : usual; }

    std::string key(std::string_view name) const { return start + std::string{name}; }
};

} // namespace kw
