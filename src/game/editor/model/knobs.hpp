// The knobs round a selected thing. Dragging one sets a field.
#pragma once

#include "game/editor/model/shapes.hpp"

namespace kw::editor {

enum class Grip : std::uint8_t { velocity, angle, from, to, radius, slide, link, turn_all, last = turn_all };

struct Knob {
    Grip grip = Grip::velocity;
    Vec2 root{}; ///< Where its stalk or its arrow begins.
    Vec2 place{};
    bool is_at_rest = false; ///< It sets a vector, which is zero.
};

/// What knobs are laid out by.
struct KnobSpacing {
    const StageView& view;
    float gap; ///< Room between a thing and a knob, in field units.
};

std::vector<Knob> knobs_of(const Thing& thing, const KnobSpacing& spacing);

/// The one that a drag sets while the thing is being placed.
Grip first_grip(const Thing& thing);

/// Sets the field so that its knob comes as near to `place` as round numbers allow. `grid` is 1 for no snap.
void pull_knob(Thing& thing, Grip grip, Vec2 place, const KnobSpacing& spacing, float grid);

/// The place on the grid, and on the field, that is nearest.
Vec2 snapped(Vec2 place, float grid);

} // namespace kw::editor
