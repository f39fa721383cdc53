// The parts of the results page that only show a run.
#pragma once

#include "game/run/run.hpp"
#include "game/ui/layout.hpp"

namespace kw {

/// The name of each player of a run. An empty one gives way to the player's number.
using SeatNames = std::array<std::string, max_players>;

/// A person's name, or such as "Player 2".
std::string player_name(std::size_t player, const SeatNames& names);

/// The score against time, with a cross for each lost ship.
/// With no `area`, it takes the next strip.
void plot_score(const Run& run, Layout& layout, std::optional<Rect> area = {});

/// Each player's ship as the run left it, and beside them the route.
void show_ships_and_route(const Run& run, const RouteMap& route, const Rect& area, Page& page);

/// The mode's own figures, or the usual ones, and those of each player.
void show_run_figures(const Run& run, const Results& results, const SeatNames& names, Layout& layout);

/// The names of the upgrades, in a mode that has them.
void list_build(const Run& run, const SeatNames& names, Layout& layout);

/// A row of values, each over its title.
void show_figures(std::span<const Results::Figure> figures, Layout& layout);

/// Such as "Fork x2".
std::string title_with_count(const BuildPart& part);

} // namespace kw
