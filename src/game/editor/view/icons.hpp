#pragma once

#include "engine/draw/frame.hpp"

namespace kw::editor {

// clang-format off
enum class Icon : std::uint8_t {
    back, undo, redo, grid, zoom_out, zoom_in, stage, share, play, select, clone, remove, link, several, copy, flip,
    mirror_across, mirror_down, watch, pause, rewind, last = rewind
};
// clang-format on

/// It reaches about 9 units from its centre.
void draw_icon(Layer& layer, Icon icon, Vec2 centre, const Pen& pen);

} // namespace kw::editor
