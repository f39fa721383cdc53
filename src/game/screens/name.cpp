#include "game/screens/screens.hpp"

#include "engine/core/text.hpp"
#include "engine/core/unicode.hpp"

namespace kw {
namespace {

constexpr std::array<std::string_view, 3> key_rows{"ABCDEFGHIJKLM", "NOPQRSTUVWXYZ", "0123456789-.!"};

std::u32string characters_of(std::string_view text) {
    std::u32string characters;
    while (!text.empty()) {
        characters += take_character(text);
    }
    return characters;
}

class NameScreen final : public MenuScreen {
public:
    NameScreen(const Services& lent, PlaySession* session)
        : MenuScreen(lent), session_(session), characters_(characters_of(session->score().name)) {}

private:
    Page build() override;

    PlaySession* session_;
    std::u32string characters_;
};

Page NameScreen::build() {
    std::string name;
    for (const char32_t character : characters_) {
        append_character(name, character);
    }
    Layout layout{services.look, "Your name", 600};
    const auto type = [this](char32_t character) {
        characters_ = (characters_ + character).substr(0, longest_name);
    };
    layout.page.type = type;
    layout.page.erase = [this] {
        characters_ = characters_.substr(0, characters_.size() - 1).substr(0, longest_name);
    };

    layout.write((name.empty() ? "" : shown_name(name)) + (name.ends_with(' ') ? " _" : "_"),
                 layout.take(62).centre(), 26, Ink::text, Align::centre);
    const std::string help = fmt::format("Type, or choose letters. {} erases.", services.prompts.erase());
    const auto key = [&](const Rect& rect, std::string label, std::function<Transition()> press) {
        return layout.add({.rect = rect,
                           .label = std::move(label),
                           .help = help,
                           .align = Align::centre,
                           .boxed = true,
                           .press = std::move(press)});
    };
    for (const std::string_view row : key_rows) {
        const Rect strip = layout.take(42);
        for (std::size_t i = 0; i < row.size(); ++i) {
            key(column(strip, i, row.size()), {row[i]},
                doing([type, letter = row[i]] { type(static_cast<char32_t>(letter)); }));
        }
    }
    const Rect last = layout.take(42);
    key(column(last, 0, 4), "Space", doing([type] { type(U' '); }));
    key(column(last, 1, 4), "Erase", doing(layout.page.erase));
    key(column(last, 2, 4), "Cancel", close_screen);
    const std::size_t done = key(column(last, 3, 4), "Done", [this, name] {
        session_->name_score(name);
        return close_screen();
    });
    layout.page.first_focus = services.prompts.device() == Device::pad && name.empty() ? 0 : done;
    return layout.finish();
}

} // namespace

std::unique_ptr<Screen> name_screen(const Services& services, PlaySession* session) {
    return std::make_unique<NameScreen>(services, session);
}

} // namespace kw
