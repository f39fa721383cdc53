// The pointer: a mouse's, a finger's, or a pad's cursor.
#include "engine/core/find.hpp"
#include "game/editor/editor.hpp"
#include "game/editor/view/widgets.hpp"

#include <utility>

namespace kw::editor {
namespace {

constexpr Time first_step_wait = std::chrono::milliseconds{400};
constexpr Time later_step_wait = std::chrono::milliseconds{80};

/// A press that moves less than this, in units of the page, has stayed where it was.
constexpr float tremor = 8;

int step_at(const Regions& regions, const Item& item, Vec2 point) {
    const Rect value = regions.value_of(item.rect);
    if (!item.adjust || point.x < value.min.x) {
        return 0;
    }
    return point.x < value.min.x + regions.stepper() ? -1
                                                     : (point.x > value.max.x - regions.stepper() ? 1 : 0);
}

} // namespace

void Editor::press(Vec2 point) {
    const Regions& regions = desk_.regions;
    pointer_ = point;
    desk_.say({});
    if (desk_.typing && !page().panel.contains(point)) {
        desk_.end_typing();
        if (regions.field.contains(point)) {
            return; // That press was only to end the typing.
        }
    }
    if (!desk_.typing) {
        desk_.finish();
    }
    page();
    if (const Item* const item = item_at(point)) {
        press_ = {point, item->label, step_at(regions, *item, point), desk_.services.now + first_step_wait};
        desk_.help = item->help;
    } else if (regions.panel.contains(point) || desk_.typing) {
        press_ = {point};
    } else if (regions.timeline.contains(point)) {
        const float reach = seconds_at(desk_, regions.track.min.x + regions.grab);
        desk_.timeline_drag.emplace(desk_.bench, seconds_at(desk_, point.x),
                                    point.y < regions.ruler_top() ? std::optional{reach} : std::nullopt);
        desk_.is_watching = false;
    } else if (regions.field.contains(point)) {
        desk_.press_field(point, is_shifted_);
    }
}

void Editor::move_to(Vec2 point) {
    const Vec2 moved = point - std::exchange(pointer_, point);
    if (pan_start_) {
        desk_.viewport.pan(moved);
    } else if (desk_.field_drag) {
        desk_.field_drag->move_to(desk_.viewport.on_field(point), desk_.reach());
    } else if (desk_.timeline_drag) {
        desk_.timeline_drag->move_to(seconds_at(desk_, point.x));
    } else if (press_) {
        press_->scrolls |= desk_.regions.panel.contains(press_->start) && !desk_.typing &&
                           desk_.most_scroll > 0 && std::abs(point.y - press_->start.y) > tremor;
        desk_.scroll -= press_->scrolls ? moved.y : 0;
    } else {
        const Item* const item = item_at(point);
        desk_.help = item != nullptr ? item->help : "";
        if (desk_.regions.track.contains(point)) {
            desk_.help = tr("Drag a picture to change when it arrives. Drag along the ruler to see where "
                            "things will be.");
        }
        return;
    }
    desk_.is_stale = true;
}

void Editor::repeat_press() {
    if (!press_ || press_->step == 0 || press_->scrolls || desk_.services.now < press_->next_repeat) {
        return;
    }
    page();
    if (const Item* const item = item_at(press_->start); item != nullptr && item->label == press_->label) {
        item->adjust(press_->step);
    }
    press_->is_spent = true;
    press_->next_repeat = desk_.services.now + later_step_wait;
    desk_.is_stale = true;
}

Transition Editor::release() {
    desk_.release_field();
    desk_.timeline_drag.reset();
    Transition transition;
    if (const std::optional<Press> ended = std::exchange(press_, std::nullopt)) {
        const Item* const item = item_at(ended->start);
        const bool is_meant = item != nullptr && item->press && item->label == ended->label &&
                              !ended->is_spent && !ended->scrolls &&
                              item->rect.grown(Vec2{tremor}).contains(pointer_);
        // A finger cannot hover, so a row's help stays. What a button has done says more than its help.
        if (desk_.device() == Device::touch && (!is_meant || item->value.empty())) {
            desk_.help.clear();
        }
        if (is_meant) {
            desk_.services.sound.play({"menu_move"});
            desk_.help = item->value.empty() ? "" : desk_.help;
            if (ended->step != 0) {
                item->adjust(ended->step);
            } else {
                transition = item->press();
            }
        }
    }
    if (!desk_.typing) {
        desk_.finish();
    }
    // A row's help is about its value, which is now another.
    desk_.is_stale = true;
    if (!desk_.help.empty() && transition.stays()) {
        page();
        desk_.help = item_at(pointer_) != nullptr ? item_at(pointer_)->help : "";
    }
    return transition;
}

Transition Editor::handle_mouse(const ButtonEvent& button) {
    if (button.control == MouseButton::left) {
        if (!button.down) {
            return release();
        }
        if (!desk_.is_dragging()) {
            press(pointer_);
        }
    } else if (button.down && desk_.is_dragging()) {
        desk_.cancel();
    } else if (button.down) {
        pan_start_ = pointer_;
    } else if (const std::optional<Vec2> start = std::exchange(pan_start_, std::nullopt);
               start && button.control == MouseButton::right && glm::distance(*start, pointer_) < tremor) {
        desk_.back_out();
    }
    return stay();
}

Transition Editor::handle_touch(const TouchEvent& touch, Vec2 point) {
    if (touch.phase == TouchEvent::Phase::down) {
        std::erase_if(fingers_, [&](const Finger& finger) { return finger.id == touch.finger; });
        fingers_.push_back({touch.finger, point});
        if (fingers_.size() == 1) {
            press(point);
        } else if (desk_.field_drag) {
            desk_.cancel(); // The first finger was the start of a pinch.
            is_pinching_ = true;
        }
        return stay();
    }
    const std::size_t index = index_in(fingers_, touch.finger, &Finger::id);
    if (index == fingers_.size()) {
        return stay();
    }
    const Vec2 before = std::exchange(fingers_[index].place, point);
    const bool points = index == 0 && !is_pinching_;
    if (points && before != point) {
        move_to(point);
    } else if (is_pinching_ && index < 2 && fingers_.size() >= 2) {
        const Vec2 other = fingers_[1 - index].place;
        const auto span = [&](Vec2 place) { return std::max(glm::distance(place, other), 2 * tremor); };
        desk_.viewport.zoom_by(span(point) / span(before), (before + other) / 2.0f);
        desk_.viewport.pan((point - before) / 2.0f);
    }
    if (touch.phase != TouchEvent::Phase::up) {
        return stay();
    }
    // A finger that came down beside the pointing one has done nothing, and is forgotten with it.
    fingers_.erase(fingers_.begin() + static_cast<std::ptrdiff_t>(index),
                   points ? fingers_.end() : fingers_.begin() + static_cast<std::ptrdiff_t>(index) + 1);
    is_pinching_ &= !fingers_.empty();
    return points ? release() : stay();
}

void Editor::turn_wheel(int steps) {
    if (desk_.regions.panel.contains(pointer_)) {
        desk_.scroll -= 50 * static_cast<float>(steps);
    } else {
        desk_.viewport.zoom_by(std::pow(1.25f, static_cast<float>(steps)), pointer_);
    }
}

} // namespace kw::editor
