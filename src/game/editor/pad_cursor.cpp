// A pad: the left stick moves a cursor, and the D-pad hops it from one thing that can be pressed to the next.
#include "game/editor/editor.hpp"
#include "game/ui/lettering.hpp"

namespace kw::editor {
namespace {

constexpr float cursor_speed = 620; ///< At full tilt, in units of the page a second.
constexpr float cursor_dead_zone = 0.2f;
constexpr float least_legend_size = 4.4f; ///< A legend that would be smaller is wrapped.

/// A little tilt is very slow, for fine work.
Vec2 stick_travel(const Controls& controls, bool right, float seconds) {
    const Vec2 tilt = without_dead_zone(controls.tilt(right), cursor_dead_zone);
    return tilt * ((0.08f + 0.92f * length_squared(tilt)) * cursor_speed * seconds);
}

std::optional<Vec2> nearest_toward(Vec2 from, Vec2 direction, const std::vector<Vec2>& targets) {
    std::optional<Vec2> best;
    float least = 0;
    for (const Vec2 target : targets) {
        const float ahead = glm::dot(target - from, direction);
        const float cost = ahead + 3 * std::abs(cross(target - from, direction));
        if (ahead > 4 && (!best || cost < least)) {
            best = target;
            least = cost;
        }
    }
    return best;
}

std::vector<Vec2> field_targets(const Desk& desk) {
    std::vector<Vec2> targets;
    for (const Thing& thing : desk.draft.stage().things) {
        targets.push_back(desk.viewport.on_page(centre_of(thing)));
    }
    for (const Knob& knob : knobs_of(desk.bench, desk.reach())) {
        targets.push_back(desk.viewport.on_page(knob.place));
    }
    std::erase_if(targets, [&](Vec2 point) { return !desk.regions.field.contains(point); });
    return targets;
}

} // namespace

Transition Editor::handle_pad(const ButtonEvent& button) {
    const auto pressed = static_cast<PadButton>(button.control.code);
    if (pressed == PadButton::a && !button.down) {
        const bool was_typing = desk_.typing.has_value();
        Transition transition = release();
        if (desk_.typing && !was_typing) {
            move_to(page().items.front().rect.centre());
        }
        return transition;
    }
    if (!button.down || press_ || (desk_.is_dragging() && pressed != PadButton::b)) {
        return stay();
    }
    if (pressed == PadButton::b) {
        return desk_.escape();
    }
    desk_.say({});
    if (pressed == PadButton::a) {
        press(pointer_);
    } else if (desk_.typing) {
        handle_typing(*desk_.typing, {.move = move_of(pressed)});
    } else if (pressed == PadButton::start) {
        return desk_.play();
    } else if (pressed == PadButton::left_trigger || pressed == PadButton::right_trigger) {
        const Rect& field = desk_.regions.field;
        desk_.viewport.zoom_by(pressed == PadButton::right_trigger ? 1.6f : 1 / 1.6f,
                               glm::clamp(pointer_, field.min, field.max));
    } else if (pressed == PadButton::x || pressed == PadButton::y) {
        desk_.work(pressed == PadButton::x ? &Workbench::remove : &Workbench::clone);
    } else if (pressed == PadButton::left_shoulder) {
        desk_.undo();
    } else if (pressed == PadButton::right_shoulder) {
        desk_.redo();
    } else if (pressed == PadButton::back) {
        desk_.toggle_watching();
    }
    return stay();
}

void Editor::follow_sticks(float seconds) {
    if (desk_.device() != Device::pad) {
        return;
    }
    const Rect& safe = desk_.regions.safe;
    if (const Vec2 travel = stick_travel(desk_.services.controls, false, seconds); travel != Vec2{}) {
        move_to(glm::clamp(pointer_ + travel, safe.min, safe.max - 1.0f));
        is_moving_ = true;
    }
    if (const Vec2 travel = stick_travel(desk_.services.controls, true, seconds); travel != Vec2{}) {
        if (desk_.regions.panel.contains(pointer_)) {
            desk_.scroll += travel.y;
        } else {
            desk_.viewport.pan(-travel);
            move_to(pointer_);
        }
        desk_.is_stale = true;
    }
}

void Editor::hop(Vec2 direction) {
    if (desk_.is_dragging()) {
        move_to(pointer_ + direction * (std::max(desk_.bench.grid(), 1.0f) * desk_.viewport.scale()));
        return;
    }
    if (const Item* const item = item_at(pointer_); item != nullptr && item->adjust && direction.x != 0) {
        item->adjust(static_cast<int>(direction.x));
        return;
    }
    const Rect& panel = desk_.regions.panel;
    std::vector<Vec2> targets = desk_.typing ? std::vector<Vec2>{} : field_targets(desk_);
    for (const Item& item : menu_.page().items) {
        targets.push_back(item.rect.centre());
    }
    const std::optional<Vec2> target = nearest_toward(pointer_, direction, targets);
    const bool can_scroll =
        direction.y > 0 ? desk_.scroll < desk_.most_scroll : direction.y < 0 && desk_.scroll > 0;
    if (!desk_.typing && panel.contains(pointer_) && can_scroll && !(target && panel.contains(*target))) {
        desk_.scroll += direction.y * desk_.regions.row;
    } else if (target) {
        move_to(*target);
    }
}

void Editor::draw_cursor(Layer& layer) const {
    const Palette& palette = desk_.services.look.palette;
    const Rect& field = desk_.regions.field;
    const std::string legend = pad_legend(desk_);
    TextStyle style = lettering(8.5f, palette[Ink::text] * 0.7f, Align::centre);
    const float room = field.size().x - 16;
    style.size = std::max(least_legend_size, style.size * std::min(1.0f, room / text_width(legend, style)));
    const std::vector<std::string> lines = wrap(legend, room + 1, style);
    Vec2 place{field.centre().x, field.max.y - 11 - 2 * style.size * static_cast<float>(lines.size() - 1)};
    for (const std::string& line : lines) {
        draw_backed_text(layer, line, place, style);
        place.y += 2 * style.size;
    }
    for (const Vec2 way : {Vec2{1, 0}, Vec2{0, 1}, Vec2{-1, 0}, Vec2{0, -1}}) {
        layer.line(pointer_ + way * 4.0f, pointer_ + way * 12.0f, {palette[Ink::text], 1.2f, 0.8f});
    }
}

} // namespace kw::editor
