#include "modes/words.hpp"

#include "engine/core/language.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace kw {
namespace {

/// Removes the text up to and including the first `mark`, and returns what stood before the mark.
std::string_view take_until(std::string_view& text, char mark) {
    const std::string_view taken = text.substr(0, text.find(mark));
    text.remove_prefix(std::min(text.size(), taken.size() + 1));
    return taken;
}

double to_hundredths(double value) {
    return std::round(value * 100) / 100;
}

Label number_words(double value) {
    const double rounded = to_hundredths(value);
    return rounded == std::floor(rounded) ? Thousands{static_cast<std::int64_t>(rounded)}.label()
                                          : Decimal{rounded}.label();
}

/// Plural rules are for whole numbers. A fraction takes the form of 2, which suits Russian too.
std::int64_t count_for_plural(double value) {
    const double rounded = to_hundredths(value);
    return rounded == std::floor(rounded) ? static_cast<std::int64_t>(rounded) : 2;
}

Label quantity_words(double value, std::string_view unit) {
    if (unit == "share") {
        return percent_words(value);
    }
    if (unit != "s") {
        return number_words(value);
    }
    if (value >= 60 && std::fmod(value, 60) == 0) {
        return tr_n_label("{n} minute", "{n} minutes", count_for_plural(value / 60));
    }
    // Translators: this stands within many sentences, so an abbreviation may suit a language that has cases.
    return tr_n_label("{time} second", "{time} seconds", count_for_plural(value), number_words(value));
}

/// Of forms such as "1=one life|# lives", the one for this value.
std::string_view form_for(std::string_view forms, double value) {
    const Label wanted{"{:g}", value};
    std::size_t forms_to_skip = language_in_use().form_for(count_for_plural(value));
    while (forms.find('|') != std::string_view::npos) {
        std::string_view form = take_until(forms, '|');
        const bool names_a_value = form.find('=') != std::string_view::npos;
        if (names_a_value ? take_until(form, '=') == std::string_view{wanted} : forms_to_skip-- == 0) {
            return form;
        }
    }
    return forms;
}

void append_figure(const Placeholder& place, const Tuning& tuning, float own, fmt::memory_buffer& out) {
    const Constant constant =
        place.name.empty() ? Constant{{}, {}, static_cast<double>(own), 0, 0, {}, {}} : tuning.at(place.name);
    const Label figure = quantity_words(constant.value, constant.unit);
    for (const char letter : place.forms.empty() ? "#" : form_for(place.forms, constant.value)) {
        out.append(letter == '#' ? std::string_view{figure} : std::string_view{&letter, 1});
    }
}

fmt::memory_buffer with_figures(std::string_view english, const Tuning& tuning, float own) {
    fmt::memory_buffer out;
    std::string_view rest = translated(english);
    while (const std::optional<Placeholder> place = take_placeholder(rest)) {
        out.append(place->before);
        append_figure(*place, tuning, own, out);
    }
    out.append(rest);
    return out;
}

} // namespace

std::string filled_in(std::string_view words, const Tuning& tuning) {
    return fmt::to_string(with_figures(words, tuning, 0));
}

Label filled_label(std::string_view words, const Tuning& tuning, float own) {
    const fmt::memory_buffer text = with_figures(words, tuning, own);
    return Label{"{}", std::string_view{text.data(), text.size()}};
}

bool has_own_figure(std::string_view words) {
    return has_placeholder(words, "");
}

Label percent_words(double share) {
    return tr_label("{number}%", number_words(100 * share));
}

} // namespace kw
