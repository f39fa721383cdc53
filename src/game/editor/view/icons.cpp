#include "game/editor/view/icons.hpp"

#include "engine/core/text.hpp"

namespace kw::editor {
namespace {

/// Strokes are parted by |, and each is a run of x,y points.
constexpr EnumArray<Icon, std::string_view> icon_strokes{{
    "3,-7 -4,0 3,7",
    "-3,-8 -8,-3 -3,2 | -8,-3 4,-3 8,0 8,4 4,7 -2,7",
    "3,-8 8,-3 3,2 | 8,-3 -4,-3 -8,0 -8,4 -4,7 2,7",
    "-3,-8 -3,8 | 3,-8 3,8 | -8,-3 8,-3 | -8,3 8,3",
    "-4,-8 1,-8 5,-4 5,1 1,5 -4,5 -8,1 -8,-4 -4,-8 | 3,3 8,8 | -5,-1.5 2,-1.5",
    "-4,-8 1,-8 5,-4 5,1 1,5 -4,5 -8,1 -8,-4 -4,-8 | 3,3 8,8 | -5,-1.5 2,-1.5 | -1.5,-5 -1.5,2",
    "-6,8 -6,-8 7,-4 -6,1",
    "0,3 0,-8 | -4,-4 0,-8 4,-4 | -7,-1 -7,8 7,8 7,-1",
    "-5,-8 8,0 -5,8 -5,-8",
    "-5,-8 6,2 1,3 4,8 2,9 -1,4 -5,7 -5,-8",
    "-8,-3 3,-3 3,8 -8,8 -8,-3 | -3,-6 -3,-8 8,-8 8,3 6,3 | -5,2.5 0,2.5 | -2.5,0 -2.5,5",
    "-8,-5 8,-5 | -3,-5 -3,-8 3,-8 3,-5 | -6,-5 -5,8 5,8 6,-5 | -2,-1 -2,5 | 2,-1 2,5",
    "-9,4 -5,0 -1,4 -5,8 -9,4 | -3,2 6,-5 | 1,-6 6,-5 5,0 | 9,-8 9,2",
    "-8,-4 -8,-8 -4,-8 | 4,-8 8,-8 8,-4 | 8,4 8,8 4,8 | -4,8 -8,8 -8,4 | -4,0 4,0 | 0,-4 0,4",
    "-3,-6 -7,-6 -7,8 7,8 7,-6 3,-6 | -3,-8 3,-8 3,-4 -3,-4 -3,-8 | -3,0 3,0 | -3,4 3,4",
    "-8,-3 8,-3 4,-7 | 8,3 -8,3 -4,7",
    "0,-9 0,9 | -3,-5 -9,5 -3,5 -3,-5 | 3,-5 9,5 3,5 3,-5",
    "-9,0 9,0 | -5,-3 5,-9 5,-3 -5,-3 | -5,3 5,9 5,3 -5,3",
    "-9,0 -4,-5 4,-5 9,0 4,5 -4,5 -9,0 | -2,0 0,-2 2,0 0,2 -2,0",
    "-3,-7 -3,7 | 3,-7 3,7",
    "-6,-7 -6,7 | 6,-7 -3,0 6,7 6,-7",
}};

} // namespace

void draw_icon(Layer& layer, Icon icon, Vec2 centre, const Pen& pen) {
    static const auto lines = [] {
        EnumArray<Icon, std::vector<std::pair<Vec2, Vec2>>> all;
        for (const Icon each : every<Icon>()) {
            for (const std::string_view stroke : split(icon_strokes[each], "|")) {
                const std::vector<std::string_view> figures = split(stroke, " ,");
                const auto point = [&](std::size_t i) {
                    return Vec2{parse_real(figures[i]).value_or(0), parse_real(figures[i + 1]).value_or(0)};
                };
                for (std::size_t i = 2; i < figures.size(); i += 2) {
                    all[each].emplace_back(point(i - 2), point(i));
                }
            }
        }
        return all;
    }();
    for (const auto& [from, to] : lines[icon]) {
        layer.line(centre + from, centre + to, pen);
    }
}

} // namespace kw::editor
