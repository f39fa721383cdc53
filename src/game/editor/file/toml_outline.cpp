#include "game/editor/file/toml_outline.hpp"

#include "engine/core/text.hpp"
#include "game/store/toml_statements.hpp"

#include <algorithm>

namespace kw::editor {
namespace {

class TomlScanner {
public:
    explicit TomlScanner(std::string_view text) : text_(text) {}

    TomlOutline scan() && {
        for (skip_space(); at_ < text_.size(); skip_space()) {
            if (next() == '[') {
                scan_heading();
            } else {
                (outline_.sections.empty() ? outline_.top : outline_.sections.back().entries)
                    .push_back(scan_entry());
            }
        }
        return std::move(outline_);
    }

private:
    char next() const { return at_ < text_.size() ? text_[at_] : '\0'; }
    bool next_is_quote() const { return next() == '"' || next() == '\''; }
    void skip(std::string_view letters) {
        at_ = std::min(text_.find_first_not_of(letters, at_), text_.size());
    }
    void skip_to(std::string_view letters) {
        at_ = std::min(text_.find_first_of(letters, at_), text_.size());
    }
    void skip_string() { at_ += std::min(toml_string_length(text_.substr(at_)), text_.size() - at_); }

    /// Passes all that parts one entry from the next, and notes the comments.
    void skip_space() {
        for (skip(" \t\n,"); next() == '#'; skip(" \t\n,")) {
            const std::size_t from = at_;
            skip_to("\n");
            outline_.comments.push_back({from, at_});
        }
    }

    std::vector<std::string> scan_key() {
        std::vector<std::string> parts;
        for (skip(" \t["); at_ < text_.size() && next() != '=' && next() != ']'; skip(" \t.")) {
            const std::size_t from = at_;
            if (next_is_quote()) {
                skip_string();
                parts.push_back(lowered(text_.substr(from + 1, at_ - from - 2)));
            } else {
                skip_to(" \t.=]");
                parts.push_back(lowered(text_.substr(from, at_ - from)));
            }
        }
        return parts;
    }

    void scan_heading() {
        const std::size_t from = at_;
        std::vector<std::string> key = scan_key();
        skip("]");
        outline_.sections.push_back({std::move(key), {from, at_}});
    }

    TomlEntry scan_entry() {
        const std::size_t from = at_;
        std::vector<std::string> key = scan_key();
        skip("= \t");
        TomlEntry entry = scan_value();
        entry.key = std::move(key);
        entry.from = from;
        return entry;
    }

    TomlEntry scan_value() {
        TomlEntry entry{.from = at_};
        if (next_is_quote()) {
            skip_string();
        } else if (const char opening = next(); opening == '[' || opening == '{') {
            ++at_;
            for (skip_space(); at_ < text_.size() && next() != ']' && next() != '}'; skip_space()) {
                entry.inner.push_back(opening == '[' ? scan_value() : scan_entry());
            }
            at_ = std::min(at_ + 1, text_.size());
        } else {
            skip_to(",]}#\n");
            at_ = std::max(entry.from, text_.find_last_not_of(" \t", at_ - 1) + 1);
        }
        entry.value = {entry.from, at_};
        return entry;
    }

    std::string_view text_;
    std::size_t at_ = 0;
    TomlOutline outline_;
};

} // namespace

TomlOutline outline_toml(std::string_view text) {
    return TomlScanner{text}.scan();
}

} // namespace kw::editor
