// The geometry of things: where they are, and what moving, turning and mirroring does to them. Results are
// round numbers, which keep a file tidy and a link short.
#pragma once

#include "engine/core/rect.hpp"
#include "modes/stage/fields.hpp"
#include "modes/stage/stage_view.hpp"

namespace kw::editor {

/// The field's size is a whole number of these each way, and so is its middle.
inline constexpr float grid_step = 18;
inline constexpr float angle_step = 15;

/// Null if the sort has no such field.
const StageField<Thing>* field_named(Sort sort, std::string_view key);

inline bool has_field(const Thing& thing, std::string_view key) {
    return field_named(thing.sort, key) != nullptr;
}

inline bool is_line(const Thing& thing) {
    return has_field(thing, "from");
}

inline bool has_end(const Thing& thing) {
    return has_field(thing, "to");
}

/// Whether its `radius` says anything: a group has one only in some formations.
bool has_radius(const Thing& thing);

/// Whether its `angle` is worth showing. A single rock looks much the same at any.
bool has_heading(const Thing& thing);

float round_to(float value, float step);

/// An angle in radians, as degrees from above -180 up to 180, in whole steps.
float tidy_degrees(float angle, float step = 1);

Vec2 within_field(Vec2 place);
Vec2 centre_of(const Thing& thing);

/// The box round the points that fix where it is.
Rect anchors_of(const Thing& thing);

/// The circles that it fills. A wall or a gate has none.
std::vector<Disc> discs_of(const Thing& thing, const StageView& view);

/// How far a place is from what one would take hold of it by.
float distance_to(const Thing& thing, Vec2 place, const StageView& view);

void move_thing(Thing& thing, Vec2 by);
void turn_thing(Thing& thing, Vec2 pivot, float degrees);

/// Mirrors it in the line on which the coordinate `axis` is `middle`.
void mirror_thing(Thing& thing, int axis, float middle);

/// Brings each number within what the file allows.
void keep_in_range(Thing& thing);

/// The value within what the field allows.
FieldValue in_range(FieldValue value, float least, float most);

} // namespace kw::editor
