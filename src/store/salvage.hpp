#pragma once

#include <toml++/toml.h>

#include <string>
#include <vector>

namespace kw {

struct Salvage {
    toml::table table{};
    std::vector<std::string> problems{}; ///< One for each line that was left out.
};

/// Parses TOML, leaving out the lines that are not: one slip should not cost a whole file.
Salvage salvage(std::string_view text);

} // namespace kw
