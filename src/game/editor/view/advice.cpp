#include "game/editor/view/advice.hpp"

#include "game/editor/view/widgets.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace kw::editor {
namespace {

constexpr EnumArray<Sort, std::string_view> placing_words{{
    marked("Press on the field for a second player's ship. Drag the first to move it."),
    marked("Press on the field to place a rock. Drag as you do, to set it moving."),
    marked("Choose an enemy, and press on the field to place it."),
    marked("Press on the field to place ore."),
    marked("Drag on the field to draw a wall."),
    marked("Press on the field to place a bumper, or drag out its size."),
    marked("Drag on the field to draw a gate."),
    marked("Press on the field to place a zone, or drag out its size."),
    marked("Press on the field to place a well, or drag out its reach."),
    marked("Drag on the field from one mouth of the portal to the other."),
    marked("Press to place a switch, which a thrown rock sets. Drag on to a wall to make its door."),
}};

std::string_view brush_words(const Stage& stage, Sort brush) {
    if (stage.is_arena() && brush == Sort::start) {
        return stage.players() < max_players
                   ? tr("Press on the field for the next player's start. An arena takes up to four.")
                   : tr("All four starts are here. Drag one to move it.");
    }
    if (stage.goal == Goal::goals && brush == Sort::zone) {
        return tr(
            "Press on the field to place a goal. Seats 1 and 3 defend the first, and 2 and 4 the second.");
    }
    if (stage.goal == Goal::goals && brush == Sort::rock) {
        return tr("Press on the field to place a rock. The ball must be iron.");
    }
    return translated(placing_words[brush]);
}

std::string knob_words(const Thing& thing, Grip grip, float turn) {
    switch (grip) {
    case Grip::velocity:
        return thing.velocity == Vec2{}
                   ? tr("At rest")
                   : tr("Speed {speed}, heading {degrees}", Decimal{glm::length(thing.velocity), 0},
                        Decimal{tidy_degrees(angle_of(thing.velocity)) + 0.0f});
    case Grip::angle:
        return tr("Angle {degrees}", Decimal{thing.angle + 0.0f});
    case Grip::from:
    case Grip::to:
        return tr("Length {length}, angle {degrees}", Decimal{glm::distance(thing.place, thing.end), 0},
                  Decimal{tidy_degrees(angle_of(thing.end - thing.place)) + 0.0f});
    case Grip::radius:
        return tr("Radius {radius}", Decimal{thing.radius});
    case Grip::slide:
        return tr("Slides by {x}, {y}", Decimal{thing.slide.x + 0.0f}, Decimal{thing.slide.y + 0.0f});
    case Grip::link:
        return tr("Let go on a wall to open, or on a thing to bring in.");
    case Grip::turn_all:
        break;
    }
    return tr("Turned by {degrees}", Decimal{turn + 0.0f});
}

std::string drag_words(const Desk& desk) {
    if (desk.timeline_drag) {
        const std::optional<float> arrival = desk.timeline_drag->arrival();
        return arrival ? tr("Arrives at {time} s", Decimal{*arrival})
                       : tr("At {time} s, if the ship does nothing", Decimal{desk.bench.playhead, 2});
    }
    if (!desk.field_drag || desk.bench.selection.empty()) {
        return {};
    }
    const Thing& thing = desk.draft.thing(desk.bench.selection.front());
    if (const std::optional<Grip> grip = desk.field_drag->grip()) {
        return knob_words(thing, *grip, desk.field_drag->turn());
    }
    return desk.field_drag->is_moving() ? tr("At {x}, {y}", Decimal{thing.place.x}, Decimal{thing.place.y})
                                        : "";
}

std::string next_step(const Desk& desk) {
    const Workbench& bench = desk.bench;
    if (bench.playhead > 0) {
        // Translators: the editor shows the stage as it is this long after its start.
        return tr("This is {time} s in. Things are edited where they start, and new ones arrive now.",
                  Decimal{bench.playhead, 1});
    }
    if (desk.draft.stage().is_arena()) {
        return desk.draft.stage().players() < max_players
                   // Translators: in this file's messages, Play, Mirror, Reflect, Select and Share are the
                   // editor's buttons.
                   ? tr("Play tries it against a bot. With four ships, it takes four players.")
                   : tr("Mirror and Reflect keep it fair to every seat. Play tries it against a bot.");
    }
    if (const std::optional<double> proved = desk.prover.result()) {
        return tr("Proved: {result}. Share sends the whole stage, with its proof.",
                  result_words(desk.draft.stage(), *proved));
    }
    if (!desk.paths.empty()) {
        return tr("Finish it in Play, to prove that it can be done and to set its medals.");
    }
    return bench.selection.empty()
               ? tr("Choose a thing to change it, or take a new one from the left. Play tries the stage.")
               : tr("Drag it, or one of its knobs. Place more, or press Play to try the stage.");
}

} // namespace

Advice advice_for(const Desk& desk) {
    const Workbench& bench = desk.bench;
    if (std::string words = drag_words(desk); !words.empty()) {
        return {std::move(words), Ink::accent};
    }
    if (desk.typing) {
        return {desk.typing->help};
    }
    if (bench.is_linking) {
        return {tr("Now choose a wall for it to open, or a thing for it to bring in."), Ink::accent};
    }
    if (!desk.help.empty() || !desk.message.empty()) {
        return desk.help.empty() ? Advice{desk.message, Ink::accent} : Advice{desk.help};
    }
    if (!desk.autosave.trouble().empty()) {
        return {desk.autosave.trouble(), Ink::danger};
    }
    if (bench.is_pasting) {
        return {tr("Press on the field to put down a copy. Select ends that.")};
    }
    if (bench.brush && bench.selection.empty() && bench.playhead == 0) {
        return {std::string{brush_words(desk.draft.stage(), *bench.brush)}};
    }
    return desk.flaw ? Advice{desk.flaw->words, Ink::flame} : Advice{next_step(desk)};
}

void draw_advice(const Advice& advice, const Desk& desk, Layer& layer) {
    constexpr float pitch = 1.6f; // Times the size of the text.
    constexpr std::size_t most_in_bar = 4;
    constexpr std::size_t most_lines = 10;
    const Rect area = desk.regions.status.grown({-8, -2});
    TextStyle style;
    std::vector<std::string> lines;
    for (const float size : {10.5f, 9.0f, 8.0f, 6.5f}) {
        style = lettering(size, desk.services.look.palette[advice.ink] * 0.92f);
        lines = wrap(advice.words, area.size().x, style);
        if (pitch * size * static_cast<float>(lines.size()) <= area.size().y) {
            break;
        }
    }
    const float line_height = pitch * style.size;
    Vec2 place{area.min.x, area.centre().y - line_height / 2 * static_cast<float>(lines.size() - 1)};
    if (lines.size() > most_in_bar) {
        // It runs on over the top of the field, clear of the brushes.
        place = {std::max(area.min.x, desk.regions.field.min.x + 8), area.min.y + line_height / 2};
        lines = wrap(advice.words, area.max.x - place.x, style);
        lines.resize(std::min(lines.size(), most_lines));
        const float bottom = place.y + line_height * static_cast<float>(lines.size());
        draw_ground(layer, {{place.x - 8, area.min.y}, {area.max.x + 8, bottom}});
    }
    for (const std::string& line : lines) {
        draw_text(layer, line, place, style);
        place.y += line_height;
    }
}

std::string pad_legend(const Desk& desk) {
    using enum PadButton;
    const auto name = [&](PadButton button) { return desk.services.prompts.label(button); };
    if (desk.typing) {
        const std::array parts{tr("{button}: press", name(a)), tr("{button}: erase", name(x)),
                               tr("{button}: done", name(start)), tr("{button}: cancel", name(b))};
        return fmt::format("{}", fmt::join(parts, "    "));
    }
    const std::array parts{tr("{button}: press or drag", name(a)),
                           tr("{button}: back", name(b)),
                           tr("{button}: delete", name(x)),
                           tr("{button}: clone", name(y)),
                           tr("{left} {right}: undo, redo", name(left_shoulder), name(right_shoulder)),
                           tr("{left} {right}: zoom", name(left_trigger), name(right_trigger)),
                           tr("{button}: play", name(start))};
    return fmt::format("{}", fmt::join(parts, "   "));
}

} // namespace kw::editor
