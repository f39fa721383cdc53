#pragma once

#include "app/options.hpp"

namespace kw {

/// Throws UsageError, naming the option, for anything that makes no sense.
Options parse_command_line(std::vector<std::string> arguments);

} // namespace kw
