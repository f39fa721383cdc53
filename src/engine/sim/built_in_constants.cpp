#include "config.hpp"
#include "engine/sim/tuning.hpp"

namespace kw {

std::span<const Constant> built_in_constants() {
    return config::constants;
}

} // namespace kw
