// The commands of a run, in far fewer bytes than a replay's tape takes. Codes that have been sent depend on
// every detail of this packing.
#pragma once

#include "engine/sim/command.hpp"
#include "game/replay/bytes.hpp"

#include <span>
#include <vector>

namespace kw {

/// Appends what is held in each tick. As in a script, presses follow from that.
void put_commands(std::string& out, std::span<const Commands> ticks);

/// Throws Failure if they make no sense, or are more than `most_ticks`.
std::vector<Commands> read_commands(ByteReader& bytes, int most_ticks);

} // namespace kw
