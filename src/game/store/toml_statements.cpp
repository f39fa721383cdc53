// All text here stays English, since it quotes a file's keys and syntax for someone who is editing it.
#include "game/store/toml_statements.hpp"

#include "engine/core/error.hpp"
#include "engine/core/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace kw {

std::size_t toml_string_length(std::string_view text) {
    const char mark = text.front();
    const std::string close(text.starts_with(std::string(3, mark)) ? 3 : 1, mark);
    for (std::size_t i = close.size(); i < text.size() && (close.size() == 3 || text[i] != '\n'); ++i) {
        if (text.substr(i).starts_with(close)) {
            // Three quotes may come straight after others that are part of the text.
            return close.size() == 1 ? i + 1 : std::min(text.find_first_not_of(mark, i), text.size());
        }
        i += mark == '"' && text[i] == '\\' ? 1U : 0U;
    }
    return text.find('\n');
}

namespace {

Statement first_statement(std::string_view text, std::size_t line) {
    Statement statement{text.substr(0, text.find('\n') + 1), line};
    statement.is_heading = trimmed(statement.text).starts_with('[');
    int depth = 0;
    int dots = 0;
    for (std::size_t i = 0; i < text.size() && !statement.closed; ++i) {
        const char letter = text[i];
        if (letter == '"' || letter == '\'') {
            i += toml_string_length(text.substr(i)) - 1;
        } else if (letter == '#') {
            i += statement.comments.emplace_back(text.substr(i, text.find('\n', i) - i)).size() - 1;
        } else if (letter == '[' || letter == '{') {
            ++depth;
        } else if (letter == ']' || letter == '}') {
            --depth;
        } else if (letter == '.') {
            ++dots;
        } else if (letter == ',' || letter == '=' || letter == '\n') {
            statement.key_dots += letter == '=' || statement.is_heading ? dots : 0;
            dots = 0;
        }
        if (letter == '=' && statement.value_start == 0) {
            statement.value_start = i + 1;
        } else if (letter == '\n' && (depth <= 0 || statement.is_heading)) {
            statement.text = text.substr(0, i + 1);
            statement.closed = true;
        }
    }
    return statement;
}

} // namespace

void check_fault_count(std::size_t faults) {
    constexpr std::size_t most = 200;
    if (faults > most) {
        throw Failure(fmt::format("more than the limit of {} lines are not TOML", most));
    }
}

std::vector<Statement> statements_of(std::string_view text) {
    std::vector<Statement> statements;
    std::size_t line = 1;
    std::size_t unclosed = 0;
    while (!text.empty()) {
        const Statement& statement = statements.emplace_back(first_statement(text, line));
        text.remove_prefix(statement.text.size());
        line += static_cast<std::size_t>(std::ranges::count(statement.text, '\n'));
        unclosed += statement.closed ? 0 : 1;
        check_fault_count(unclosed); // Each was a search to the end of the file.
    }
    return statements;
}

std::optional<toml::parse_error> parse_into(toml::table& table, std::string_view text) {
    try {
        table = toml::parse(text);
        return std::nullopt;
    } catch (const toml::parse_error& error) {
        return error;
    }
}

std::size_t statement_at(const std::vector<Statement>& statements, std::size_t line) {
    const auto after = std::ranges::upper_bound(statements, line, {}, &Statement::line);
    return static_cast<std::size_t>(after - statements.begin()) - 1;
}

} // namespace kw
