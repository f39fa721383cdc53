#pragma once

#include "engine/draw/font.hpp"

#include <algorithm>
#include <string_view>

namespace kw::test {

/// Null if no line of the layer's text is just these words.
inline const Writing* writing_of(const Layer& layer, std::string_view words) {
    const auto found = std::ranges::find_if(
        layer.writings, [&](const Writing& writing) { return layer.text_of(writing) == words; });
    return found == layer.writings.end() ? nullptr : &*found;
}

} // namespace kw::test
