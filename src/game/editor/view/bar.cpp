// The buttons along the top, and the rail of brushes at the left.
#include "game/editor/view/widgets.hpp"

namespace kw::editor {
namespace {

std::function<Transition()> only_if(bool can, std::function<void()> action) {
    return can ? staying(std::move(action)) : nullptr;
}

constexpr EnumArray<Sort, std::string_view> brush_help{{
    "A trial has one ship or two, and an arena for Duel has two to four.",
    "Rocks, of nine kinds and three sizes. Key: 1.",
    "Every enemy and boss. Key: 2.",
    "Ore raises the multiplier. Key: 3.",
    "Rocks bounce from a wall. A linked one is a door. Key: 4.",
    "A bumper kicks things off, and keeps a thrown rock hot. Key: 5.",
    "A gate is for a ship or a rock to pass. Key: 6.",
    "A zone is for delivering rocks to. In Duel it is a goal. Key: 7.",
    "A well pulls things in, or pushes them out. Key: 8.",
    "What enters one mouth of a portal leaves the other. Key: 9.",
    "A thrown rock sets a switch, which can open a door. Key: 0.",
}};

} // namespace

void add_bar(Page& page, Desk& desk) {
    const Rect& bar = desk.regions.bar;
    const Vec2 size = desk.regions.button;
    Workbench& bench = desk.bench;
    const History& history = desk.draft.history();
    add_button(page, desk, {bar.min, bar.min + size},
               {"Back", Icon::back, [&desk] { return desk.leave(); },
                "Leave the editor. Your work is saved as you go."});

    std::array<Button, bar_buttons> buttons{{
        {"Undo", Icon::undo, only_if(history.can_undo(), [&desk] { desk.undo(); }),
         "Take back the last change. Key: Z."},
        {"Redo", Icon::redo, only_if(history.can_redo(), [&desk] { desk.redo(); }),
         "Make that change again. Key: Y."},
        {"Snap", Icon::grid, staying([&bench] { bench.snaps = !bench.snaps; }),
         "Keep places, angles and speeds to round numbers. Key: G.", bench.snaps},
        {"Out", Icon::zoom_out, only_if(desk.viewport.zoom() > 1, [&desk] { desk.zoom_by(1 / 1.6f); }),
         "Zoom out."},
        {"In", Icon::zoom_in,
         only_if(desk.viewport.zoom() < Viewport::closest, [&desk] { desk.zoom_by(1.6f); }),
         "Zoom in. The wheel or a pinch zooms too, and the right button or two fingers pan."},
        {"Stage", Icon::stage, staying([&bench] { bench.take_brush(std::nullopt); }),
         "The stage's own title, goal, terms and medals.", !bench.brush && bench.selection.empty()},
        {"Share", Icon::share, [&desk] { return desk.share(); }, "Get a link, a QR code or a file."},
        {"Play", Icon::play, [&desk] { return desk.play(); },
         desk.draft.stage().is_arena() ? "Try the arena, in a match against a bot. Key: Enter."
                                       : "Try the stage. Finishing it records the proof. Key: Enter.",
         false, Ink::repair},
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
    add({"Select", Icon::select, staying([&bench] { bench.put_down(); }),
         "Choose things, or drag a box round several. Key: S.", !bench.brush && !bench.is_pasting});
    for (const Sort sort : every<Sort>()) {
        add({std::string{title_of(sort)}, bench.brushes[sort],
             staying([&bench, sort] { bench.take_brush(sort); }), std::string{brush_help[sort]},
             bench.brush == sort && !bench.is_pasting});
    }
}

} // namespace kw::editor
