#include "modes/catalogue.hpp"

#include "engine/core/error.hpp"
#include "engine/core/text.hpp"

#include <fmt/format.h>

// One line for each mode, the default first. NAME::describe() is in modes/NAME/mode.cpp.
// clang-format off
#define KIRKWOOD_EACH_MODE(MODE) \
    MODE(arcade) \
    MODE(endless) \
    MODE(pocket) \
    MODE(expedition) \
    MODE(belt)

#define KIRKWOOD_DECLARE(name) namespace kw::name { Mode describe(); }
#define KIRKWOOD_DESCRIBE(name) name::describe(),
// clang-format on

KIRKWOOD_EACH_MODE(KIRKWOOD_DECLARE)

namespace kw {

std::span<const Mode> catalogue() {
    static const std::array modes{KIRKWOOD_EACH_MODE(KIRKWOOD_DESCRIBE)};
    return modes;
}

const Mode& find_mode(std::string_view name) {
    std::string names;
    for (const Mode& mode : catalogue()) {
        if (mode.name == name) {
            return mode;
        }
        names += fmt::format("{}{}", names.empty() ? "" : ", ", mode.name);
    }
    throw Failure(fmt::format("unknown mode {}; this version has: {}", quote(name), names));
}

} // namespace kw
