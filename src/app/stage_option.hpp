#pragma once

#include "app/options.hpp"

namespace kw {

/// Reads the stage that the options name, and puts it in their setup. Throws UsageError if there is no such
/// stage or the other options do not fit it, and Failure if it is wrong.
void choose_stage(Options& options);

} // namespace kw
