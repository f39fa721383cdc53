#include "engine/draw/font.hpp"

#include "engine/core/embedded.hpp"
#include "engine/core/error.hpp"
#include "engine/core/text.hpp"
#include "engine/core/unicode.hpp"

#include <map>

namespace kw {
namespace {

constexpr float capital_height = 10;
constexpr float small_height = 7;
constexpr float letter_gap = 2.9f;
constexpr float two_line_pitch = 1.5f; // Times the size of the text.

using Lines = std::vector<std::array<Vec2, 2>>;

struct Glyph {
    float width = 0;
    Lines lines;
};

using Font = std::map<char32_t, Glyph>;

float parse_number(std::string_view text) {
    const auto number = parse_real(text);
    if (!number) {
        throw Failure(fmt::format(untranslated("assets/font.txt: {} is not a number"), quote(text)));
    }
    return static_cast<float>(*number);
}

char32_t parse_character(std::string_view word) {
    const auto code = word.starts_with("U+") ? parse_unsigned(word.substr(2), 16) : std::nullopt;
    return code ? static_cast<char32_t>(*code) : take_character(word);
}

Lines parse_strokes(std::span<const std::string_view> words) {
    Lines lines;
    bool pen_down = false;
    Vec2 previous{};
    for (const std::string_view word : words) {
        const std::size_t comma = word.find(',');
        if (word == "|") {
            pen_down = false;
            continue;
        }
        const Vec2 point{parse_number(word.substr(0, comma)),
                         capital_height / 2 - parse_number(word.substr(comma + 1))};
        if (pen_down) {
            lines.push_back({previous, point});
        }
        previous = point;
        pen_down = true;
    }
    return lines;
}

/// Makes the first of each pair of characters from the second, scaled and with an accent added.
void derive(Font& font, std::string_view pairs, float scale, const Lines& accent) {
    const bool below = !accent.empty() && accent[0][0].y > capital_height / 2;
    while (!pairs.empty()) {
        const char32_t letter = take_character(pairs);
        const char32_t base = pairs.empty() ? U' ' : take_character(pairs);
        Glyph glyph = font.at(base);
        const Vec2 baseline{0, capital_height / 2};
        glyph.width *= scale;
        for (auto& [a, b] : glyph.lines) {
            a = baseline + (a - baseline) * scale;
            b = baseline + (b - baseline) * scale;
        }
        const float height = (base >= U'a' && base <= U'z') || base == U'ı' ? small_height : capital_height;
        const Vec2 shift{glyph.width / 2, below ? 0 : -height};
        for (const auto& [a, b] : accent) {
            glyph.lines.push_back({a + shift, b + shift});
        }
        font[letter] = glyph;
    }
}

const Font& font() {
    static const Font glyphs = [] {
        Font parsed;
        for (std::string_view text = embedded("assets/font.txt"); !text.empty();) {
            const std::vector<std::string_view> words = split(take_line(text));
            if (words.size() < 2 || words[0].starts_with('#')) {
                continue;
            }
            const Lines lines = parse_strokes(std::span{words}.subspan(2));
            if (words[0] == "accent" || words[0] == "like" || words[0] == "small") {
                derive(parsed, words[1], words[0] == "small" ? small_height / capital_height : 1, lines);
            } else {
                parsed[parse_character(words[0])] = {parse_number(words[1]), lines};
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
    const Vec2 start = anchor;
    const std::size_t first = layer.segments.size();
    for (std::string_view rest = text; !rest.empty();) {
        const Glyph& glyph = take_glyph(rest);
        for (const auto& [a, b] : glyph.lines) {
            layer.line(anchor + a * scale, anchor + b * scale, style.pen);
        }
        anchor.x += (glyph.width + letter_gap * style.spacing) * scale;
    }
    if (layer.segments.size() > first) {
        const Rect line{start, anchor - Vec2{letter_gap * style.spacing * scale, 0}};
        layer.note_writing(text, line.grown({0, style.size / 2}), first);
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

std::string_view take_wrapped_line(std::string_view& text, float width, const TextStyle& style) {
    const std::string_view all = trimmed(text);
    const auto fits = [&](std::size_t length) { return text_width(all.substr(0, length), style) <= width; };
    text = all;
    while (!text.empty() && text.front() != ' ' && (text == all || fits(all.size() - text.size()))) {
        take_character(text); // The first word is taken letter by letter, since it may not fit.
    }
    std::size_t end = all.size() - text.size();
    while (end < all.size() && fits(all.find(' ', end + 1))) {
        end = std::min(all.size(), all.find(' ', end + 1));
    }
    text = trimmed(all.substr(end));
    return all.substr(0, end);
}

int count_wrapped_lines(std::string_view text, float width, const TextStyle& style) {
    int lines = 0;
    for (; !text.empty(); ++lines) {
        take_wrapped_line(text, width, style);
    }
    return lines;
}

TextStyle shrunk_to_fit(std::string_view text, TextStyle style, float width) {
    style.size *= std::clamp(width / std::max(1.0f, text_width(text, style)), 0.0f, 1.0f);
    return style;
}

FittedText fit_text(std::string_view text, const TextStyle& style, Vec2 room) {
    FittedText best{text, {}, shrunk_to_fit(text, style, room.x)};
    if (best.style.size >= least_shrink * style.size) {
        return best;
    }
    TextStyle low = style;
    low.size = std::min(style.size, room.y / (1 + two_line_pitch));
    float narrowest = text_width(text, low);
    const float one_line_size = best.style.size;
    for (std::size_t space = text.find(' '); space < text.size(); space = text.find(' ', space + 1)) {
        const std::string_view first = trimmed(text.substr(0, space));
        const std::string_view second = trimmed(text.substr(space));
        const std::string_view wider = text_width(first, low) > text_width(second, low) ? first : second;
        const TextStyle fitted = shrunk_to_fit(wider, low, room.x);
        if (text_width(wider, low) < narrowest && fitted.size > one_line_size) {
            narrowest = text_width(wider, low);
            best = {first, second, fitted};
        }
    }
    return best;
}

void draw_fitted_text(Layer& layer, std::string_view text, Vec2 anchor, const TextStyle& style, Vec2 room) {
    const FittedText fitted = fit_text(text, style, room);
    const Vec2 rise{0, fitted.second.empty() ? 0 : two_line_pitch * fitted.style.size / 2};
    draw_text(layer, fitted.first, anchor - rise, fitted.style);
    draw_text(layer, fitted.second, anchor + rise, fitted.style);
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
