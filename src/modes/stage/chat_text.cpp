#include "modes/stage/chat_text.hpp"

#include "engine/core/text.hpp"
#include "engine/core/translation.hpp"
#include "engine/core/unicode.hpp"

#include <utility>

namespace kw {
namespace {

/// What a character stands for outside quotes and comments. It is 0 for one that stands for nothing.
char32_t plain_form(char32_t character) {
    switch (character) {
    case U'\u00a0':
    case U'\u2007':
    case U'\u202f':
        return ' ';
    case U'\u200b':
    case U'\u200e':
    case U'\u2060':
    case U'\ufeff':
        return 0;
    case U'\u201c':
    case U'\u201d':
    case U'\u201e':
        return '"';
    case U'\u2018':
    case U'\u2019':
        return '\'';
    case U'\u2013':
    case U'\u2212':
        return '-';
    default:
        return character;
    }
}

void append_plain_line(std::string_view line, std::string& out) {
    char32_t quote = 0;    // The straight quote that the line is within, if any.
    bool is_curly = false; // That quote was opened by a curly one, so a curly one closes it.
    while (!line.empty()) {
        if (quote == 0 && line.front() == '#') {
            out += line;
            return;
        }
        const char32_t typed = take_character(line);
        const char32_t plain = plain_form(typed);
        if (quote == 0 && (plain == '"' || plain == '\'')) {
            quote = plain;
            is_curly = typed != plain;
            append_character(out, plain);
        } else if (quote != 0 && (typed == quote || (is_curly && plain == quote))) {
            append_character(out, std::exchange(quote, 0));
        } else if (quote == '"' && typed == '\\' && !line.empty()) {
            out += '\\';
            append_character(out, take_character(line));
        } else if (const char32_t kept = quote == 0 || plain == ' ' ? plain : typed;
                   kept != 0 || typed == 0) {
            append_character(out, kept);
        }
    }
}

/// A fence may name the language, and share its line with the text.
std::string_view without_code_fence(std::string_view line, bool is_last) {
    if (trimmed(line).starts_with("```")) {
        line = trimmed(line.substr(std::min(line.size(), line.find_first_not_of("` \t"))));
        const bool is_one_word = line.find_first_of("=[#") == std::string_view::npos;
        line.remove_prefix(is_one_word
                               ? line.size()
                               : (lowered(line).starts_with(untranslated("toml ")) ? line.find(' ') : 0));
    }
    return is_last && trimmed(line).ends_with("```") ? line.substr(0, line.find_last_not_of("` \t") + 1)
                                                     : line;
}

} // namespace

std::string without_chat_marks(std::string_view text) {
    std::string out;
    out.reserve(text.size() + 1);
    const std::size_t blank_end = text.size() - (text.find_last_not_of(" \t\r\n") + 1);
    while (!text.empty()) {
        const std::string_view line = take_line(text);
        append_plain_line(without_code_fence(line, text.size() <= blank_end), out);
        out += '\n';
    }
    return out;
}

} // namespace kw
