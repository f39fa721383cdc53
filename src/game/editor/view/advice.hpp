#pragma once

#include "game/editor/desk.hpp"

namespace kw::editor {

/// The one line that the editor has to say now.
struct Advice {
    std::string words;
    Ink ink = Ink::text;
};

/// What a drag has come to, what has just happened, what is wrong, or else what a newcomer could do next.
Advice advice_for(const Desk& desk);

void draw_advice(const Advice& advice, const Desk& desk, Layer& layer);

/// What each button of a pad does.
std::string pad_legend(const Desk& desk);

} // namespace kw::editor
