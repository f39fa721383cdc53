// A parcel as a code, and back.
//
// letters.hpp turns these bytes into the code. Numbers and names are written as in a replay.
//
//     4 bytes      The CRC-32 of the rest, lowest byte first
//     1 byte       1 if there is a proof part, plus 2 if there is a ghost part
//     Proof part   The place in the text from which the proof was cut, and its commands. A proof stays in the
//                  text unless it is written exactly as the game writes one
//     Ghost part   The player's name, and the commands
//     The rest     The text, as raw deflate with the dictionary in deflated.cpp. Unpacking stops at 256 KiB
//
// Commands are a count of ticks, a count of players, and the bytes of an adaptive arithmetic coder, whose
// model is packed_commands.cpp. The dictionary, the model and Script::text are part of version 1, and
// tests/fixtures/codes checks that they do not change.
#pragma once

#include "game/run/parcel.hpp"
#include "game/share/letters.hpp"

namespace kw {

/// Throws Failure if the ghost is longer than `longest_proof_ticks`.
std::string code_of(const Parcel& parcel);

/// The parcel whose code has these bytes. Throws BadCode, or else what `read_stage` does.
Parcel unpack_parcel(std::string_view bytes);

} // namespace kw
