// A parcel as a code, and back. docs/stage-codes.md has the format.
#pragma once

#include "game/run/parcel.hpp"
#include "game/share/letters.hpp"

namespace kw {

inline constexpr int longest_ghost_ticks = longest_proof_seconds * stage_ticks_per_second;

/// Throws Failure if the ghost is longer than `longest_ghost_ticks`.
std::string code_of(const Parcel& parcel);

/// The parcel whose code has these bytes. Throws BadCode, or else what `read_stage` does.
Parcel unpack_parcel(std::string_view bytes);

} // namespace kw
