#include "ui/pages/pages.hpp"

#include "core/text.hpp"
#include "ui/hints.hpp"

namespace kw {
namespace {

void show_controls(const Game& game, const ModeInfo& mode, Layout& layout) {
    const Rect strip = layout.take(58);
    const Device device = game.prompts.device() == Device::pad ? Device::pad : Device::keyboard;
    const Seat seat = Seating{1, mode.twin_stick}.seat_of(0);
    auto hints = hints_for(mode);
    if (mode.twin_stick) {
        hints.add({Action::swap, Role::swap, "Swap guns"});
        hints.add({Action::take, Role::take, "Take"});
        hints.add({.role = Role::map, .words = "Map"});
    } else {
        hints.add({.role = Role::pause, .words = "Pause"});
    }
    for (std::size_t i = 0; i < hints.size(); ++i) {
        const Vec2 centre = column(strip, i, hints.size()).centre();
        layout.write(controls_for(hints[i].role, seat, game.settings().bindings, game.prompts, device),
                     centre - Vec2{0, 12}, 13, Ink::ship, Align::centre);
        layout.write(hints[i].words, centre + Vec2{0, 11}, 11, Ink::faint, Align::centre);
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
        for (const Outline& part : {exhibits[i].outline, exhibits[i].mark}) {
            layout.page.art.outline(placed(scaled(part, shrink), centre, 0),
                                    {game.look.palette[exhibits[i].ink]});
        }
        const bool named = !exhibits[i].name.empty();
        layout.write(named ? std::string{exhibits[i].name} : fmt::format("{}", exhibits[i].points),
                     centre + Vec2{0, 58}, named ? 10 : 12, Ink::accent, Align::centre);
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
