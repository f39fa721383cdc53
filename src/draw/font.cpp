#include "draw/font.hpp"

#include "core/embedded.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"

#include <map>

namespace kw {
namespace {

constexpr float capital_height = 10;
constexpr float letter_gap = 2.9f;

struct Glyph {
    float width = 0;
    std::vector<std::array<Vec2, 2>> lines;
};

using Font = std::map<char32_t, Glyph>;

float parse_number(std::string_view text) {
    const auto number = parse_real(text);
    if (!number) {
        throw Failure(fmt::format("assets/font.txt: {} is not a number", quote(text)));
    }
    return static_cast<float>(*number);
}

char32_t parse_character(std::string_view word) {
    const auto code = word.starts_with("U+") ? parse_unsigned(word.substr(2), 16) : std::nullopt;
    return code ? static_cast<char32_t>(*code) : take_character(word);
}

Glyph parse_glyph(std::span<const std::string_view> words) {
    Glyph glyph{.width = parse_number(words.empty() ? "" : words.front()), .lines = {}};
    bool pen_down = false;
    Vec2 previous{};
    for (const std::string_view word : words.subspan(1)) {
        const std::size_t comma = word.find(',');
        if (word == "|") {
            pen_down = false;
            continue;
        }
        const Vec2 point{parse_number(word.substr(0, comma)),
                         capital_height / 2 - parse_number(word.substr(comma + 1))};
        if (pen_down) {
            glyph.lines.push_back({previous, point});
        }
        previous = point;
        pen_down = true;
    }
    return glyph;
}

const Font& font() {
    static const Font glyphs = [] {
        Font parsed;
        for (std::string_view text = embedded("assets/font.txt"); !text.empty();) {
            const std::vector<std::string_view> words = split(take_line(text));
            if (!words.empty() && !words.front().starts_with('#')) {
                parsed[parse_character(words.front())] = parse_glyph(std::span{words}.subspan(1));
            }
        }
        return parsed;
    }();
    return glyphs;
}

const Glyph& take_glyph(std::string_view& text) {
    const auto found = font().find(take_character(text));
    return found != font().end() ? found->second : font().at(replacement_character);
}

} // namespace

void draw_text(Layer& layer, std::string_view text, Vec2 anchor, const TextStyle& style) {
    const float scale = style.size / capital_height;
    if (style.align != Align::left) {
        anchor.x -= text_width(text, style) * (style.align == Align::centre ? 0.5f : 1.0f);
    }
    while (!text.empty()) {
        const Glyph& glyph = take_glyph(text);
        for (const auto& [a, b] : glyph.lines) {
            layer.line(anchor + a * scale, anchor + b * scale, style.pen);
        }
        anchor.x += (glyph.width + letter_gap * style.spacing) * scale;
    }
}

float text_width(std::string_view text, const TextStyle& style) {
    float width = 0;
    while (!text.empty()) {
        width += take_glyph(text).width;
        width += text.empty() ? 0 : letter_gap * style.spacing;
    }
    return width * style.size / capital_height;
}

bool can_draw(std::string_view text) {
    while (!text.empty()) {
        const char32_t character = take_character(text);
        if (character == replacement_character || !font().contains(character)) {
            return false;
        }
    }
    return true;
}

} // namespace kw
