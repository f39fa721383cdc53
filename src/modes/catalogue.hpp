#pragma once

#include "engine/sim/records.hpp"
#include "modes/mode.hpp"

namespace kw {

/// Every mode, the default first.
std::span<const Mode> catalogue();

/// Every mode as the menus list them: the lead modes, and then the classics.
std::vector<const Mode*> modes_in_menu_order();

/// The constants and records that are built into the program, with no overrides.
const Tuning& catalogue_tuning();

/// How to load a mode's records. RecordedMode explains the other two.
RecordedMode recorded_mode(const Mode& mode, bool may_be_older, const Tuning* released = nullptr);

/// The files of the built-in records.
Sources built_in_records();

/// config.hpp's constants with other records. Throws Failure, with the file and the line, if one is wrong.
Tuning tuning_with_records(const Sources& files);

/// config.hpp's constants with the records as they were last released, whatever has been edited in assets/
/// since.
const Tuning& released_tuning();

/// Throws Failure, listing the modes, if there is none of this name.
const Mode& find_mode(std::string_view name);

/// For tests that bring a mode of their own. `modes` must outlive all that is made from the catalogue
/// meanwhile.
void replace_catalogue(std::span<const Mode> modes, Tuning tuning);

} // namespace kw
