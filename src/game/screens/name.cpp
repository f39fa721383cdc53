#include "game/screens/screens.hpp"

#include "engine/core/unicode.hpp"

namespace kw {
namespace {

constexpr std::string_view letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-.!";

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
    Layout layout{services.look, "Your name", services.look.finger > 0 ? 680.0f : 600.0f};
    const auto type = [this](char32_t character) {
        characters_ = (characters_ + character).substr(0, longest_name);
    };
    layout.page.type = type;
    layout.page.erase = [this] {
        characters_ = characters_.substr(0, characters_.size() - 1).substr(0, longest_name);
    };

    layout.write((name.empty() ? "" : shown_name(name)) + (name.ends_with(' ') ? " _" : "_"),
                 layout.take(services.by_touch() ? 40 : 62).centre(), 26, Ink::text, Align::centre);
    const std::string help =
        services.by_touch() ? ""
                            : fmt::format("Type, or choose letters. {} erases.", services.prompts.erase());
    const auto key = [&](const Rect& rect, std::string label, std::function<Transition()> press) {
        return layout.add({.rect = rect,
                           .label = std::move(label),
                           .help = help,
                           .align = Align::centre,
                           .boxed = true,
                           .press = std::move(press)});
    };
    const float gap = services.look.has_tall_rows() ? 2 : 6;
    const auto across =
        static_cast<std::size_t>(std::min(13.0f, (layout.width() + gap) / (layout.page.finger + gap)));
    Rect strip{};
    for (std::size_t i = 0; i < letters.size(); ++i) {
        strip = i % across == 0 ? layout.take_for_items(42, gap) : strip;
        key(column(strip, i % across, across, gap), {letters[i]},
            doing([type, letter = letters[i]] { type(static_cast<char32_t>(letter)); }));
    }
    layout.pin();
    const Rect last = layout.take_for_items(42);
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
