// The options that say who plays: --players, --teams and --bot.
#pragma once

#include "app/options.hpp"

namespace kw {

/// Adds one SEAT=LEVEL to the seats. Throws Failure, saying what would be right.
void read_bot(std::string_view text, Seats& seats);

/// Gives the setup its players, teams and bots, once its mode, rules, stage and tuning are known. Throws
/// UsageError if the game cannot take them.
void choose_seats(Options& options);

} // namespace kw
