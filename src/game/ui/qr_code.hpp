#pragma once

#include "engine/draw/frame.hpp"

#include <optional>
#include <string_view>
#include <vector>

namespace kw {

struct QrCode {
    /// Scanners need this many blank modules on each side.
    static constexpr int margin = 4;

    int width = 0;            ///< Modules along one side, without the margin.
    std::vector<bool> dark{}; ///< Row by row.

    /// The whole points of the screen that each module gets, if the code is to fit in `room` units of the
    /// page.
    int module_points(float room, const Camera& page, Size screen) const;
};

/// Nothing if the text is too long for one.
std::optional<QrCode> qr_code_of(std::string_view text);

/// Draws it dark on white, in the middle of `room`. Every edge is on a whole point of the screen, so all
/// modules are of one size.
void draw_qr_code(Layer& layer, const QrCode& code, const Rect& room, const Camera& page, Size screen);

} // namespace kw
