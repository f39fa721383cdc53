// What the editor calls the keys and the choices of a stage's file, in the language in use.
#pragma once

#include <string>
#include <string_view>

namespace kw::editor {

/// Such as "Any order" for any_order.
std::string field_label(std::string_view key);

/// Such as "last ship" for last_ship. It is for the choices that every stage has; a record has `record_word`.
std::string choice_word(std::string_view name);

/// Words or a name as a label: with a capital, and with spaces for underscores.
std::string label_for(std::string_view words);

} // namespace kw::editor
