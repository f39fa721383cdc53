#pragma once

#include "modes/common/theme_record.hpp"

namespace kw::crossing {

/// The fields of a [region.NAME] record that only draw, sound or explain.
struct RegionLook : Record {
    using Record::Record;

    std::string_view title = words("title");
    std::string_view tip = words("tip", "");             ///< The line under its banner.
    std::string_view threatens = words("threatens", ""); ///< What the map warns of.
    int variation = count("variation", {1, 9, "variation", "which variation of the music it has"}, 1);
    Theme theme = theme_of(parts<ThemeRecord>("theme", 1, 1));
};

} // namespace kw::crossing
