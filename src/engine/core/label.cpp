#include "engine/core/label.hpp"

#include "engine/core/language.hpp"
#include "engine/core/translation.hpp"
#include "engine/core/unicode.hpp"

#include <algorithm>

namespace kw {
namespace {

bool continues_a_letter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xc0U) == 0x80U;
}

/// The C library would need an installed locale for this.
char32_t capital_of(char32_t letter) {
    const auto within = [letter](char32_t first, char32_t last) { return letter >= first && letter <= last; };
    if (letter == U'i' && language_in_use().code() == "tr") {
        return U'İ';
    }
    if (letter == U'ı' || letter == U'ÿ') {
        return letter == U'ı' ? U'I' : U'Ÿ';
    }
    if (within(U'a', U'z') || (within(U'à', U'þ') && letter != U'÷') || within(U'а', U'я')) {
        return letter - 0x20;
    }
    if (within(U'ѐ', U'џ')) {
        return letter - 0x50;
    }
    // Elsewhere each capital stands just before its small letter.
    const bool is_odd = letter % 2 == 1;
    const bool small_is_odd = within(U'Ā', U'ķ') || within(U'Ŋ', U'ŷ') || within(U'Ґ', U'ґ');
    const bool small_is_even = within(U'Ĺ', U'ň') || within(U'Ź', U'ž');
    return (is_odd ? small_is_odd : small_is_even) ? letter - 1 : letter;
}

} // namespace

void Label::append(std::string_view text) {
    std::size_t length = is_cut_ ? 0 : std::min(text.size(), capacity - size_);
    is_cut_ |= length < text.size();
    while (length > 0 && length < text.size() && continues_a_letter(text[length])) {
        --length;
    }
    size_ += text.copy(letters_.data() + size_, length);
}

void Label::fill(fmt::string_view format, fmt::format_args args) {
    fmt::memory_buffer text;
    fmt::vformat_to(fmt::appender{text}, format, args);
    append({text.data(), text.size()});
}

Label capitals(std::string_view text) {
    Label result;
    while (!text.empty()) {
        const char32_t letter = take_character(text);
        std::string bytes; // Short enough to need no allocation.
        append_character(bytes, capital_of(letter));
        result.append(letter == U'ß' ? std::string_view{untranslated("SS")} : bytes);
    }
    return result;
}

Label first_capital(std::string_view text) {
    std::string_view rest = text;
    if (!rest.empty()) {
        take_character(rest);
    }
    Label result = capitals(text.substr(0, text.size() - rest.size()));
    result.append(rest);
    return result;
}

} // namespace kw
