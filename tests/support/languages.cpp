#include "support/languages.hpp"

#include "engine/core/text.hpp"
#include "engine/core/unicode.hpp"
#include "support/tour.hpp"

namespace kw::test {
namespace {

constexpr std::string_view made_up_code = "qq";
constexpr std::string_view plain_vowels = "aeiouyAEIOUY";
constexpr std::u32string_view accented_vowels = U"áéíóúýÁÉÍÓÚÝ";

/// Height of capitals, in units of the page at the usual text size. The smallest English text has 6.5.
constexpr float least_legible = 6;

/// What the tours show that is the same in every language: names, typed text, and what is printed on keys.
constexpr std::string_view words_of_no_language =
    "KIRKWOOD Kirkwood Zoe ADA Dash Straight on mine toml scripts host localhost Esc Tab Alt Num kirkwood "
    "import FILE";

bool is_plain_letter(char byte) {
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
}

std::string stretched(std::string_view english) {
    std::string result;
    bool in_name = false;
    int fifths_owed = 2;
    for (const char byte : english) {
        in_name = byte == '{' || (in_name && byte != '}' && byte != '|');
        if (in_name || !(is_plain_letter(byte) || byte == ' ')) {
            result += byte;
            continue;
        }
        fifths_owed += 2;
        const int copies = byte == ' ' ? 1 : 1 + fifths_owed / 5;
        fifths_owed -= 5 * (copies - 1);
        const std::size_t vowel = plain_vowels.find(byte);
        for (int copy = 0; copy < copies; ++copy) {
            append_character(result, vowel == std::string_view::npos ? static_cast<char32_t>(byte)
                                                                     : accented_vowels[vowel]);
        }
    }
    return result;
}

/// A word of two letters or more with a plain vowel, unless it is part of an address or a code.
bool has_english(std::string_view text) {
    const std::vector<std::string_view> allowed = split(words_of_no_language);
    for (const std::string_view piece : split(text)) {
        const bool is_code = piece.find_first_of("0123456789=") != std::string_view::npos ||
                             piece.find("://") != std::string_view::npos;
        for (const std::string_view word : split(is_code ? "" : piece, ".,:;!?()'\"/+-_")) {
            if (word.size() > 1 && word.find_first_of(plain_vowels) != std::string_view::npos &&
                std::ranges::count(allowed, word) == 0) {
                return true;
            }
        }
    }
    return false;
}

std::string_view fault_of(std::string_view text, float height) {
    if (!can_draw(text)) {
        return "A box";
    }
    if (text.find_first_of("{}") != std::string_view::npos) {
        return "A placeholder";
    }
    if (height < least_legible) {
        return "Tiny";
    }
    return language_in_use().code() == made_up_code && has_english(text) ? "English" : "";
}

/// Whether text whose middle is in the panel or in an item reaches out of its side.
bool sticks_out(const Rect& box, const Menu& menu) {
    const auto leaves = [&](const Rect& area) {
        return area.contains(box.centre()) && (box.min.x < area.min.x - 1 || box.max.x > area.max.x + 1);
    };
    return leaves(menu.page().panel) || std::ranges::any_of(menu.page().items, [&](const Item& item) {
               return item.boxed && leaves(menu.visible_part(item).value_or(Rect{}));
           });
}

} // namespace

std::string made_up_language() {
    static const Language& made_up = add_language([] {
        std::vector<Language::Entry> entries = language_for("de").entries();
        for (Language::Entry& entry : entries) {
            entry.forms = {stretched(entry.english), stretched(entry.english_plural)};
        }
        return Language{std::string{made_up_code}, "n != 1", std::move(entries)};
    }());
    return made_up.code();
}

std::vector<std::string> languages_to_tour() {
    std::vector<std::string> codes;
    for (const EmbeddedFile& file : embedded_languages()) {
        codes.emplace_back(file.path.substr(0, file.path.find('.')));
    }
    codes.push_back(made_up_language());
    return codes;
}

std::string language_faults(GameDriver& driver) {
    const Frame& frame = driver.frame();
    std::string faults = text_faults(frame);
    for (const Layer* layer : {&frame.field, &frame.hud, &frame.menu, &frame.touch, &frame.overlay}) {
        const bool is_on_page = layer == &frame.hud || layer == &frame.menu;
        for (const Writing& writing : layer->writings) {
            const std::string_view text = layer->text_of(writing);
            const float height =
                is_on_page ? writing.box.size().y * page_size.y / layer->camera.extent.y : 99;
            if (const std::string_view fault = fault_of(text, height); !fault.empty()) {
                faults += fmt::format("{}: '{}'. ", fault, text);
            }
            if (layer == &frame.menu && driver.in_menu() && sticks_out(writing.box, driver.menu())) {
                faults += fmt::format("Sticks out: '{}'. ", text);
            }
        }
    }
    return faults;
}

} // namespace kw::test
