#pragma once

#include <string_view>

namespace kw::editor {

/// A translated sentence on what one choice of a field does. It is empty for a choice whose name or picture
/// says it all.
std::string_view meaning_of(std::string_view key, std::string_view choice);

} // namespace kw::editor
