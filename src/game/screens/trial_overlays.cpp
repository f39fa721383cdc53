#include "game/screens/trial_overlays.hpp"

#include "game/screens/trial_screens.hpp"
#include "game/ui/hints.hpp"
#include "modes/names_shown.hpp"

#include <fmt/ranges.h>

namespace kw {
namespace {

void draw_flier(const ScriptCheck& check, std::string_view label, Ink ink, float label_side,
                const PlaySession& session, Frame& frame) {
    const Run& run = session.run();
    const Pen pen{run.presentation().effects.look.palette[ink] * 0.55f, 0.9f, 0.5f};
    const float alpha = session.live.alpha();
    for (std::size_t player = 0; player < run.setup().players; ++player) {
        const Body* const body = check.ship_at(player, run.status().tick);
        const ShipPose ship = run.simulation().ship(player);
        if (body == nullptr || *body == ship.body) {
            continue;
        }
        const Vec2 centre = body->position_at(alpha);
        draw_ghost_ship(ship.outline, centre, body->angle_at(alpha), pen, frame.field);
        draw_text(frame.field, label, centre + Vec2{0, label_side * (1.5f * reach_of(ship.outline) + 11)},
                  {9, {pen.colour, 0.8f, 0}, Align::centre});
    }
}

struct BriefingLine {
    std::string text;
    float size;
    Ink ink;
};

/// Such as "←  → Turn      ↑ Thrust".
std::string controls_line(const Services& services, const LocalPlayers& local, std::size_t index) {
    const ShipControls& ship = local.ship_controls(index);
    const bool alone = local.players().size() == 1;
    const bool has_pad =
        alone ? services.prompts.device() == Device::pad : services.controls.pad_of(index) != std::nullopt;
    std::string line;
    for (const Hint& hint : hints_for(ship)) {
        const Label control = controls_for(ship, hint.role, services.controls.seating().scheme_of(index),
                                           services.settings().bindings, services.prompts,
                                           has_pad ? Device::pad : Device::keyboard);
        line += fmt::format("{}{}: {}", line.empty() ? "" : "     ", std::string_view{control}, hint.words);
    }
    return line;
}

/// What there is to beat, such as "Your best: 9.31 s     Ada: 8.00 s".
std::string targets_line(const StageVisit& visit) {
    const Stage& stage = visit.stage();
    const SharedTry& best = visit.best().stored;
    std::vector<std::string> parts;

    if (best) {
        parts.push_back(tr("Your best: {result}", stored_result_words(stage, *best)));
    }
    if (const std::optional<TryResult> sent = visit.rival_result()) {
        parts.push_back(
            fmt::format("{}: {}", shown_name(visit.rival().name), result_words(stage, sent->value)));
    }
    return fmt::format("{}", fmt::join(parts, "     "));
}

BriefingLine advice_line(const Services& services, const StageVisit& visit) {
    if (visit.offers_proof()) {
        return {tr("Stuck? Pause, and watch the proof."), 11, Ink::accent};
    }
    if (services.by_touch()) {
        return {visit.is_test() ? tr("Pause goes back to the editor.") : tr("The clock starts when you do."),
                11, Ink::faint};
    }
    const Prompts& prompts = services.prompts;
    const Scheme scheme = services.controls.seating().scheme_of(0);
    const std::string_view again =
        prompts.label(services.settings().bindings.table[scheme][Role::restart], prompts.device());
    return {visit.is_test() ? tr("{key} tries again. {other_key} goes back to the editor.", again,
                                 prompts.label({Key::escape, PadButton::start}, prompts.device()))
                            : tr("The clock starts when you do. {key} tries again.", again),
            11, Ink::faint};
}

std::vector<BriefingLine> briefing_lines(const Services& services, const StageVisit& visit,
                                         const LocalPlayers& local, float width) {
    const Stage& stage = visit.stage();
    std::vector<BriefingLine> lines{
        {fmt::format("{}: {}", shown_title(stage), goal_words(stage)), 15, Ink::accent}};
    for (std::string& line : wrap(shown_hint(stage), width, lettering(12, {}))) {
        lines.push_back({std::move(line), 12, Ink::text});
    }
    lines.push_back({targets_line(visit), 11, Ink::ship});
    // Once the stage has been tried, it matters more to see the field.
    const bool is_first = !visit.has_been_tried();
    for (std::size_t index = 0;
         index < local.players().size() && is_first && services.settings().show_controls; ++index) {
        if (index > 0 || !services.by_touch()) { // The buttons for fingers have names on them.
            lines.push_back({controls_line(services, local, index), 11, Ink::faint});
        }
    }
    if (is_first || visit.offers_proof()) {
        lines.push_back(advice_line(services, visit));
    }
    std::erase_if(lines, [](const BriefingLine& line) { return line.text.empty(); });
    return lines;
}

/// How much of a stage's first moment an area of the page would hide.
int things_hidden(const Stage& stage, const Rect& area, Vec2 page) {
    const Rect covered = Rect{area.min / page * stage_size, area.max / page * stage_size}.grown({20, 20});
    int hidden = 0;
    for (const Thing& thing : stage.things) {
        const bool is_line = thing.sort == Sort::wall || thing.sort == Sort::gate;
        const Vec2 middle = is_line ? (thing.place + thing.end) / 2.0f : thing.place;
        const bool has_extent = thing.is_fixture() || thing.count > 1;
        const float radius = has_extent ? std::min(thing.radius, thing.is_fixture() ? 60.0f : 300.0f) : 0;
        if (thing.at == 0 && thing.after.empty() &&
            glm::distance(glm::clamp(middle, covered.min, covered.max), middle) <= radius) {
            hidden += thing.sort == Sort::start ? 8 : 1;
        }
    }
    return hidden;
}

} // namespace

void draw_trial_ghosts(const StageVisit& visit, const PlaySession& session, Frame& frame) {
    if (visit.best().check) {
        // Translators: under the ghost ship of the player's best try.
        draw_flier(*visit.best().check, tr("BEST"), Ink::text, 1, session, frame);
    }
    if (visit.rival().check) {
        draw_flier(*visit.rival().check, shown_name(visit.rival().name), Ink::accent, -1, session, frame);
    }
}

void draw_briefing(const Services& services, const StageVisit& visit, const PlaySession& session,
                   const LocalPlayers& local, Layer& layer) {
    constexpr float pitch = 1.7f; // Times the size of the text.
    constexpr float hud_height = 62;
    const Vec2 page = layer.camera.extent;
    const Palette& palette = session.run().presentation().effects.look.palette;
    const float room = std::min(720.0f, page.x - (services.touched ? 250.0f : 80.0f)); // Between the thumbs.
    const std::vector<BriefingLine> lines = briefing_lines(services, visit, local, room);
    Vec2 size{};
    for (const BriefingLine& line : lines) {
        size = {std::clamp(text_width(line.text, {line.size}), size.x, room), size.y + pitch * line.size};
    }
    // It goes where it hides least. On a touch screen the corners are the thumbs'.
    std::vector<Rect> places;
    const float middle = (page.x - size.x) / 2;
    for (const float left :
         services.touched ? std::vector{middle} : std::vector{middle, 34.0f, page.x - size.x - 34}) {
        for (const float top : {page.y - size.y - 24, hud_height + 8}) {
            places.push_back(Rect{{left, top}, Vec2{left, top} + size}.grown({16, 8}));
        }
    }
    const Rect plate = std::ranges::min(
        places, {}, [&](const Rect& place) { return things_hidden(visit.stage(), place, page); });
    draw_plate(layer, plate, palette[Ink::ship]);
    float y = plate.min.y + 8;
    for (const BriefingLine& line : lines) {
        write_within(layer, line.text, {plate.centre().x, y + pitch * line.size / 2},
                     lettering(line.size, palette[line.ink], Align::centre), room);
        y += pitch * line.size;
    }
}

TouchButton again_button(const Services& services, const PlaySession& session) {
    const Handedness other =
        services.prompts.handedness() == Handedness::left ? Handedness::right : Handedness::left;
    const TouchButton pause = touch_buttons(session.controls(0), services.screen, other)[0];
    return {Role::restart, tr("AGAIN"), pause.centre, pause.radius};
}

void draw_again_button(const TouchButton& button, const Palette& palette, Layer& layer) {
    const Colour colour = palette[Ink::ship] * 0.7f;
    const Pen pen{colour, 1.8f, 0};
    layer.light(button.centre, button.radius * 1.2f, colour * 0.12f);
    layer.ring(button.centre, button.radius, {colour * 0.8f, 1.1f, 0.3f});
    layer.arc(button.centre, 10, 0, 0.75f * tau, pen);
    const Vec2 tip = button.centre + Vec2{4, -10};
    layer.line(tip + Vec2{-5, -4.5f}, tip, pen);
    layer.line(tip + Vec2{-5, 4.5f}, tip, pen);
}

} // namespace kw
