// Reads words back from a frame, for tests and for the scripts that drive the page.
#pragma once

#include "engine/draw/frame.hpp"

#include <algorithm>
#include <array>

namespace kw {

/// Whether the menu, the HUD or a notice shows these words. They may run over several lines.
inline bool shows_words(const Frame& frame, std::string_view words) {
    const auto without_spaces = [](std::string text) {
        std::erase(text, ' ');
        return text;
    };
    const std::string wanted = without_spaces(std::string{words});
    return std::ranges::any_of(std::array{&frame.menu, &frame.hud, &frame.overlay}, [&](const Layer* layer) {
        return without_spaces(layer->letters).find(wanted) != std::string::npos;
    });
}

} // namespace kw
