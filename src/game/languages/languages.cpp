#include "game/languages/languages.hpp"

#include "engine/core/text.hpp"
#include "engine/core/translation.hpp"

#include <algorithm>
#include <list>
#include <mutex>
#include <set>

namespace kw {
namespace {

/// Guards the list of loaded languages, since the settings are read in the background too.
std::recursive_mutex& list_mutex() {
    static std::recursive_mutex mutex;
    return mutex;
}

/// Those read so far, the newest first. A language is read when it is first asked for.
std::list<Language>& loaded_languages() {
    static std::list<Language> loaded;
    return loaded;
}

const Language& language_with_code(const std::string& code) {
    const std::scoped_lock lock{list_mutex()};
    const auto loaded = std::ranges::find(loaded_languages(), code, &Language::code);
    if (loaded != loaded_languages().end()) {
        return *loaded;
    }
    for (const EmbeddedFile& file : embedded_languages()) {
        if (file.path == code + ".mo") {
            return add_language(read_language(code, file.contents));
        }
    }
    return english_language();
}

/// The language and the country, in small letters, such as "pt" and "br".
std::vector<std::string> parts_of_locale(std::string_view name) {
    std::vector<std::string> parts;
    for (const std::string_view part : split(trimmed(name.substr(0, name.find_first_of(".@"))), "_-")) {
        parts.push_back(lowered(part));
    }
    return parts;
}

} // namespace

std::vector<std::string> language_codes() {
    std::set<std::string> others;
    for (const EmbeddedFile& file : embedded_languages()) {
        others.emplace(file.path.substr(0, file.path.find('.')));
    }
    const std::scoped_lock lock{list_mutex()};
    for (const Language& language : loaded_languages()) {
        others.insert(language.code());
    }
    std::vector<std::string> codes{english_language().code()};
    codes.insert(codes.end(), others.begin(), others.end());
    return codes;
}

std::optional<std::string> language_code_for(std::string_view name) {
    const std::vector<std::string> wanted = parts_of_locale(name);
    std::optional<std::string> best;
    for (const std::string& code : language_codes()) {
        const std::vector<std::string> parts = parts_of_locale(code);
        if (!wanted.empty() && !parts.empty() && (parts == wanted || (!best && parts[0] == wanted[0]))) {
            best = code;
        }
    }
    return best;
}

const Language& language_for(std::string_view chosen, std::span<const std::string> of_system) {
    std::optional<std::string> code = language_code_for(chosen);
    for (const std::string& name : of_system) {
        code = code ? code : language_code_for(name);
    }
    return code ? language_with_code(*code) : english_language();
}

std::string_view own_name(const Language& language) {
    // Translators: not the word for English, but your own language's name for itself, such as Deutsch.
    const char* const english = marked_in("this language's own name", "English");
    if (const Language::Entry* const entry =
            language.find(english, untranslated("this language's own name"))) {
        return entry->forms[0];
    }
    return &language == &english_language() ? english : std::string_view{language.code()};
}

const Language& add_language(Language language) {
    const std::scoped_lock lock{list_mutex()};
    return loaded_languages().emplace_front(std::move(language));
}

} // namespace kw
