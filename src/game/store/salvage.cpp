#include "game/store/salvage.hpp"

#include "engine/core/error.hpp"
#include "engine/core/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <span>

namespace kw {
namespace {

/// The parser recurses on each dot of a key, so a key without end would overflow the stack.
constexpr int most_key_dots = 500;
constexpr std::size_t most_problems = 200;

/// A heading, or a key and its value, or a line with neither.
struct Statement {
    std::string_view text;
    std::size_t line = 0;
    int key_dots = 0;
    bool closed = false;

    bool is_heading() const { return trimmed(text).starts_with('['); }
};

/// The length of the string that `text` starts with. One that is not closed ends with its line.
std::size_t string_length(std::string_view text) {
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

/// The statement that `text` starts with; `text` ends in a line break. The parser cannot say where a broken
/// one ends: it blames a bracket that is never closed on some later line. Here that costs only its own line.
Statement first_statement(std::string_view text, std::size_t line) {
    Statement statement{text.substr(0, text.find('\n') + 1), line};
    const bool heading = statement.is_heading();
    int depth = 0;
    int dots = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char letter = text[i];
        if (letter == '"' || letter == '\'') {
            i += string_length(text.substr(i)) - 1;
        } else if (letter == '#') {
            i = text.find('\n', i) - 1;
        } else if (letter == '[' || letter == '{') {
            ++depth;
        } else if (letter == ']' || letter == '}') {
            --depth;
        } else if (letter == '.') {
            ++dots;
        } else if (letter == ',' || letter == '=' || letter == '\n') {
            statement.key_dots += letter == '=' || heading ? dots : 0;
            dots = 0;
        }
        if (letter == '\n' && (depth <= 0 || heading)) {
            statement.text = text.substr(0, i + 1);
            statement.closed = true;
            break;
        }
    }
    return statement;
}

/// The parser takes the bare word `full` for a broken `false`, and says so.
std::string advice_for(std::string_view statement) {
    const std::size_t equals = statement.find('=');
    const std::string word =
        equals == std::string_view::npos ? "" : lowered(trimmed(statement.substr(equals + 1)));
    const bool is_word =
        !word.empty() && word.find_first_not_of("abcdefghijklmnopqrstuvwxyz -") == std::string::npos;
    return is_word && word != "true" && word != "false" ? ". If it is text, it needs quotes" : "";
}

class Salvager {
public:
    explicit Salvager(std::string_view text) {
        while (!text.empty()) {
            text_.append(take_line(text)).push_back('\n');
        }
    }

    Salvage run() {
        find_statements();
        if (!parse(text_)) {
            return std::move(result_);
        }
        for (std::size_t i = 0; i < statements_.size(); ++i) {
            if (const auto fault = parse(statements_[i].text)) {
                leave_out(i, fault->reason + advice_for(statements_[i].text));
            }
        }
        // What is left to go wrong is a key that comes twice.
        while (const auto fault = parse(text_)) {
            const auto after = std::ranges::upper_bound(statements_, fault->line, {}, &Statement::line);
            leave_out(static_cast<std::size_t>(after - statements_.begin()) - 1, fault->reason);
        }
        return std::move(result_);
    }

private:
    struct Fault {
        std::size_t line;
        std::string reason;
    };

    void find_statements() {
        std::size_t line = 1;
        int unclosed = 0;
        for (std::string_view rest = text_; !rest.empty();) {
            const Statement statement = statements_.emplace_back(first_statement(rest, line));
            rest.remove_prefix(statement.text.size());
            line += static_cast<std::size_t>(std::ranges::count(statement.text, '\n'));
            unclosed += statement.closed ? 0 : 1;
            check_count(static_cast<std::size_t>(unclosed)); // Each was a search to the end of the file.
        }
        for (std::size_t i = 0; i < statements_.size(); ++i) {
            if (statements_[i].key_dots > most_key_dots) {
                leave_out(i, fmt::format("its keys have more than the limit of {} dots", most_key_dots));
            }
        }
    }

    std::optional<Fault> parse(std::string_view text) {
        try {
            result_.table = toml::parse(text);
            return std::nullopt;
        } catch (const toml::parse_error& error) {
            return Fault{std::max<std::size_t>(1, error.source().begin.line), printable(error.description())};
        }
    }

    /// Blanks a statement, so that the others keep their line numbers. A heading takes its keys with it: they
    /// would otherwise join the table above.
    void leave_out(std::size_t index, std::string_view reason) {
        const Statement& first = statements_[index];
        const bool heading = first.is_heading();
        result_.problems.push_back(fmt::format("line {}: {} is left out{}. {}", first.line,
                                               quote(trimmed(first.text)),
                                               heading ? ", with the keys under it" : "", reason));
        check_count(result_.problems.size());
        do {
            const std::string_view text = statements_[index++].text;
            std::ranges::replace_if(
                std::span{text_}.subspan(static_cast<std::size_t>(text.data() - text_.data()), text.size()),
                [](char letter) { return letter != '\n'; }, ' ');
        } while (heading && index < statements_.size() && !statements_[index].is_heading());
    }

    static void check_count(std::size_t problems) {
        if (problems > most_problems) {
            throw Failure(fmt::format("more than the limit of {} lines are not TOML", most_problems));
        }
    }

    std::string text_;
    std::vector<Statement> statements_;
    Salvage result_;
};

} // namespace

Salvage salvage(std::string_view text) {
    return Salvager{text}.run();
}

} // namespace kw
