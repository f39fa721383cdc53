#include "modes/catalogue.hpp"

#include "engine/core/error.hpp"
#include "engine/core/text.hpp"

#include <fmt/format.h>

// One line for each mode, the default first. NAME::describe() is in modes/NAME/mode.cpp.
// clang-format off
#define KIRKWOOD_EACH_MODE(MODE) \
    MODE(arcade) \
    MODE(crossing) \
    MODE(endless) \
    MODE(pocket) \
    MODE(expedition) \
    MODE(belt)

#define KIRKWOOD_DECLARE(name) namespace kw::name { Mode describe(); }
#define KIRKWOOD_DESCRIBE(name) name::describe(),
// clang-format on

KIRKWOOD_EACH_MODE(KIRKWOOD_DECLARE)

namespace kw {
namespace {

struct Contents {
    std::span<const Mode> modes;
    std::span<const Constant> constants;
    Tuning tuning{constants};
};

Contents& contents() {
    static const std::array modes{KIRKWOOD_EACH_MODE(KIRKWOOD_DESCRIBE)};
    static Contents current{modes, built_in_constants()};
    return current;
}

} // namespace

std::span<const Mode> catalogue() {
    return contents().modes;
}

std::vector<const Mode*> billed_modes() {
    std::vector<const Mode*> modes;
    for (const Mode& mode : catalogue()) {
        modes.push_back(&mode);
    }
    std::ranges::stable_sort(modes, {},
                             [](const Mode* mode) { return mode->billing > 0 ? mode->billing : INT32_MAX; });
    return modes;
}

Tuning catalogue_tuning() {
    return contents().tuning;
}

ExtraMode::ExtraMode(const Mode& mode, std::span<const Constant> constants)
    : modes_before_(contents().modes), constants_before_(contents().constants) {
    modes_.assign(modes_before_.begin(), modes_before_.end());
    modes_.push_back(mode);
    constants_.assign(constants_before_.begin(), constants_before_.end());
    constants_.insert(constants_.end(), constants.begin(), constants.end());
    contents() = {modes_, constants_};
}

ExtraMode::~ExtraMode() {
    contents() = {modes_before_, constants_before_};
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
