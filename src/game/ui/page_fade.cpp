#include "game/ui/page_fade.hpp"

namespace kw {
namespace {

/// Fades what a layer has from these places on, and moves it down.
void fade_from(Layer& layer, std::size_t first_fill, std::size_t first_segment, float light, float drop) {
    for (FillVertex& corner : std::span{layer.fills}.subspan(first_fill)) {
        corner = {corner.position + Vec2{0, drop}, corner.colour * light};
    }
    for (Segment& line : std::span{layer.segments}.subspan(first_segment)) {
        line = {line.a + Vec2{0, drop}, line.b + Vec2{0, drop}, line.pen.faded(light)};
    }
}

} // namespace

void PageFade::begin(const Menu* leaving, Time now) {
    began_ = now;
    leaving_.clear();
    if (leaving != nullptr) {
        draw_page(*leaving, leaving_);
    }
}

void PageFade::apply(Frame& frame, bool has_menu, Time now) const {
    if (!began_ || !is_running(now)) {
        return;
    }
    // One page has gone before the next shows, so that their words never mingle.
    constexpr float slide = 10;
    const float turn = leaving_.segments.empty() ? 0 : 0.35f;
    const auto share = static_cast<float>(seconds_in(now - *began_) / seconds_in(length_));
    Layer& layer = frame.menu;
    if (share >= turn) {
        const float left = (1 - share) / (1 - turn);
        if (has_menu) {
            fade_from(layer, 0, 0, 1 - left * left, slide * left * left);
        }
        return;
    }
    if (has_menu) {
        layer.fills.clear();
        layer.segments.clear();
    }
    const std::size_t fills = layer.fills.size();
    const std::size_t segments = layer.segments.size();
    layer.fills.insert(layer.fills.end(), leaving_.fills.begin(), leaving_.fills.end());
    layer.segments.insert(layer.segments.end(), leaving_.segments.begin(), leaving_.segments.end());
    fade_from(layer, fills, segments, 1 - share / turn, -slide * share);
}

} // namespace kw
