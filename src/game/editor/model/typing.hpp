#pragma once

#include "engine/core/unicode.hpp"
#include "game/editor/model/properties.hpp"

namespace kw::editor {

/// A property that is being typed. Each key changes the draft at once, so that nothing waits to be saved.
class Typing {
public:
    /// A number or a default is mostly typed anew, and other words are mostly mended.
    Typing(const Property& property, const Typable& typable)
        : label(property.label), help(property.help),
          is_to_be_replaced(typable.is_number || property.is_plain),
          is_shifted(!typable.is_number && property.is_plain), typable_(typable) {}

    const std::string& text() const { return typable_.text; }
    bool is_number() const { return typable_.is_number; }

    void type(char32_t character) {
        if (is_number() && character == U',') {
            character = U'.'; // Many languages write a comma, and so do their keypads.
        }
        const bool is_figure =
            (character >= U'0' && character <= U'9') || character == U'.' || character == U'-';
        if (character < U' ' || character == 0x7f || (is_number() && !is_figure)) {
            return;
        }
        if (is_to_be_replaced) {
            typable_.text.clear();
        }
        if (std::ranges::count_if(text(), begins_character) < static_cast<std::ptrdiff_t>(typable_.longest)) {
            append_character(typable_.text, character);
        }
        apply();
    }

    void erase() {
        std::string& text = typable_.text;
        const auto last = std::find_if(text.rbegin(), text.rend(), begins_character);
        text.erase(is_to_be_replaced || last == text.rend() ? text.begin() : last.base() - 1, text.end());
        apply();
    }

    std::string label;
    std::string help;
    bool is_to_be_replaced; ///< The next key takes the place of all the text.
    bool is_shifted;        ///< The keys on the screen give a capital next.

private:
    static bool begins_character(char byte) { return (static_cast<unsigned char>(byte) & 0xc0U) != 0x80; }

    void apply() {
        is_to_be_replaced = is_shifted = false;
        typable_.set(typable_.text);
    }

    Typable typable_;
};

} // namespace kw::editor
