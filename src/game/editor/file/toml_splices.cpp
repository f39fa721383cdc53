#include "game/editor/file/toml_splices.hpp"

#include <algorithm>
#include <tuple>

namespace kw::editor {

Span TomlSplices::lines_of(Span span) const {
    return {span.from == 0 ? 0 : text_.rfind('\n', span.from - 1) + 1, text_.find('\n', span.to) + 1};
}

void TomlSplices::insert(std::size_t place, std::string text, Rank rank) {
    splices_.push_back({{place, place}, rank, std::move(text)});
}

void TomlSplices::replace(Span span, std::string text) {
    splices_.push_back({span, Rank::line, std::move(text)});
}

void TomlSplices::lift_comments(Span span, const TomlEntry& statement) {
    if (std::string lines = comment_lines(span); !lines.empty()) {
        insert(lines_of(statement).from, std::move(lines), Rank::section);
    }
}

std::string TomlSplices::comment_lines(Span span) const {
    std::string lines;
    for (auto comment = std::ranges::lower_bound(outline_.comments, span.from, {}, &Span::from);
         comment != outline_.comments.end() && comment->from < span.to; ++comment) {
        lines.append(text(*comment)).push_back('\n');
    }
    return lines;
}

std::string TomlSplices::result() && {
    std::ranges::stable_sort(splices_, {}, [](const Splice& splice) {
        return std::tuple{splice.span.from, splice.span.to, splice.rank};
    });
    std::string edited;
    std::size_t done = 0;
    for (const Splice& splice : splices_) {
        edited.append(text({done, std::max(done, splice.span.from)})).append(splice.text);
        done = std::max(done, splice.span.to);
    }
    return edited.append(text_.substr(done));
}

} // namespace kw::editor
