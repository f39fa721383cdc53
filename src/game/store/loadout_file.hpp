// A Loadout as the keys `ships` and `danger` of a table, in the settings or in a score.
// All text here stays English, since it quotes a file's keys and syntax for someone who is editing it.
#pragma once

#include "game/run/loadout.hpp"
#include "game/store/table_reader.hpp"

namespace kw {

inline Loadout read_loadout(TableReader& in) {
    Loadout loadout{.danger = static_cast<int>(in.whole("danger", 0, INT32_MAX).value_or(0))};
    for (const toml::node& node : in.list("ships", "a list of ships")) {
        loadout.ships.push_back(TableReader::word_in(node));
    }
    return loadout;
}

inline toml::table loadout_table(const Loadout& loadout) {
    toml::array ships;
    ships.insert(ships.end(), loadout.ships.begin(), loadout.ships.end());
    return toml::table{{"ships", ships}, {"danger", loadout.danger}};
}

} // namespace kw
