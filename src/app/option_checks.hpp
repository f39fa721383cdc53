#pragma once

#include "app/options.hpp"

namespace kw {

/// Throws UsageError for options that cannot go together. For those that will only do nothing, which scripts
/// may already pass, it adds a warning. `given` lists the options by name.
void check_together(Options& options, std::span<const std::string> given);

} // namespace kw
