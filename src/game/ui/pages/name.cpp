#include "game/ui/pages/pages.hpp"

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

void show(Game& game, const std::u32string& characters) {
    std::string name;
    for (const char32_t character : characters.substr(0, longest_name)) {
        append_character(name, character);
    }
    turn_to(game, name_page, name);
}

void accept(Game& game, std::string_view name) {
    Settings settings = game.settings();
    settings.name = game.play->score.name = trimmed(name);
    game.profile.enter_score(game.play->score, ScoreSource::naming);

    // Scores from before the player gave any name are theirs too.
    for (Score score : game.profile.scores()) {
        if (score.name.empty() && !score.run.empty() && !settings.name.empty()) {
            score.name = settings.name;
            game.profile.enter_score(score, ScoreSource::naming);
        }
    }
    change_settings(game, settings);
    game.menus.close();
}

} // namespace

Page name_page(Game& game, const std::string& name) {
    Layout layout{game.look.palette, "Your name", 600};
    const std::u32string characters = characters_of(name);
    const auto type = [&game, characters](char32_t character) { show(game, characters + character); };
    layout.page.type = type;
    layout.page.erase = [&game, characters] { show(game, characters.substr(0, characters.size() - 1)); };

    layout.write((name.empty() ? "" : shown_name(name)) + (name.ends_with(' ') ? " _" : "_"),
                 layout.take(62).centre(), 26, Ink::text, Align::centre);
    const std::string help = fmt::format("Type, or choose letters. {} erases.", game.prompts.erase());
    const auto key = [&](const Rect& rect, std::string label, std::function<void()> press) {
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
                [type, letter = row[i]] { type(static_cast<char32_t>(letter)); });
        }
    }
    const Rect last = layout.take(42);
    key(column(last, 0, 4), "Space", [type] { type(U' '); });
    key(column(last, 1, 4), "Erase", layout.page.erase);
    key(column(last, 2, 4), "Cancel", closing(game));
    const std::size_t done = key(column(last, 3, 4), "Done", [&game, name] { accept(game, name); });
    layout.page.first_focus = game.prompts.device() == Device::pad && name.empty() ? 0 : done;
    return layout.finish();
}

} // namespace kw
