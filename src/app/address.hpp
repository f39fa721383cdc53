// In a browser the address stands in for the command line: kirkwood.html?mode=belt&seed=7
#pragma once

#include "app/options.hpp"

namespace kw {

/// Names and values, decoded.
using Parameters = std::vector<std::pair<std::string, std::string>>;

struct Address {
    Options options{};
    std::string complaint{}; ///< If there is one, no parameter has been used.
};

Address read_address(const Parameters& parameters);

/// The parameters that start the same game, such as "mode=belt&seed=7&rules=2".
std::string query_for(const Setup& setup);

} // namespace kw
