#pragma once

#include "game/editor/model/draft.hpp"
#include "game/editor/model/knobs.hpp"

namespace kw::editor {

/// What is selected and what is in hand, and all that can be done with them. Each change is left as the
/// draft's open step, for the caller to finish.
class Workbench {
public:
    explicit Workbench(Draft& edited);

    /// The grid's step, or 1 with snapping off.
    float grid() const { return snaps ? grid_step : 1; }

    bool is_selected(std::size_t index) const { return std::ranges::binary_search(selection, index); }
    std::vector<Thing> selected_things() const;

    /// The box round the points that fix the selection. Something must be selected.
    Rect selection_anchors() const;

    void select(Selection chosen);
    void select_all();
    void toggle(std::size_t index);

    /// Takes up a sort's brush. With none, the pointer only selects.
    void take_brush(std::optional<Sort> sort);

    /// Empties the hand, and keeps the selection.
    void put_down();

    /// What a press on the empty field would put round the origin. It is empty while the pointer only
    /// selects.
    std::vector<Thing> in_hand() const;

    /// Puts copies of things that lie round the origin at a place, and selects them.
    void put(std::vector<Thing> things, Vec2 place);

    /// Moves the selection from where it is, as far as keeps it on the field.
    void move_by(Vec2 offset);
    void turn_by(float degrees);
    void flip();

    /// Adds the selection's mirror image, across the middle of the field. `axis` is 0 for left and right.
    void mirror(int axis);
    void clone();
    void copy();

    /// The last ship stays.
    void remove();

    /// Swaps the one selected thing with the next of its sort, or the one before.
    void reorder(int by);

    /// After an undo or a reload, the selection becomes the things that it changed.
    void select_changed(const std::vector<Thing>& before);

    Draft& draft;
    Selection selection;
    EnumArray<Sort, Thing> brushes; ///< The thing that each brush puts down, at the origin.
    std::optional<Sort> brush;
    std::vector<Thing> clipboard; ///< They lie round the origin.
    bool is_pasting = false;
    bool is_linking = false; ///< The next thing to be chosen is linked to the selection.
    bool selects_several = false;
    bool snaps = true;
    float playhead = 0; ///< The moment that is shown, in seconds. New things arrive then.

private:
    void add_copies(std::vector<Thing> copies);
};

} // namespace kw::editor
