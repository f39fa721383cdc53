#pragma once

#include "engine/core/text.hpp"

#include <cstdlib>

namespace kw::test {

/// How much of something a test tagged [soak] does. KIRKWOOD_SOAK_DIVISOR shortens them all, for slow builds.
inline int soak_length(int full) {
    const char* const divisor = std::getenv("KIRKWOOD_SOAK_DIVISOR");
    return full / static_cast<int>(parse_unsigned(divisor == nullptr ? "1" : divisor).value());
}

} // namespace kw::test
