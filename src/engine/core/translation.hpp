// Text for players. It is written in English where it is used, and scripts/translations collects it.
//
//     tr("Play again")
//     tr("Number {rank} of {total}", rank, total)     // values go in the order of the English's names
//     tr_n("{n} day", "{n} days", days)               // any other values follow the count
//     tr_in("a verb", "Back")                         // with a context, where the English is ambiguous
//     tr_label("Wave {number}", wave)                 // allocates nothing, so a frame can use it
//
//     {.title = marked("Untouched")}                  // in a table, or whatever else is made only once,
//     translated(feat.title)                          // and then where it is shown
//
// A comment that starts with "Translators:" goes to them with the text below it. docs/languages.md has more.
#pragma once

#include "engine/core/label.hpp"
#include "engine/core/placeholders.hpp"

#include <cstdint>
#include <string>
#include <type_traits>

namespace kw {

constexpr const char* marked(const char* english) {
    return english;
}
constexpr const char* marked_in(const char* /*context*/, const char* english) {
    return english;
}

/// Words that stay as they are in every language, such as a key's name or a list of identifiers.
constexpr const char* untranslated(const char* text) {
    return text;
}

/// The translation of marked text, or of a record's. With none, it is `english` itself.
std::string_view translated(std::string_view english);
std::string_view translated_in(std::string_view context, std::string_view english);

/// A title, such as a ship's, as it stands within a sentence: in small letters in English, and otherwise as
/// its translation has it.
std::string name_in_sentence(std::string_view english);

/// Not constexpr, so the compiler stops at the text that reaches it, and prints this name.
inline void each_name_in_braces_needs_one_value() {}

/// English text with this many named values.
template <std::size_t Values>
struct English {
    consteval English(const char* text) : english(text) {
        if (names_before(text) != Values || has_placeholder(text, "")) {
            each_name_in_braces_needs_one_value();
        }
    }

    const char* english;
};

/// What `tr` and its kin ask for.
struct Wording {
    const char* english;
    const char* context = "";
    const char* english_plural = nullptr;
    std::int64_t count = 0;

    const char* text() const;
    std::string as_string(fmt::format_args values) const;
    Label as_label(fmt::format_args values) const;
};

/// A fraction must be given as a Decimal, which has the language's own point.
template <class Value>
concept Wordable = !std::is_floating_point_v<Value>;

inline const char* tr(English<0> phrase) {
    return Wording{phrase.english}.text();
}

template <Wordable First, Wordable... Rest>
std::string tr(English<1 + sizeof...(Rest)> phrase, const First& first, const Rest&... rest) {
    return Wording{phrase.english}.as_string(fmt::make_format_args(first, rest...));
}

inline const char* tr_in(const char* context, English<0> phrase) {
    return Wording{phrase.english, context}.text();
}

template <Wordable First, Wordable... Rest>
std::string tr_in(const char* context, English<1 + sizeof...(Rest)> phrase, const First& first,
                  const Rest&... rest) {
    return Wording{phrase.english, context}.as_string(fmt::make_format_args(first, rest...));
}

template <Wordable... Values>
Label tr_label(English<sizeof...(Values)> phrase, const Values&... values) {
    return Wording{phrase.english}.as_label(fmt::make_format_args(values...));
}

template <std::integral Count, Wordable... Values>
std::string tr_n(const char* one, English<sizeof...(Values)> many, Count count, const Values&... values) {
    return Wording{one, "", many.english, static_cast<std::int64_t>(count)}.as_string(
        fmt::make_format_args(values...));
}

template <std::integral Count, Wordable... Values>
Label tr_n_label(const char* one, English<sizeof...(Values)> many, Count count, const Values&... values) {
    return Wording{one, "", many.english, static_cast<std::int64_t>(count)}.as_label(
        fmt::make_format_args(values...));
}

/// A whole number as the language writes it, such as 1,234,567.
struct Thousands {
    std::int64_t number;

    Label label() const;
};

/// A fraction as the language writes it, such as 2.5.
struct Decimal {
    /// With no count of decimal places, it has as few as it needs.
    template <std::floating_point Number>
    explicit Decimal(Number value, int decimal_places = -1)
        : number(static_cast<double>(value)), places(decimal_places) {}

    double number;
    int places;

    Label label() const;
};

} // namespace kw

template <>
struct fmt::formatter<kw::Thousands> : fmt::formatter<kw::Label> {
    template <class Context>
    auto format(kw::Thousands value, Context& context) const {
        return fmt::formatter<kw::Label>::format(value.label(), context);
    }
};

template <>
struct fmt::formatter<kw::Decimal> : fmt::formatter<kw::Label> {
    template <class Context>
    auto format(kw::Decimal value, Context& context) const {
        return fmt::formatter<kw::Label>::format(value.label(), context);
    }
};
