#include "modes/catalogue.hpp"

#include "core/error.hpp"
#include "core/text.hpp"
#include "modes/arcade/arcade.hpp"
#include "modes/belt/belt.hpp"
#include "modes/endless/endless.hpp"
#include "modes/expedition/expedition.hpp"
#include "modes/pocket/pocket.hpp"

#include <fmt/format.h>

namespace kw {

std::span<const ModeInfo> catalogue() {
    static const std::array modes{
        arcade::info(), endless::info(), pocket::info(), expedition::info(), belt::info(),
    };
    return modes;
}

const ModeInfo& find_mode(std::string_view name) {
    std::string names;
    for (const ModeInfo& mode : catalogue()) {
        if (mode.name == name) {
            return mode;
        }
        names += fmt::format("{}{}", names.empty() ? "" : ", ", mode.name);
    }
    throw Failure(fmt::format("unknown mode {}; this version has: {}", quote(name), names));
}

} // namespace kw
