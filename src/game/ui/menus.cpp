#include "game/ui/menus.hpp"

#include <utility>

namespace kw {
namespace {

/// The room between two spans of one axis; 0 if they overlap.
float gap_between(float a_min, float a_max, float b_min, float b_max) {
    return std::max({0.0f, a_min - b_max, b_min - a_max});
}

/// How far the focus would have to go to reach `to`, or nothing if that is not the way it is going.
std::optional<float> cost_of_step(const Rect& from, const Rect& to, Vec2 way) {
    const int along = way.x != 0 ? 0 : 1;
    const int across = 1 - along;
    const float ahead = way[along] > 0 ? to.min[along] - from.max[along] : from.min[along] - to.max[along];
    const float aside = gap_between(from.min[across], from.max[across], to.min[across], to.max[across]);
    const bool level =
        gap_between(from.min[along], from.max[along], to.min[along], to.max[along]) == 0 && ahead < 0;
    if (level || (along == 0 && aside > 0)) {
        return std::nullopt;
    }
    // What lies behind is reached by going round the page, so lists wrap at their ends.
    return (ahead < 0 ? ahead + 4 * page_size.x : ahead) + aside / 32;
}

} // namespace

Rect value_area(const Item& item) {
    return {{item.rect.max.x - 230, item.rect.min.y}, item.rect.max};
}

void Menus::open(Builder builder) {
    page_ = builder();
    stack_.push_back({std::move(builder), page_.first_focus});
}

void Menus::replace(Builder builder) {
    stack_.back().builder = std::move(builder);
    refresh();
}

void Menus::close() {
    stack_.pop_back();
    refresh();
}

void Menus::close_all() {
    stack_.clear();
}

void Menus::refresh() {
    if (is_open()) {
        page_ = stack_.back().builder();
        stack_.back().focus = std::min(stack_.back().focus, page_.items.size() - 1);
    }
}

void Menus::act(const std::function<void()>& action, std::string_view cue) {
    if (action) {
        // A copy, because the action may well replace the page that holds it.
        std::function<void()>{action}();
        sound.play({cue});
        refresh();
    }
}

void Menus::focus(std::size_t index) {
    if (std::exchange(stack_.back().focus, index) != index) {
        sound.play({"menu_move"});
    }
}

void Menus::step(Vec2 way) {
    std::optional<float> least;
    std::size_t best = stack_.back().focus;
    for (std::size_t i = 0; i < page_.items.size(); ++i) {
        if (const auto cost = cost_of_step(focused().rect, page_.items[i].rect, way);
            cost && (!least || cost < least)) {
            least = cost;
            best = i;
        }
    }
    focus(best);
}

void Menus::adjust(int by) {
    act([change = focused().adjust, by] { change(by); }, "menu_move");
}

void Menus::move(Move move) {
    switch (move) {
    case Move::up:
        return step({0, -1});
    case Move::down:
        return step({0, 1});
    case Move::left:
        return focused().adjust ? adjust(-1) : step({-1, 0});
    case Move::right:
        return focused().adjust ? adjust(1) : step({1, 0});
    case Move::confirm:
        return focused().adjust && !focused().press ? adjust(1) : act(focused().press, "menu_select");
    case Move::back:
        return page_.back ? act(page_.back, "menu_move") : act([this] { close(); }, "menu_move");
    case Move::erase:
        return act(page_.erase ? page_.erase : focused().erase, "menu_move");
    }
}

std::optional<std::size_t> Menus::item_at(Vec2 position) const {
    for (std::size_t i = 0; i < page_.items.size(); ++i) {
        if (page_.items[i].rect.grown({0, 1.5f}).contains(position)) {
            return i;
        }
    }
    return std::nullopt;
}

void Menus::point(Vec2 position) {
    pointer_ = position;
    if (dragging_ && is_open() && focused().drag) {
        focused().drag(position);
    } else if (const auto index = item_at(position); index && is_open()) {
        focus(*index);
    }
}

void Menus::click() {
    const auto index = item_at(pointer_);
    if (!index) {
        return;
    }
    focus(*index);
    const Rect area = value_area(focused());
    dragging_ = static_cast<bool>(focused().drag);
    if (dragging_) {
        point(pointer_);
    } else if (focused().adjust && area.contains(pointer_)) {
        adjust(pointer_.x < area.centre().x ? -1 : 1);
    } else {
        move(Move::confirm);
    }
}

void Menus::turn_wheel(int steps) {
    if (steps != 0 && focused().adjust) {
        adjust(steps > 0 ? 1 : -1);
    }
}

void Menus::type(char32_t character) {
    if (typing()) {
        act([enter = page_.type, character] { enter(character); }, "menu_move");
        stack_.back().focus = page_.first_focus; // So that Enter finishes.
    }
}

bool Menus::capture(Control control) {
    if (!page_.capture || (control == MouseButton::left && item_at(pointer_))) {
        return false;
    }
    const bool taken = std::function{page_.capture}(control);
    refresh();
    return taken;
}

} // namespace kw
