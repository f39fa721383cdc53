// The .kwr file. docs/replays.md gives its layout byte by byte.
#pragma once

#include "engine/core/error.hpp"
#include "game/replay/replay.hpp"

namespace kw {

/// The latest format, which carries a stage. A run with none is written in format 1, which every release
/// opens.
inline constexpr int replay_version = 2;

/// The file is sound, but needs a later Kirkwood.
struct NewerReplay : Failure {
    using Failure::Failure;
};

/// A finished replay, packed. Throws Failure if it is over the size that a reader accepts.
std::string encode_replay(const Replay& replay);

/// Throws Failure, saying why, for anything but a whole, sound replay. It simulates nothing.
Replay decode_replay(std::string_view bytes);

/// A journal is a replay written a part at a time while the run goes on, and never ended.
class JournalEncoder {
public:
    JournalEncoder() { payload_.reserve(16384); }

    /// Appends the start of the file, and all of the run so far.
    void begin(const Replay& replay, std::string& out);

    /// Appends what has been played since the last call. It allocates nothing.
    void extend(const Replay& replay, std::string& out);

private:
    std::uint32_t checksum_ = 0;
    std::size_t tape_written_ = 0;
    std::size_t hashes_written_ = 0;
    std::string payload_;
};

/// The run up to the journal's last whole part. Throws Failure if not even the first is whole.
Replay decode_journal(std::string_view bytes);

} // namespace kw
