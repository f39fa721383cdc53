#include "game/editor/view/advice.hpp"

#include "game/ui/lettering.hpp"

#include <fmt/format.h>

namespace kw::editor {
namespace {

constexpr EnumArray<Sort, std::string_view> placing_words{{
    "Press on the field for a second player's ship. Drag the first to move it.",
    "Press on the field to place a rock. Drag as you do, to set it moving.",
    "Choose an enemy, and press on the field to place it.",
    "Press on the field to place ore.",
    "Drag on the field to draw a wall.",
    "Press on the field to place a bumper, or drag out its size.",
    "Drag on the field to draw a gate.",
    "Press on the field to place a zone, or drag out its size.",
    "Press on the field to place a well, or drag out its reach.",
    "Drag on the field from one mouth of the portal to the other.",
    "Press to place a switch, which a thrown rock sets. Drag on to a wall to make its door.",
}};

std::string_view brush_words(const Stage& stage, Sort brush) {
    if (stage.is_arena() && brush == Sort::start) {
        return stage.players() < max_players
                   ? "Press on the field for the next player's start. An arena takes up to four."
                   : "All four starts are here. Drag one to move it.";
    }
    if (stage.goal == Goal::goals && brush == Sort::zone) {
        return "Press on the field to place a goal. Seats 1 and 3 defend the first, and 2 and 4 the second.";
    }
    if (stage.goal == Goal::goals && brush == Sort::rock) {
        return "Press on the field to place a rock. The ball must be iron.";
    }
    return placing_words[brush];
}

std::string knob_words(const Thing& thing, Grip grip, float turn) {
    switch (grip) {
    case Grip::velocity:
        return thing.velocity == Vec2{} ? "At rest"
                                        : fmt::format("Speed {:.0f}, heading {}", glm::length(thing.velocity),
                                                      tidy_degrees(angle_of(thing.velocity)) + 0.0f);
    case Grip::angle:
        return fmt::format("Angle {}", thing.angle + 0.0f);
    case Grip::from:
    case Grip::to:
        return fmt::format("Length {:.0f}, angle {}", glm::distance(thing.place, thing.end),
                           tidy_degrees(angle_of(thing.end - thing.place)) + 0.0f);
    case Grip::radius:
        return fmt::format("Radius {}", thing.radius);
    case Grip::slide:
        return fmt::format("Slides by {}, {}", thing.slide.x + 0.0f, thing.slide.y + 0.0f);
    case Grip::link:
        return "Let go on a wall to open, or on a thing to bring in.";
    case Grip::turn_all:
        break;
    }
    return fmt::format("Turned by {}", turn + 0.0f);
}

std::string drag_words(const Desk& desk) {
    if (desk.timeline_drag) {
        const std::optional<float> arrival = desk.timeline_drag->arrival();
        return arrival ? fmt::format("Arrives at {} s", *arrival)
                       : fmt::format("At {:.2f} s, if the ship does nothing", desk.bench.playhead);
    }
    if (!desk.field_drag || desk.bench.selection.empty()) {
        return {};
    }
    const Thing& thing = desk.draft.thing(desk.bench.selection.front());
    if (const std::optional<Grip> grip = desk.field_drag->grip()) {
        return knob_words(thing, *grip, desk.field_drag->turn());
    }
    return desk.field_drag->is_moving() ? fmt::format("At {}, {}", thing.place.x, thing.place.y) : "";
}

std::string next_step(const Desk& desk) {
    const Workbench& bench = desk.bench;
    if (bench.playhead > 0) {
        return fmt::format(
            "This is {:.1f} s in. Things are edited where they start, and new ones arrive now.",
            bench.playhead);
    }
    if (desk.draft.stage().is_arena()) {
        return desk.draft.stage().players() < max_players
                   ? "Play tries it against a bot. With four ships, it takes four players."
                   : "Mirror and Reflect keep it fair to every seat. Play tries it against a bot.";
    }
    if (const std::optional<double> proved = desk.prover.result()) {
        return fmt::format("Proved: {}. Share sends the whole stage, with its proof.",
                           result_words(desk.draft.stage(), *proved));
    }
    if (!desk.paths.empty()) {
        return "Finish it in Play, to prove that it can be done and to set its medals.";
    }
    return bench.selection.empty()
               ? "Choose a thing to change it, or take a new one from the left. Play tries the stage."
               : "Drag it, or one of its knobs. Place more, or press Play to try the stage.";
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
        return {"Now choose a wall for it to open, or a thing for it to bring in.", Ink::accent};
    }
    if (!desk.help.empty() || !desk.message.empty()) {
        return desk.help.empty() ? Advice{desk.message, Ink::accent} : Advice{desk.help};
    }
    if (!desk.autosave.trouble().empty()) {
        return {desk.autosave.trouble(), Ink::danger};
    }
    if (bench.is_pasting) {
        return {"Press on the field to put down a copy. Select ends that."};
    }
    if (bench.brush && bench.selection.empty() && bench.playhead == 0) {
        return {std::string{brush_words(desk.draft.stage(), *bench.brush)}};
    }
    return desk.flaw ? Advice{desk.flaw->words, Ink::flame} : Advice{next_step(desk)};
}

void draw_advice(const Advice& advice, const Desk& desk, Layer& layer) {
    const Rect area = desk.regions.status.grown({-8, -2});
    // Keys are no use to a finger or a pad.
    const bool has_keys = desk.device() == Device::keyboard || desk.device() == Device::mouse;
    const std::string_view words = std::string_view{advice.words}.substr(
        0, has_keys || desk.help.empty() ? std::string::npos : advice.words.find("Key"));
    TextStyle style;
    std::vector<std::string> lines;
    for (const float size : {10.5f, 9.0f, 8.0f, 6.5f}) {
        style = lettering(size, desk.services.look.palette[advice.ink] * 0.92f);
        lines = wrap(words, area.size().x, style);
        if (1.6f * size * static_cast<float>(lines.size()) <= area.size().y) {
            break;
        }
    }
    lines.resize(std::min<std::size_t>(lines.size(), 4));
    Vec2 place{area.min.x, area.centre().y - 0.8f * style.size * static_cast<float>(lines.size() - 1)};
    for (const std::string& line : lines) {
        draw_text(layer, line, place, style);
        place.y += 1.6f * style.size;
    }
}

std::string pad_legend(const Desk& desk) {
    using enum PadButton;
    const auto name = [&](PadButton button) { return desk.services.prompts.label(button); };
    if (desk.typing) {
        return fmt::format("{}: press    {}: erase    {}: done    {}: cancel", name(a), name(x), name(start),
                           name(b));
    }
    return fmt::format(
        "{}: press or drag   {}: back   {}: delete   {}: clone   {} {}: undo, redo   {} {}: zoom   {}: play",
        name(a), name(b), name(x), name(y), name(left_shoulder), name(right_shoulder), name(left_trigger),
        name(right_trigger), name(start));
}

} // namespace kw::editor
