#include "ui/pages/pages.hpp"

#include "core/text.hpp"

namespace kw {
namespace {

std::string keys_for_help(const Game& game, Role role) {
    const Prompts& prompts = game.prompts;
    const Device device = prompts.device() == Device::pad ? Device::pad : Device::keyboard;
    if (role == Role::pause) {
        return std::string{prompts.label(Slots{Key::escape, PadButton::start}, device)};
    }
    if (device == Device::pad && (role == Role::left || role == Role::right)) {
        return role == Role::left ? "Stick ←" : "Stick →";
    }
    std::string keys;
    for (const std::optional<Control>& control : game.settings().bindings.table[Seat::solo][role]) {
        if (control && control->device == device) {
            keys += fmt::format("{}{}", keys.empty() ? "" : " or ", prompts.label(*control));
        }
    }
    return keys.empty() ? "(none)" : keys;
}

void show_controls(const Game& game, const ModeInfo& mode, Layout& layout) {
    const Rect strip = layout.take(58);
    const std::size_t count = count_of<Role> - (mode.has_hyperspace ? 0 : 1);
    std::size_t index = 0;
    for (const Role role : every<Role>()) {
        if (role != Role::hyperspace || mode.has_hyperspace) {
            const Vec2 centre = column(strip, index++, count).centre();
            layout.write(keys_for_help(game, role), centre - Vec2{0, 12}, 13, Ink::ship, Align::centre);
            layout.write(role_titles[role], centre + Vec2{0, 11}, 11, Ink::faint, Align::centre);
        }
    }
}

} // namespace

Page help_page(Game& game, const ModeInfo& mode) {
    Layout layout{game.look.palette, "How to play", 840};
    if (catalogue().size() > 1) {
        const auto index = static_cast<std::size_t>(&find_mode(mode.name) - catalogue().data());
        layout.add({.label = "Mode", .value = std::string{mode.title}, .adjust = [&game, index](int by) {
                        turn_to(game, help_page, catalogue()[cycled(index, by, catalogue().size())]);
                    }});
    }
    show_controls(game, mode, layout);

    const std::vector<Exhibit> exhibits = mode.exhibits(game.launch.setup.tuning);
    const Rect shelf = layout.take(122);
    for (std::size_t i = 0; i < exhibits.size(); ++i) {
        const Vec2 centre = column(shelf, i, exhibits.size()).centre() - Vec2{0, 14};
        const float shrink = std::min(1.0f, 42 / reach_of(exhibits[i].outline));
        layout.page.art.outline(placed(scaled(exhibits[i].outline, shrink), centre, 0),
                                {game.look.palette[exhibits[i].ink]});
        layout.write(fmt::format("{}", exhibits[i].points), centre + Vec2{0, 58}, 12, Ink::accent,
                     Align::centre);
    }
    layout.take(14);
    for (const std::string_view paragraph : split(mode.help, "\n")) {
        layout.paragraph(paragraph, Ink::text, Align::left, 12);
        layout.take(6);
    }
    layout.button("Back", closing(game));
    return layout.finish();
}

} // namespace kw
