#include "core/unicode.hpp"

#include <bit>

namespace kw {
namespace {

bool is_surrogate(char32_t unit) {
    return unit >= 0xd800 && unit < 0xe000;
}

std::string from_utf16(std::string_view bytes, bool big_endian) {
    const auto unit_at = [&](std::size_t index) -> char32_t {
        const char32_t first = static_cast<unsigned char>(bytes[index]);
        const char32_t second = static_cast<unsigned char>(bytes[index + 1]);
        return big_endian ? (first << 8U) | second : (second << 8U) | first;
    };
    std::string text;
    for (std::size_t i = 0; i + 1 < bytes.size(); i += 2) {
        char32_t character = unit_at(i);
        if ((character >> 10U) == 0x36 && i + 3 < bytes.size() && (unit_at(i + 2) >> 10U) == 0x37) {
            character = 0x10000 + ((character & 0x3ffU) << 10U) + (unit_at(i + 2) & 0x3ffU);
            i += 2;
        }
        append_character(text, is_surrogate(character) ? replacement_character : character);
    }
    if (bytes.size() % 2 != 0) {
        append_character(text, replacement_character);
    }
    return text;
}

} // namespace

char32_t take_character(std::string_view& text) {
    const auto lead = static_cast<unsigned char>(text.front());
    text.remove_prefix(1);
    const int length = std::countl_one(lead);
    if (length == 0) {
        return lead;
    }
    if (length == 1 || length > 4) {
        return replacement_character;
    }
    char32_t character = lead & (0x7fU >> static_cast<unsigned>(length));
    for (int i = 1; i < length; ++i) {
        if (text.empty() || std::countl_one(static_cast<unsigned char>(text.front())) != 1) {
            return replacement_character;
        }
        character = (character << 6U) | (static_cast<unsigned char>(text.front()) & 0x3fU);
        text.remove_prefix(1);
    }
    return is_surrogate(character) || character > 0x10ffff ? replacement_character : character;
}

void append_character(std::string& text, char32_t character) {
    if (character < 0x80) {
        text += static_cast<char>(character);
        return;
    }
    const unsigned trailing = 1U + (character >= 0x800 ? 1U : 0U) + (character >= 0x10000 ? 1U : 0U);
    text += static_cast<char>((0xff80U >> trailing) | (character >> (6 * trailing)));
    for (unsigned i = trailing; i-- > 0;) {
        text += static_cast<char>(0x80U | ((character >> (6 * i)) & 0x3fU));
    }
}

std::string decode_text(std::string bytes) {
    if (bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff")) {
        return from_utf16(std::string_view{bytes}.substr(2), bytes[0] == '\xfe');
    }
    if (bytes.starts_with("\xef\xbb\xbf")) {
        bytes.erase(0, 3);
    }
    return bytes;
}

} // namespace kw
