// All text here stays English, since it quotes a file's keys and syntax for someone who is editing it.
#include "game/store/salvage.hpp"

#include "engine/core/text.hpp"
#include "game/store/toml_statements.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace kw {
namespace {

/// The parser recurses on each dot of a key, so a key without end would overflow the stack.
constexpr int most_key_dots = 500;

bool is_too_deep(const Statement& statement) {
    return statement.key_dots > most_key_dots;
}

/// Blanks the first of `statements`, so that the others keep their line numbers. A heading takes its keys
/// with it, since they would otherwise join the table above.
void leave_out(std::span<const Statement> statements, std::string_view reason, Salvage& result) {
    const Statement& first = statements.front();
    result.problems.push_back(fmt::format("line {}: {} is left out{}. {}", first.line,
                                          quote(trimmed(first.text)),
                                          first.is_heading ? ", with the keys under it" : "", reason));
    check_fault_count(result.problems.size());
    const auto next = first.is_heading ? std::ranges::find_if(statements.subspan(1), &Statement::is_heading)
                                       : statements.begin() + 1;
    const auto place = [&](const char* letter) {
        return result.text.begin() + (letter - result.text.data());
    };
    std::replace_if(
        place(first.text.data()), place(&(next - 1)->text.back()), [](char letter) { return letter != '\n'; },
        ' ');
}

} // namespace

Salvage salvage(std::string_view text) {
    Salvage result{.text = with_line_ending(text, "\n")};
    const std::vector<Statement> statements = statements_of(result.text);
    if (std::ranges::none_of(statements, is_too_deep) && !parse_into(result.table, result.text)) {
        return result;
    }
    for (std::span rest{statements}; !rest.empty(); rest = rest.subspan(1)) {
        if (is_too_deep(rest.front())) {
            leave_out(rest, fmt::format("its keys have more than the limit of {} dots", most_key_dots),
                      result);
        } else if (const auto error = parse_into(result.table, rest.front().text)) {
            // The parser takes the bare word `full` for a broken `false`, and says so.
            const bool is_bare = rest.front().value_start > 0 &&
                                 rest.front().text.find_first_of("\"'[{0123456789") == std::string_view::npos;
            leave_out(rest,
                      printable(error->description()) + (is_bare ? ". If it is text, it needs quotes" : ""),
                      result);
        }
    }
    // Each statement is now valid by itself, so the only fault left is a key that comes twice.
    while (const auto error = parse_into(result.table, result.text)) {
        const std::size_t index =
            statement_at(statements, std::max<std::size_t>(1, error->source().begin.line));
        leave_out(std::span{statements}.subspan(index), printable(error->description()), result);
    }
    return result;
}

} // namespace kw
