#include "engine/core/translation.hpp"

#include "engine/core/language.hpp"
#include "engine/core/text.hpp"

#include <algorithm>

namespace kw {
namespace {

fmt::memory_buffer filled_wording(const Wording& wording, fmt::format_args values) {
    const std::string_view english =
        wording.english_plural != nullptr ? wording.english_plural : wording.english;
    fmt::memory_buffer out;
    std::string_view rest = wording.text();
    while (const std::optional<Placeholder> each = take_placeholder(rest)) {
        out.append(each->before);
        if (each->name == count_name) {
            fmt::format_to(fmt::appender{out}, "{}", Thousands{wording.count});
        } else {
            const Label by_index{"{{{}}}", names_before(english, each->name)};
            fmt::vformat_to(fmt::appender{out}, std::string_view{by_index}, values);
        }
    }
    out.append(rest);
    return out;
}

/// `plain` has the comma and the point of English.
Label with_own_separators(std::string_view plain) {
    Label result;
    for (const char& each : plain) {
        if (each == ',') {
            // Translators: what separates the groups of digits in 1,234,567. A no-break space will do.
            result.append(tr_in("between thousands", ","));
        } else if (each == '.') {
            result.append(tr_in("decimal point", "."));
        } else {
            result.append({&each, 1});
        }
    }
    return result;
}

} // namespace

std::string_view translated(std::string_view english) {
    return translated_in("", english);
}

std::string_view translated_in(std::string_view context, std::string_view english) {
    const Language::Entry* const entry = language_in_use().find(english, context);
    return entry != nullptr ? std::string_view{entry->forms[0]} : english;
}

std::string name_in_sentence(std::string_view english) {
    const Language::Entry* const entry = language_in_use().find(english);
    return entry != nullptr ? entry->forms[0] : lowered(english);
}

const char* Wording::text() const {
    const Language& language = language_in_use();
    const Language::Entry* const entry = language.find(english, context);
    if (entry == nullptr || entry->english_plural != (english_plural != nullptr ? english_plural : "")) {
        return english_plural == nullptr || count == 1 ? english : english_plural;
    }
    const std::size_t form = english_plural != nullptr ? language.form_for(count) : 0;
    return entry->forms[std::min(form, entry->forms.size() - 1)].c_str();
}

std::string Wording::as_string(fmt::format_args values) const {
    return fmt::to_string(filled_wording(*this, values));
}

Label Wording::as_label(fmt::format_args values) const {
    const fmt::memory_buffer text = filled_wording(*this, values);
    return Label{"{}", std::string_view{text.data(), text.size()}};
}

Label Thousands::label() const {
    // fmt 9 groups a negative number as if it were unsigned.
    return with_own_separators(Label{"{}{}", number < 0 ? "-" : "", fmt::group_digits(std::abs(number))});
}

Label Decimal::label() const {
    return with_own_separators(places < 0 ? Label{"{:g}", number} : Label{"{:.{}f}", number, places});
}

} // namespace kw
