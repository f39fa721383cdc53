// TOML text as a list of statements. The parser gives only values, and repairing or editing a file needs the
// text of each.
#pragma once

#include <toml++/toml.h>

#include <optional>
#include <string_view>
#include <vector>

namespace kw {

/// A heading, or a key and its value, or a line with neither. It ends in a line break.
struct Statement {
    std::string_view text;
    std::size_t line = 0;                     ///< The number of its first line, from 1.
    std::size_t value_start = 0;              ///< The offset just after its `=`, or 0 if it has none.
    std::vector<std::string_view> comments{}; ///< Each is from a `#` to the end of its line.
    int key_dots = 0;                         ///< The count of dots that part its keys.
    bool closed = false;                      ///< False if it opens a bracket that the file never closes.
    bool is_heading = false;
};

/// The length of the string that `text` starts with. One that is not closed ends with its line.
std::size_t toml_string_length(std::string_view text);

/// Throws Failure if a file has more `faults` than the limit of 200.
void check_fault_count(std::size_t faults);

/// Every line of `text` must end in LF. A bracket that is never closed costs only its own line, which the
/// parser could not tell. Throws Failure if there are too many of those.
std::vector<Statement> statements_of(std::string_view text);

/// Parses `text` into `table`, or else gives the parser's complaint.
std::optional<toml::parse_error> parse_into(toml::table& table, std::string_view text);

/// The index of the statement that has this line.
std::size_t statement_at(const std::vector<Statement>& statements, std::size_t line);

} // namespace kw
