// The buttons along the top, and the rail of brushes at the left.
#include "game/editor/view/widgets.hpp"

namespace kw::editor {
namespace {

std::function<Transition()> only_if(bool can, std::function<void()> action) {
    return can ? staying(std::move(action)) : nullptr;
}

constexpr EnumArray<Sort, std::string_view> brush_help{{
    marked("A trial has one ship or two, and an arena for Duel has two to four."),
    marked("Rocks, of nine kinds and three sizes."),
    marked("Every enemy and boss."),
    marked("Ore raises the multiplier."),
    marked("Rocks bounce from a wall. A linked one is a door."),
    marked("A bumper kicks things off, and keeps a thrown rock hot."),
    marked("A gate is for a ship or a rock to pass."),
    marked("A zone is for delivering rocks to. In Duel it is a goal."),
    marked("A well pulls things in, or pushes them out."),
    marked("What enters one mouth of a portal leaves the other."),
    marked("A thrown rock sets a switch, which can open a door."),
}};

/// The digits take up the brushes in order, from the rock's.
std::string help_for_brush(const Desk& desk, Sort sort) {
    constexpr std::string_view digits = "1234567890";
    const std::string_view help = translated(brush_help[sort]);
    return sort == Sort::start ? std::string{help}
                               : with_key(desk, help, digits.at(static_cast<std::size_t>(sort) - 1));
}

} // namespace

void add_bar(Page& page, Desk& desk) {
    const Rect& bar = desk.regions.bar;
    const Vec2 size = desk.regions.button;
    Workbench& bench = desk.bench;
    const History& history = desk.draft.history();
    add_button(page, desk, {bar.min, bar.min + size},
               {tr_in("button, up to 9 letters", "Back"), Icon::back, [&desk] { return desk.leave(); },
                tr("Leave the editor. Your work is saved as you go.")});

    const char* const play_help = desk.draft.stage().is_arena()
                                      ? tr("Try the arena, in a match against a bot.")
                                      : tr("Try the stage. Finishing it records the proof.");
    std::array<Button, bar_buttons> buttons{{
        {tr_in("button, up to 9 letters", "Undo"), Icon::undo,
         only_if(history.can_undo(), [&desk] { desk.undo(); }),
         with_key(desk, tr("Take back the last change."), 'Z')},
        {tr_in("button, up to 9 letters", "Redo"), Icon::redo,
         only_if(history.can_redo(), [&desk] { desk.redo(); }),
         with_key(desk, tr("Make that change again."), 'Y')},
        // Translators: snap to the grid.
        {tr_in("button, up to 9 letters", "Snap"), Icon::grid,
         staying([&bench] { bench.snaps = !bench.snaps; }),
         with_key(desk, tr("Keep places, angles and speeds to round numbers."), 'G'), bench.snaps},
        // Translators: zoom out.
        {tr_in("button, up to 9 letters", "Out"), Icon::zoom_out,
         only_if(desk.viewport.zoom() > 1, [&desk] { desk.zoom_by(1 / 1.6f); }), tr("Zoom out.")},
        // Translators: zoom in.
        {tr_in("button, up to 9 letters", "In"), Icon::zoom_in,
         only_if(desk.viewport.zoom() < Viewport::closest, [&desk] { desk.zoom_by(1.6f); }),
         tr("Zoom in. The wheel or a pinch zooms too, and the right button or two fingers pan.")},
        // Translators: shows the stage's own settings.
        {tr_in("button, up to 9 letters", "Stage"), Icon::stage,
         staying([&bench] { bench.take_brush(std::nullopt); }),
         tr("The stage's own title, goal, terms and medals."), !bench.brush && bench.selection.empty()},
        {tr_in("button, up to 9 letters", "Share"), Icon::share, [&desk] { return desk.share(); },
         tr("Get a link, a QR code or a file.")},
        {tr_in("button, up to 9 letters", "Play"), Icon::play, [&desk] { return desk.play(); },
         with_keys(desk, play_help, tr("Key: Enter.")), false, Ink::repair},
    }};
    Vec2 corner{bar.max.x - bar_buttons * size.x, bar.min.y};
    for (Button& button : buttons) {
        add_button(page, desk, {corner, corner + size}, std::move(button));
        corner.x += size.x;
    }
}

void add_rail(Page& page, Desk& desk) {
    const Rect& rail = desk.regions.rail;
    const auto across = static_cast<int>(std::round(rail.size().x / desk.regions.button.x));
    const float rows = std::ceil(fraction(count_of<Sort> + 1, across));
    const Vec2 size{desk.regions.button.x, std::min(rail.size().y / rows, 1.15f * desk.regions.button.y)};
    Workbench& bench = desk.bench;
    int count = 0;
    const auto add = [&](Button button) {
        const Vec2 corner = rail.min + size * Vec2{glm::ivec2{count % across, count / across}};
        add_button(page, desk, {corner, corner + size}, std::move(button));
        ++count;
    };
    add({tr_in("button, up to 9 letters", "Select"), Icon::select, staying([&bench] { bench.put_down(); }),
         with_key(desk, tr("Choose things, or drag a box round several."), 'S'),
         !bench.brush && !bench.is_pasting});
    for (const Sort sort : every<Sort>()) {
        add({std::string{title_of(sort)}, bench.brushes[sort],
             staying([&bench, sort] { bench.take_brush(sort); }), help_for_brush(desk, sort),
             bench.brush == sort && !bench.is_pasting});
    }
}

} // namespace kw::editor
