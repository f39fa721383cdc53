// All text here stays English, since only a translator can meet these errors.
#include "engine/core/language.hpp"

#include "engine/core/error.hpp"
#include "engine/core/placeholders.hpp"
#include "engine/core/plural_rule.hpp"
#include "engine/core/text.hpp"

#include <algorithm>
#include <atomic>
#include <utility>

namespace kw {
namespace {

std::pair<std::string_view, std::string_view> key_of(const Language::Entry& entry) {
    return {entry.english, entry.context};
}

bool is_unusable(const Language::Entry& entry) {
    const std::string& english = entry.english_plural.empty() ? entry.english : entry.english_plural;
    for (std::string_view form : entry.forms) {
        while (const std::optional<Placeholder> each = take_placeholder(form)) {
            if (!has_placeholder(english, each->name)) {
                return true;
            }
        }
    }
    return entry.english.empty() || entry.forms.empty();
}

std::atomic<const Language*>& chosen_language() {
    static std::atomic<const Language*> chosen{&english_language()};
    return chosen;
}

/// An MO file: a header of 32-bit words, and two tables that give the length and the offset of each string.
struct CompiledFile {
    std::string_view bytes;

    std::string_view part(std::size_t offset, std::size_t length) const {
        if (offset > bytes.size() || length > bytes.size() - offset) {
            throw Failure("the compiled translations are cut short");
        }
        return bytes.substr(offset, length);
    }

    std::size_t word(std::size_t offset) const {
        std::size_t value = 0;
        for (std::size_t i = 4; i-- > 0;) {
            value = (value << 8U) | static_cast<unsigned char>(part(offset, 4)[i]);
        }
        return value;
    }

    /// The strings of a row, which a zero byte separates.
    std::vector<std::string_view> strings(std::size_t table, std::size_t row) const {
        return split(part(word(table + 8 * row + 4), word(table + 8 * row)), {"\0", 1});
    }
};

std::string plural_rule_in(std::string_view header) {
    constexpr std::string_view start = "plural=";
    const std::size_t place = header.find(start);
    if (place == std::string_view::npos) {
        return "n != 1";
    }
    header.remove_prefix(place + start.size());
    return std::string{header.substr(0, header.find_first_of(";\n"))};
}

} // namespace

Language::Language(std::string code, std::string plural_rule, std::vector<Entry> entries)
    : code_(std::move(code)), plural_rule_(std::move(plural_rule)), entries_(std::move(entries)) {
    std::erase_if(entries_, is_unusable);
    std::ranges::sort(entries_, {}, key_of);
}

const Language::Entry* Language::find(std::string_view english, std::string_view context) const {
    const std::pair key{english, context};
    const auto found = std::ranges::lower_bound(entries_, key, {}, key_of);
    return found != entries_.end() && key_of(*found) == key ? &*found : nullptr;
}

std::size_t Language::form_for(std::int64_t count) const {
    const auto size = static_cast<std::uint64_t>(count);
    return plural_form(plural_rule_, count < 0 ? 0 - size : size);
}

Language read_language(std::string code, std::string_view compiled) {
    const CompiledFile file{compiled};
    if (file.word(0) != 0x950412de) {
        throw Failure("the translations were not compiled by msgfmt");
    }
    std::string rule = plural_rule_in("");
    std::vector<Language::Entry> entries;
    for (std::size_t row = 0; row < file.word(8); ++row) {
        const std::vector<std::string_view> english = file.strings(file.word(12), row);
        const std::vector<std::string_view> forms = file.strings(file.word(16), row);
        if (english.empty()) {
            rule = plural_rule_in(forms.empty() ? "" : forms[0]);
            continue;
        }
        const std::size_t context_end = english[0].find('\4') + 1; // It is 0 with no context.
        entries.push_back({std::string{english[0].substr(context_end)},
                           std::string{english[0].substr(0, std::max<std::size_t>(context_end, 1) - 1)},
                           std::string{english.size() > 1 ? english[1] : ""},
                           {forms.begin(), forms.end()}});
    }
    return {std::move(code), std::move(rule), std::move(entries)};
}

void use_language(const Language& language) {
    chosen_language() = &language;
}

const Language& language_in_use() {
    return *chosen_language();
}

const Language& english_language() {
    static const Language english;
    return english;
}

} // namespace kw
