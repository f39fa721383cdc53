// One language's translations. Code that shows text needs only translation.hpp.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace kw {

class Language {
public:
    struct Entry {
        std::string english;
        std::string context{};
        std::string english_plural{};
        std::vector<std::string> forms{}; ///< The translation, or one for each plural form.
    };

    /// English, which has no entries.
    Language() = default;

    /// An entry with a placeholder that its English lacks is left out, so that it shows in English.
    Language(std::string code, std::string plural_rule, std::vector<Entry> entries);

    /// Such as "pt_BR".
    const std::string& code() const { return code_; }
    const std::vector<Entry>& entries() const { return entries_; }

    /// Null if it has no translation.
    const Entry* find(std::string_view english, std::string_view context = {}) const;

    /// Which plural form a count takes, from 0.
    std::size_t form_for(std::int64_t count) const;

private:
    std::string code_ = "en";
    std::string plural_rule_ = "n != 1";
    std::vector<Entry> entries_; ///< Sorted by their English, and then by context.
};

/// Reads what msgfmt compiles with --endianness=little. Throws Failure if the bytes are not that.
Language read_language(std::string code, std::string_view compiled);

/// Makes it the language of all text from now on, on every thread. The language must last as long as the
/// program, since translated text points into it.
void use_language(const Language& language);
const Language& language_in_use();
const Language& english_language();

} // namespace kw
