// Changing the tables under one key of a TOML text, in whichever way they were written: under headings,
// inline, as a list of inline tables, or with dotted keys.
#pragma once

#include "game/editor/file/toml_splices.hpp"

#include <optional>
#include <span>

namespace kw::editor {

/// What a key of a table should now be.
struct KeyEdit {
    std::string_view key;
    std::string value;       ///< As TOML.
    bool changed = true;     ///< The text does not mean this already.
    bool is_default = false; ///< The text may leave it out.
};

/// What a table should now be.
struct TableEdit {
    std::optional<std::size_t>
        origin{};                ///< Its place among the tables that the text has. A new one has none.
    std::vector<KeyEdit> keys{}; ///< They may be left out if none has changed and it is one of several.
};

/// How the first tables under a key are written.
enum class TableStyle : std::uint8_t { inline_tables, headings };

/// Makes these the tables under a top-level key. Those that stay keep their order, and new ones come last.
void edit_tables(TomlSplices& toml, std::string_view key, std::span<const TableEdit> tables,
                 TableStyle style);

/// Changes keys at the top of the text. A new one goes below the last of `follows` that is there.
void edit_top_key(TomlSplices& toml, const KeyEdit& edit, std::span<const std::string_view> follows);

/// As `edit_top_key`, for a long value that stays below all the others.
void edit_last_key(TomlSplices& toml, const KeyEdit& edit);

/// Whether the text has a top-level key.
bool has_key(const TomlOutline& outline, std::string_view key);

} // namespace kw::editor
