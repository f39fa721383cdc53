#pragma once

#include "game/editor/model/links.hpp"
#include "game/editor/model/workbench.hpp"

namespace kw::editor {

/// How exact the pointer is, in field units.
struct Reach {
    const StageView& view;
    float grab; ///< How near a press must be to take hold of something.

    KnobSpacing spacing() const { return {view, 1.5f * grab}; }
};

/// The knobs of the selection.
std::vector<Knob> knobs_of(const Workbench& bench, const Reach& reach);

/// The knob, or else the thing, that a press here would take hold of.
std::optional<Knob> knob_at(const Workbench& bench, Vec2 place, const Reach& reach);
std::optional<std::size_t> thing_at(const Workbench& bench, Vec2 place, const Reach& reach);

/// One press on the field, from the button going down to its coming up: it places, moves, pulls a knob,
/// links, or draws a box. It is the same for a mouse, a finger and a pad.
class FieldDrag {
public:
    /// With `adds`, what it selects joins the selection.
    FieldDrag(Workbench& bench, Vec2 place, const Reach& reach, bool adds);

    void move_to(Vec2 place, const Reach& reach);

    /// Leaves the draft's step open. It says what came of a link, if it was one.
    std::optional<Linking> release(const Reach& reach);

    /// Puts all back as it was before the press.
    void cancel();

    bool has_placed() const { return has_placed_; }
    Vec2 place() const { return place_; }
    std::optional<Grip> grip() const {
        return kind_ == Kind::knob ? std::optional{knob_.grip} : std::nullopt;
    }
    std::optional<Rect> box() const;
    bool is_moving() const { return kind_ == Kind::move && has_moved_; }

    /// How far it has turned several things, in degrees.
    float turn() const { return turn_; }

private:
    enum class Kind : std::uint8_t { nothing, move, knob, box };

    void join_to_a_line(const Reach& reach);
    void place_in_hand(std::vector<Thing> things);
    void take_hold(std::size_t index, bool adds);
    void pull(const Reach& reach);
    void restore();

    Workbench& bench_;
    Kind kind_ = Kind::box;
    Knob knob_{};
    Vec2 start_;
    Vec2 place_;
    Vec2 anchor_{};               ///< The point of the thing in hand that goes to the grid.
    std::optional<Vec2> joint_{}; ///< The end of another line, at which a new one begins.
    Selection selection_before_;
    std::vector<Thing> originals_;        ///< The selected things, as they were when it began.
    std::optional<std::size_t> tapped_{}; ///< One of several, which a press with no drag selects alone.
    float turn_ = 0;
    bool adds_;
    bool has_moved_ = false;
    bool has_placed_ = false;
};

} // namespace kw::editor
