// The system's clipboard, in UTF-8. A window must be open.
#pragma once

#include <string>

namespace kw {

/// Empty if it has no text.
std::string clipboard_text();

void set_clipboard_text(const std::string& text);

} // namespace kw
