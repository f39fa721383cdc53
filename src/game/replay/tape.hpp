// The commands of a run, packed: one record for each stretch of ticks in which nothing changes.
#pragma once

#include "engine/sim/command.hpp"
#include "game/replay/bytes.hpp"

namespace kw {

void put_command(std::string& tape, const Command& command);

/// Throws Failure at one that no device could give.
Command read_command(ByteReader& bytes);

class TapeWriter {
public:
    explicit TapeWriter(std::size_t players) : players_(players) {}

    void add(const Commands& commands, std::string& tape);

    /// Writes the record in progress, so that the tape holds every tick so far.
    void flush(std::string& tape);

private:
    std::size_t players_;
    Commands first_{}; ///< The commands of the first tick of the record in progress.
    std::uint64_t count_ = 0;
};

/// A place on a tape. It is a plain value, so a copy is a bookmark.
class TapeReader {
public:
    TapeReader(std::string_view tape, std::size_t players) : bytes_{tape}, players_(players) {}

    /// Throws Failure past the end, or at a record that makes no sense.
    Commands next();

    /// Checks every record that is left, and gives the ticks that they hold.
    std::uint64_t skip_to_end();

    /// Whether any record that has been read has auto-fire.
    bool has_met_autofire() const { return met_autofire_; }

private:
    void read_record();

    ByteReader bytes_;
    std::size_t players_;
    Commands commands_{};
    std::uint64_t left_ = 0;
    bool met_autofire_ = false;
};

} // namespace kw
