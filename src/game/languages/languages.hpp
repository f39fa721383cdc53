// The languages that the game has: English, and one for each PO file in languages/.
#pragma once

#include "engine/core/embedded.hpp"
#include "engine/core/language.hpp"

#include <optional>

namespace kw {

/// The compiled PO files, each under a name such as "pt_BR.mo". cmake/Languages.cmake builds them in.
std::span<const EmbeddedFile> embedded_languages();

/// English is first.
std::vector<std::string> language_codes();

/// The code that best serves a name such as "pt-br", "de_AT" or "es_MX.UTF-8". Empty if none does.
std::optional<std::string> language_code_for(std::string_view name);

/// The `chosen` language. If that is empty, it is the first of the system's that the game has, or else
/// English.
const Language& language_for(std::string_view chosen, std::span<const std::string> of_system = {});

/// What the language calls itself, such as "Deutsch".
std::string_view own_name(const Language& language);

/// Adds a language, or replaces the one with its code. The old one's text stays valid.
const Language& add_language(Language language);

} // namespace kw
