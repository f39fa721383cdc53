#pragma once

#include "game/editor/desk.hpp"

namespace kw::editor {

/// The stage as the game would draw it. The picture is kept until the stage or the playhead changes.
class FieldPicture {
public:
    /// True if the picture has changed.
    bool update(Desk& desk);

    /// The next update draws it again.
    void forget() { revision_ = 0; }

    /// Clears the frame, and draws the field in the desk's viewport.
    void draw(const Desk& desk, Frame& frame) const;

private:
    Frame picture_;
    std::uint64_t revision_ = 0;
    float playhead_ = 0;
    bool is_whole_ = false; ///< The forecast has reached the playhead.
};

/// All that only the editor shows on the field: arrows, links, the flown path, the selection and its knobs.
/// `pointer` is where a mouse or a pad's cursor is, if it is on the field.
void draw_marks(const Desk& desk, std::optional<Vec2> pointer, Layer& layer);

} // namespace kw::editor
