#pragma once

#include "engine/core/language.hpp"
#include "game/store/files.hpp"

namespace kw {

/// Checks and compiles a PO file of the source tree, as the build does. The name of the file is the
/// language's code. If it cannot, it throws Failure, and gettext's own message goes to standard error.
Language compile_language(const Path& tree, const Path& file);

} // namespace kw
