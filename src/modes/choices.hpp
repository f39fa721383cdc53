// The records that the front end offers a choice of, in any mode that has them.
#pragma once

#include "engine/sim/record.hpp"

#include <string>

namespace kw {

/// A [twist.NAME] record: what sets one day's game apart. A replay holds only its number.
struct Twist : Record {
    using Record::Record;

    std::string_view title = words("title");
    std::string_view text = words("words");
    Changes values = changes("changes");
};

/// The fields of a [ship.NAME] record that the menus show.
struct ShipChoice : Record {
    using Record::Record;

    std::string_view title = words("title");
    std::string_view text = words("words");
    std::string_view feat = words("feat", ""); ///< The feat that earns the ship. With none, everyone has it.
};

/// One level of danger, as the menus show it.
struct DangerLevel {
    std::string_view name;
    std::string_view title;
    std::string words;  ///< The rule that it adds to those of the levels below, already translated.
    float score_factor; ///< What every score is multiplied by at this level.
};

/// From Monday's to Sunday's. The tuning key MODE.twist chooses one.
inline std::vector<Twist> read_twists(const RecordReader& reader) {
    std::vector<Twist> twists = reader.all<Twist>("twist");
    if (!twists.empty()) {
        reader.check(twists.size() >= 7, "twist", 0, "a mode with twists needs one for each day of the week");
        reader.choice("twist", {0, static_cast<double>(twists.size()), "day",
                                "The daily twist: 0 for none, 1 for Monday's, up to 7 for Sunday's"});
    }
    return twists;
}

inline std::vector<ShipChoice> read_ships(const RecordReader& reader) {
    return reader.looks<ShipChoice>("ship");
}

} // namespace kw
