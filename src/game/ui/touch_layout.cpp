#include "game/ui/touch_layout.hpp"

#include "engine/core/translation.hpp"
#include "engine/draw/camera.hpp"
#include "engine/input/controls.hpp"

namespace kw {
namespace {

/// From the bottom right corner.
struct Spot {
    Vec2 offset;
    float radius;
};

// The thumb rests on the first, and rocks to the others. With twin sticks it aims, so the buttons keep to the
// edge.
constexpr std::array<Spot, 4> round_the_thumb{
    {{{-54, -58}, 44}, {{-54, -156}, 42}, {{-146, -46}, 34}, {{-140, -126}, 30}}};
constexpr std::array<Spot, 4> along_the_edge{
    {{{-38, -44}, 33}, {{-38, -116}, 33}, {{-38, -182}, 28}, {{-38, -243}, 28}}};

float scale_of(const ScreenEvent& screen) {
    return std::clamp((screen.safe_max.y - screen.safe_min.y) / 390, 0.85f, 1.3f);
}

bool is_done_by_a_stick(const ShipControls& ship, Action action) {
    return action == (ship.twin_stick ? Action::fire : Action::thrust);
}

/// A place in the right-handed layout, or its mirror image.
Vec2 for_hand(Vec2 place, const ScreenEvent& screen, Handedness hand) {
    return {hand == Handedness::left ? screen.safe_min.x + screen.safe_max.x - place.x : place.x, place.y};
}

} // namespace

Pool<TouchButton, 10> touch_buttons(const ShipControls& ship, const ScreenEvent& screen, Handedness hand) {
    const float scale = scale_of(screen);

    // These keep below what a HUD writes in its corners. With twin sticks the map's is beside the HUD.
    const Camera picture;
    const float top = std::max(screen.safe_min.y, picture.to_pixels({}, Size{screen.size}).y);
    const float drop = std::max(scale, picture.pixels_per_unit(Size{screen.size}));
    const float right = screen.safe_max.x - 34 * scale;
    const Vec2 pause = ship.twin_stick ? Vec2{screen.safe_min.x + 34 * scale,
                                              top + (hand == Handedness::left ? 152.0f : 140.0f) * drop}
                                       : Vec2{right, top + 108 * drop};
    Pool<TouchButton, 10> buttons{{Role::pause, tr("PAUSE"), pause, 26 * scale}};
    if (ship.twin_stick) {
        // Translators: on a touch button, so at most 7 letters.
        buttons.add({Role::map, tr("MAP"), {right, top + 74 * drop}, 26 * scale});
    }
    std::span<const Spot> spots = ship.twin_stick ? along_the_edge : round_the_thumb;
    for (const ActionLabel& label : ship.actions) {
        if (!is_done_by_a_stick(ship, label.action)) {
            buttons.add({role_for(label.action), translated(label.button_name()),
                         screen.safe_max + spots.front().offset * scale, spots.front().radius * scale});
            spots = spots.subspan(spots.size() > 1 ? 1 : 0);
        }
    }
    for (TouchButton& button : buttons) {
        button.centre = for_hand(button.centre, screen, hand);
    }
    return buttons;
}

float inner_edge_of_buttons(const ShipControls& ship, const ScreenEvent& screen, Handedness hand) {
    float edge = screen.size.x;
    for (const TouchButton& button : touch_buttons(ship, screen)) {
        if (button.centre.x > screen.size.x / 2) {
            edge = std::min(edge, button.centre.x - button.radius);
        }
    }
    return for_hand({edge, 0}, screen, hand).x;
}

float stick_reach(const ScreenEvent& screen) {
    return 56 * scale_of(screen);
}

Vec2 stick_home(const ScreenEvent& screen, bool aims, Handedness hand) {
    const float reach = stick_reach(screen);
    const float x = aims ? screen.safe_max.x - 2.6f * reach : screen.safe_min.x + 1.4f * reach;
    return for_hand({x, screen.safe_max.y - 2.1f * reach}, screen, hand);
}

std::string_view touch_control_for(const ShipControls& ship, Role role, Handedness hand) {
    for (const TouchButton& button : touch_buttons(ship, {})) {
        if (button.role == role) {
            return button.name;
        }
    }
    if (role != Role::left && !ship.twin_stick) {
        // Translators: how to thrust on a touch screen: push the stick to its rim. At most 16 letters.
        return tr("Push it far");
    }
    return (role == Role::left) == (hand == Handedness::right) ? tr("Left thumb") : tr("Right thumb");
}

} // namespace kw
