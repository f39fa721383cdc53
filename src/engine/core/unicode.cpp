// All text here stays English, since it tells someone who edits a file what is wrong with its encoding.
#include "engine/core/unicode.hpp"

#include "engine/core/error.hpp"

#include <utf8.h>

#include <iterator>

namespace kw {
namespace {

std::string from_utf16(std::string_view bytes, bool big_endian) {
    std::u16string units;
    for (; bytes.size() >= 2; bytes.remove_prefix(2)) {
        const unsigned high = static_cast<unsigned char>(bytes[big_endian ? 0 : 1]);
        const unsigned low = static_cast<unsigned char>(bytes[big_endian ? 1 : 0]);
        units += static_cast<char16_t>((high << 8U) | low);
    }
    try {
        if (bytes.empty()) {
            return utf8::utf16to8(units);
        }
    } catch (const utf8::exception&) {
        throw Failure("it starts as UTF-16, but has a broken character");
    }
    throw Failure("it starts as UTF-16, but ends in half a character");
}

} // namespace

char32_t take_character(std::string_view& text) {
    const std::string_view longest = text.substr(0, 4);
    const char* next = longest.data();
    if (utf8::find_invalid(next, next + longest.size()) == next) {
        text.remove_prefix(1);
        return replacement_character;
    }
    const char32_t character = utf8::unchecked::next(next);
    text.remove_prefix(static_cast<std::size_t>(next - longest.data()));
    return character;
}

std::size_t count_characters(std::string_view text) {
    std::size_t count = 0;
    for (; !text.empty(); ++count) {
        take_character(text);
    }
    return count;
}

void append_character(std::string& text, char32_t character) {
    utf8::append(character, std::back_inserter(text));
}

std::string decode_text(std::string bytes) {
    if (bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff")) {
        return from_utf16(std::string_view{bytes}.substr(2), bytes[0] == '\xfe');
    }
    bytes.erase(0, bytes.starts_with(utf8_byte_order_mark) ? utf8_byte_order_mark.size() : 0);
    return bytes;
}

std::string repaired_utf8(std::string_view text) {
    // The extra byte keeps utfcpp from throwing at a character that the end of the text cuts short.
    std::string result = utf8::replace_invalid(std::string{text} + '\n');
    result.pop_back();
    return result;
}

} // namespace kw
