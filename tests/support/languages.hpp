#pragma once

#include "game/languages/languages.hpp"
#include "support/game_driver.hpp"

namespace kw::test {

/// The code of a made-up language: English with accents on its vowels, and 40% more letters.
std::string made_up_language();

/// The codes of the real translations, and then the made-up one.
std::vector<std::string> languages_to_tour();

/// Puts a language in use for as long as it lasts.
struct Speaking {
    explicit Speaking(const Language& language) { use_language(language); }
    explicit Speaking(std::string_view code) : Speaking(language_for(code)) {}
    Speaking(Speaking&&) = delete;
    ~Speaking() { use_language(english_language()); }
};

/// Which text on the screen is clipped, overlaps, leaves its item, is tiny, is drawn as a box, or shows a
/// placeholder; and in the made-up language, which is left in English. Empty if all is well.
std::string language_faults(GameDriver& driver);

} // namespace kw::test
