#include "game/ui/pages/pages.hpp"

#include "engine/core/text.hpp"
#include "game/ui/hints.hpp"

namespace kw {
namespace {

void show_controls(const Game& game, const Mode& mode, Layout& layout) {
    layout.take(6);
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
    // Each control is beside its words, in a box: over columns, they would read as names for the exhibits.
    const std::size_t across = hints.size() > 5 ? 4 : hints.size();
    std::vector<Rect> strips;
    for (std::size_t i = 0; i < hints.size(); ++i) {
        if (i % across == 0) {
            strips.push_back(layout.take(26));
        }
        const Vec2 centre = column(strips.back().grown({-8, 0}), i % across, across).centre();
        const Label control =
            controls_for(hints[i].role, seat, game.settings().bindings, game.prompts, device);
        const std::string words = fmt::format("{}:  ", hints[i].words);
        const TextStyle style = lettering(11, {});
        const Vec2 joint = centre + Vec2{text_width(words, style) - text_width(control, style), 0} / 2.0f;
        layout.write(words, joint, style.size, Ink::faint, Align::right);
        layout.write(control, joint, style.size, Ink::ship);
    }
    layout.page.art.outline(cut_box(Rect{strips.front().min, strips.back().max}.grown({0, 3}), 7),
                            {game.look.palette[Ink::faint] * 0.4f, 0.6f, 0});
}

} // namespace

Page help_page(Game& game, const Mode& mode) {
    Layout layout{game.look.palette, "How to play", 840};
    if (catalogue().size() > 1) {
        const auto index = static_cast<std::size_t>(&find_mode(mode.name) - catalogue().data());
        layout.add({.label = "Mode", .value = std::string{mode.title}, .adjust = [&game, index](int by) {
                        turn_to(game, help_page, catalogue()[cycled(index, by, catalogue().size())]);
                    }});
    }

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
    show_controls(game, mode, layout);
    layout.take(10);
    layout.button("Back", closing(game));
    return layout.finish();
}

} // namespace kw
