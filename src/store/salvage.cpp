#include "store/salvage.hpp"

#include "core/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

namespace kw {
namespace {

/// The parser recurses on each dot of a key, so a line of them without end would overflow the stack.
constexpr int most_dots = 500;
constexpr std::size_t most_problems = 20;
constexpr std::size_t longest_statement = 40; // Lines.

using Lines = std::vector<std::string_view>;

std::string joined(std::span<const std::string_view> lines) {
    std::string text;
    for (const std::string_view line : lines) {
        text.append(line).push_back('\n');
    }
    return text;
}

/// Leaves `table` alone, and gives the line at fault counting from 0, if the lines do not parse.
std::optional<std::size_t> parse_into(toml::table& table, std::span<const std::string_view> lines) {
    try {
        table = toml::parse(joined(lines));
        return std::nullopt;
    } catch (const toml::parse_error& error) {
        return std::clamp<std::size_t>(error.source().begin.line, 1, lines.size()) - 1;
    }
}

bool is_heading(std::string_view line) {
    return trimmed(line).starts_with('[');
}

/// Blanks a line, so that the others keep their numbers. A heading takes its keys with it: they would
/// otherwise join the table above.
void leave_out(Lines& lines, std::size_t index, Salvage& result) {
    result.problems.push_back(
        fmt::format("line {}: {} is not valid TOML (text needs quotes, and a key may come once)", index + 1,
                    quote(trimmed(lines[index]))));
    const bool heading = is_heading(lines[index]);
    do {
        lines[index++] = {};
    } while (heading && index < lines.size() && !is_heading(lines[index]));
}

/// The parser blames an unclosed bracket on a later line, so each statement is tried by itself.
void leave_out_broken_statements(Lines& lines, Salvage& result) {
    toml::table scratch;
    for (std::size_t first = 0; first < lines.size();) {
        const std::size_t most = std::min(longest_statement, lines.size() - first);
        std::size_t count = 1;
        while (count <= most && parse_into(scratch, std::span{lines}.subspan(first, count))) {
            ++count;
        }
        if (count <= most) {
            first += count;
        } else if (result.problems.size() < most_problems) {
            leave_out(lines, first++, result);
        } else {
            lines.resize(first);
        }
    }
}

} // namespace

Salvage salvage(std::string_view text) {
    Salvage result;
    Lines lines;
    while (!text.empty()) {
        lines.push_back(take_line(text));
    }
    for (std::size_t i = 0; i < lines.size(); ++i) {
        if (std::ranges::count(lines[i], '.') > most_dots) {
            leave_out(lines, i, result);
        }
    }
    if (!parse_into(result.table, lines)) {
        return result;
    }
    leave_out_broken_statements(lines, result);
    while (const auto repeated = parse_into(result.table, lines)) {
        leave_out(lines, *repeated, result);
        if (result.problems.size() > most_problems) {
            break;
        }
    }
    return result;
}

} // namespace kw
