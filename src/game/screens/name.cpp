#include "game/screens/screens.hpp"

#include "engine/core/text.hpp"
#include "engine/core/unicode.hpp"

namespace kw {
namespace {

constexpr std::string_view letters = untranslated("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-.!");

std::u32string characters_of(std::string_view text) {
    std::u32string characters;
    while (!text.empty()) {
        characters += take_character(text);
    }
    return characters;
}

class NameScreen final : public MenuScreen {
public:
    NameScreen(const Services& shared, std::string_view so_far, std::function<void(std::string_view)> take)
        : MenuScreen(shared), take_(std::move(take)), characters_(characters_of(so_far)) {}

private:
    void type(char32_t character) { characters_ = (characters_ + character).substr(0, longest_name); }
    void erase() { characters_ = characters_.substr(0, characters_.size() - 1).substr(0, longest_name); }

    Transition finish() {
        take_(name());
        return close_screen();
    }

    std::string name() const {
        std::string text;
        for (const char32_t character : characters_) {
            append_character(text, character);
        }
        return text;
    }

    void write_name(Layout& layout, const Rect& area) const {
        const std::string text = name();
        layout.write((text.empty() ? "" : shown_name(text)) + (text.ends_with(' ') ? " _" : "_"),
                     area.centre(), 26, Ink::text, Align::centre, area.size().x);
    }

    void add_key(Layout& layout, const Rect& rect, std::string label,
                 std::function<Transition()> press) const {
        const bool explains = !services.by_touch() && !services.look.has_tall_rows();
        const std::string help =
            explains ? tr("Type, or choose letters. {key} erases.", services.prompts.erase()) : "";
        layout.add(boxed(rect, 14, {.label = std::move(label), .help = help, .press = std::move(press)}));
    }

    /// Gives the last row, which the letters may not fill.
    Rect add_letters(Layout& layout, std::size_t across, float gap) {
        Rect strip{};
        for (std::size_t i = 0; i < letters.size(); ++i) {
            strip = i % across == 0 ? layout.take_for_items(42, gap) : strip;
            add_key(layout, column(strip, i % across, across, gap), {letters[i]},
                    doing([this, letter = letters[i]] { type(static_cast<char32_t>(letter)); }));
        }
        return strip;
    }

    void lay_out_in_full(Layout& layout) {
        constexpr float gap = 6;
        write_name(layout, layout.take(services.look.finger > 0 ? 40 : 62));
        add_letters(layout, 13, gap);
        layout.pin();
        const Rect last = layout.take_for_items(42);
        add_key(layout, column(last, 0, 4), tr_in("a key on the screen", "Space"),
                doing([this] { type(U' '); }));
        add_key(layout, column(last, 1, 4), tr_in("a key on the screen", "Erase"),
                doing([this] { erase(); }));
        add_key(layout, column(last, 2, 4), tr("Cancel"), close_screen);
        add_key(layout, column(last, 3, 4), tr_in("a key on the screen", "Done"),
                [this] { return finish(); });
    }

    /// Five rows are all that a phone has, and the name must not scroll away. So it is between Cancel and
    /// Done.
    void lay_out_for_phone(Layout& layout) {
        constexpr float gap = 1.5f;
        constexpr std::size_t across = 11;
        const Rect top = layout.take_for_items(42);
        write_name(layout, part(top, 0.21f, 0.79f));
        const Rect last = add_letters(layout, across, gap);
        const auto keys = [&](std::size_t from, std::size_t to) {
            return Rect{column(last, from, across, gap).min, column(last, to, across, gap).max};
        };
        add_key(layout, keys(letters.size() % across, across - 3), tr_in("a key on the screen", "Space"),
                doing([this] { type(U' '); }));
        add_key(layout, keys(across - 2, across - 1), tr_in("a key on the screen", "Erase"),
                doing([this] { erase(); }));
        add_key(layout, column(top, 0, 5), tr("Cancel"), close_screen);
        add_key(layout, column(top, 4, 5), tr_in("a key on the screen", "Done"), [this] { return finish(); });
    }

    Page build() override {
        const bool phone = services.look.has_tall_rows();
        Layout layout{services.look, phone ? "" : tr("Your name"),
                      services.look.finger > 0 ? 680.0f : 600.0f};
        layout.page.name = tr("Your name");
        layout.page.type = [this](char32_t character) { type(character); };
        layout.page.erase = [this] { erase(); };
        if (phone) {
            lay_out_for_phone(layout);
        } else {
            lay_out_in_full(layout);
        }
        const bool starts_at_letters = services.prompts.device() == Device::pad && characters_.empty();
        layout.page.first_focus = starts_at_letters ? 0 : layout.page.items.size() - 1;
        return layout.finish();
    }

    std::function<void(std::string_view)> take_;
    std::u32string characters_;
};

} // namespace

std::unique_ptr<Screen> name_screen(const Services& services, PlaySession* session) {
    return std::make_unique<NameScreen>(services, session->score().name, [session](std::string_view name) {
        session->keeper->name_score(name);
    });
}

std::string name_button_words(std::string_view name) {
    return name.empty() ? tr("Enter your name") : tr("Name: {name}", shown_name(name));
}

Item own_name_item(const Services& services, std::function<void()> changed) {
    const std::string& name = services.settings().name;
    const auto take = [&services, changed = std::move(changed)](std::string_view typed) {
        services.profile.change_setting(&Settings::name, std::string{trimmed(typed)});
        changed();
    };
    return {.label = name_button_words(name), .press = [&services, name, take] {
                return open_screen(std::make_unique<NameScreen>(services, name, take));
            }};
}

} // namespace kw
