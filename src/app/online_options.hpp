// The options of online play: --relay, --host and --room.
#pragma once

#include "app/options.hpp"

namespace kw {

/// Reads a code or a link. A link may also name the relay, and say that whoever comes first is the host.
/// Throws Failure, saying what would be right.
void read_room(std::string_view text, Options& options);

/// Gives an online game the mode and the players that were left out. It comes before the other checks, and
/// after the stage has been chosen.
void choose_online_game(Options& options);

/// Throws UsageError for a game that cannot be played online. It comes after the other checks.
void check_online(const Options& options);

/// Whether the option, named with its dashes, says something that only a room's host can choose.
bool is_the_hosts_choice(const Options& options, std::string_view name);

} // namespace kw
