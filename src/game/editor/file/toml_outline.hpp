// Where each heading, key, value and comment is in a TOML text. A parser gives only what the text means, and
// editing it in place needs to know how it was written.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace kw::editor {

/// A part of a text, by the offsets of its first byte and of the one after its last.
struct Span {
    std::size_t from = 0;
    std::size_t to = 0;
};

/// A key with its value, or an element of a list.
struct TomlEntry {
    std::vector<std::string> key{}; ///< The parts of a dotted key, in small letters. An element has none.
    std::size_t from = 0;           ///< The offset of its key, or of an element's value.
    Span value{};
    std::vector<TomlEntry> inner{}; ///< The elements of a list, or the entries of an inline table.
};

struct TomlSection {
    std::vector<std::string> key{};
    Span heading{}; ///< It includes the brackets.
    std::vector<TomlEntry> entries{};
};

struct TomlOutline {
    std::vector<TomlEntry> top{}; ///< The entries above the first heading.
    std::vector<TomlSection> sections{};
    std::vector<Span> comments{}; ///< Each is from a `#` to the end of its line.
};

/// `text` is valid TOML whose lines end in LF.
TomlOutline outline_toml(std::string_view text);

} // namespace kw::editor
