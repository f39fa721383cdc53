// All text here stays English, since the frame graph is a programmer's tool.
#include "game/ui/frame_graph.hpp"

#include "game/ui/layout.hpp"

#include <numeric>

namespace kw {

void FrameGraph::note(Time frame_time) {
    std::shift_left(milliseconds_.begin(), milliseconds_.end(), 1);
    milliseconds_.back() = static_cast<float>(seconds_in(frame_time) * 1000);
}

void FrameGraph::draw(Layer& layer, const Palette& palette) const {
    const auto frames =
        static_cast<float>(std::ranges::count_if(milliseconds_, [](float time) { return time > 0; }));
    const float mean = std::max(0.01f, std::accumulate(milliseconds_.begin(), milliseconds_.end(), 0.0f) /
                                           std::max(frames, 1.0f));
    Vec2 foot{24, layer.camera.extent.y - 34};
    draw_text(
        layer,
        Label{"{:.0f} fps  {:.1f} ms  worst {:.1f}", 1000 / mean, mean, std::ranges::max(milliseconds_)},
        foot + Vec2{0, 14}, lettering(10, palette[Ink::text]));
    for (const float time : milliseconds_) {
        layer.line(foot, foot - Vec2{0, std::min(time, 50.0f)},
                   {palette[time > 1.5f * mean ? Ink::danger : Ink::faint], 0.6f, 0});
        foot.x += 1.6f;
    }
}

} // namespace kw
