#pragma once

#include <optional>
#include <string_view>

namespace kw {

/// What a replay means by leaving this constant out, if it may. These became constants after their rules were
/// released, so older replays lack them, and the value is the one that was then in the code.
std::optional<double> implied_value(std::string_view key);

} // namespace kw
