// Where a command's words go.
#pragma once

#include "app/options.hpp"

namespace kw {

/// To standard output or, if a replay or a picture is going there, to standard error.
void write_summary(const Options& options, const std::string& json);

/// Whether a person is waiting at a window, with no terminal in which to read what went wrong.
bool needs_message_box(const Options& options);

} // namespace kw
