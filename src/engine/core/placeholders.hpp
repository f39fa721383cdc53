// The parts of a text that stand in braces, such as {rank} or {arcade.lives|1=one life|# lives}.
#pragma once

#include <optional>
#include <string_view>

namespace kw {

struct Placeholder {
    std::string_view before; ///< The text between the last placeholder and this one.
    std::string_view name;
    std::string_view forms; ///< What follows the name and a bar, if anything.
};

/// Takes `text` up to the end of its first placeholder. If it has none, it is left as it is.
constexpr std::optional<Placeholder> take_placeholder(std::string_view& text) {
    const std::size_t open = text.find('{');
    const std::size_t close = text.find('}', open);
    if (close == std::string_view::npos) {
        return std::nullopt;
    }
    const std::string_view inside = text.substr(open + 1, close - open - 1);
    const std::size_t bar = inside.find('|');
    const Placeholder found{text.substr(0, open), inside.substr(0, bar),
                            bar == std::string_view::npos ? std::string_view{} : inside.substr(bar + 1)};
    text.remove_prefix(close + 1);
    return found;
}

constexpr bool has_placeholder(std::string_view text, std::string_view name) {
    while (const std::optional<Placeholder> each = take_placeholder(text)) {
        if (each->name == name) {
            return true;
        }
    }
    return false;
}

/// The placeholder of the count that chooses a plural form.
inline constexpr std::string_view count_name = "n";

/// How many different names come before the first `name` in `text`, or in all of it. The count's is left out.
constexpr std::size_t names_before(std::string_view text, std::optional<std::string_view> name = {}) {
    std::size_t count = 0;
    std::string_view rest = text;
    std::string_view seen;
    while (const std::optional<Placeholder> each = take_placeholder(rest)) {
        if (each->name == name) {
            break;
        }
        count += each->name == count_name || has_placeholder(seen, each->name) ? 0U : 1U;
        seen = text.substr(0, text.size() - rest.size());
    }
    return count;
}

} // namespace kw
