#include "engine/input/navigator.hpp"
#include "engine/core/find.hpp"

#include <algorithm>
#include <array>

namespace kw {
namespace {

constexpr Time first_repeat = std::chrono::milliseconds{380};
constexpr Time later_repeats = std::chrono::milliseconds{90};

// The gap between these keeps a stick that trembles at the threshold from moving twice.
constexpr float stick_on = 0.6f;
constexpr float stick_off = 0.4f;

struct Meaning {
    Control control;
    Move move;
    bool types = false;
};

constexpr std::array<Meaning, 23> meanings{{
    {Key::up, Move::up},           {Key::w, Move::up, true},           {PadButton::up, Move::up},
    {Key::down, Move::down},       {Key::s, Move::down, true},         {PadButton::down, Move::down},
    {Key::left, Move::left},       {Key::a, Move::left, true},         {PadButton::left, Move::left},
    {Key::right, Move::right},     {Key::d, Move::right, true},        {PadButton::right, Move::right},
    {Key::enter, Move::confirm},   {Key::keypad_enter, Move::confirm}, {Key::space, Move::confirm, true},
    {PadButton::a, Move::confirm}, {PadButton::start, Move::confirm},  {Key::escape, Move::back},
    {PadButton::b, Move::back},    {MouseButton::right, Move::back},   {Key::erase, Move::erase},
    {Key::backspace, Move::erase}, {PadButton::x, Move::erase},
}};

} // namespace

std::optional<Move> move_of(Control control) {
    const auto* const meaning = find_row(meanings, control, &Meaning::control);
    return meaning == nullptr ? std::nullopt : std::optional{meaning->move};
}

std::optional<Move> Navigator::handle(const ButtonEvent& event, Time now, bool typing) {
    if (!event.down) {
        if (mover_.control == event.control && mover_.pad == event.pad) {
            held_.reset();
        }
        return std::nullopt;
    }
    const auto* const meaning = find_row(meanings, event.control, &Meaning::control);
    if (meaning == nullptr || (typing && meaning->types)) {
        return std::nullopt;
    }
    held_.reset();
    mover_ = event;
    if (meaning->move != Move::confirm && meaning->move != Move::back) {
        held_ = Held{meaning->move, now + first_repeat};
    }
    return meaning->move;
}

std::optional<Move> Navigator::handle(const StickEvent& event, Time now) {
    const Vec2 size = glm::abs(event.position);
    const float tilt = std::max(size.x, size.y);
    const ButtonEvent stick{PadButton::left_stick, true, event.pad};
    if (std::ranges::count(tilted_pads_, event.pad) > 0) {
        if (tilt < stick_off) {
            tilted_pads_.remove_if([&](PadId pad) { return pad == event.pad; });
            handle(ButtonEvent{stick.control, false, event.pad}, now, false);
        }
        return std::nullopt;
    }
    if (tilt < stick_on) {
        return std::nullopt;
    }
    const Move sideways = event.position.x < 0 ? Move::left : Move::right;
    const Move upright = event.position.y < 0 ? Move::up : Move::down;
    tilted_pads_.add(event.pad);
    mover_ = stick;
    held_ = Held{size.x > size.y ? sideways : upright, now + first_repeat};
    return held_->move;
}

std::optional<Move> Navigator::repeat(Time now) {
    if (!held_ || now < held_->due) {
        return std::nullopt;
    }
    held_->due = now + later_repeats;
    return held_->move;
}

} // namespace kw
