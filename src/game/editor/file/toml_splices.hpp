#pragma once

#include "game/editor/file/toml_outline.hpp"

#include <cstdint>

namespace kw::editor {

/// A TOML text, and changes to parts of it that do not overlap. No change loses a comment.
class TomlSplices {
public:
    /// Of two insertions at one place, the one of the earlier rank comes first.
    enum class Rank : std::uint8_t { line, last_line, section };

    /// `text` is valid TOML, and each of its lines ends in LF.
    explicit TomlSplices(std::string_view text) : text_(text), outline_(outline_toml(text)) {}

    const TomlOutline& outline() const { return outline_; }
    std::string_view text() const { return text_; }
    std::string_view text(Span span) const { return text_.substr(span.from, span.to - span.from); }

    /// The whole lines that a span is on.
    Span lines_of(Span span) const;
    Span lines_of(const TomlEntry& entry) const { return lines_of(Span{entry.from, entry.value.to}); }

    bool has_comment(Span span) const { return !comment_lines(span).empty(); }

    void insert(std::size_t place, std::string text, Rank rank = Rank::line);

    /// Comments in the span are the caller's to keep.
    void replace(Span span, std::string text);

    /// Copies the comments of a span to lines of their own, above the statement that it is in.
    void lift_comments(Span span, const TomlEntry& statement);

    /// Removes whole lines, but for their comments.
    void remove_lines(Span lines) { replace(lines, comment_lines(lines)); }

    std::string result() &&;

private:
    struct Splice {
        Span span;
        Rank rank;
        std::string text;
    };

    std::string comment_lines(Span span) const;

    std::string_view text_;
    TomlOutline outline_;
    std::vector<Splice> splices_;
};

} // namespace kw::editor
