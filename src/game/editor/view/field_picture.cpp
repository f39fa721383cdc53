#include "game/editor/view/field_picture.hpp"

#include "engine/draw/inset.hpp"
#include "engine/draw/stamp.hpp"

#include <utility>

namespace kw::editor {
namespace {

/// With more lines than this, halos and fills would cost the frame rate.
constexpr std::size_t most_glowing_lines = 6000;

void draw_things(const Desk& desk, Layer& layer) {
    const Stage& stage = desk.draft.stage();
    EnumArray<Sort, std::size_t> counts;
    Layer own;
    for (const Thing& thing : stage.things) {
        own.clear();
        desk.view.draw(thing, counts[thing.sort]++, own);
        const bool is_later = thing.at > 0 || !thing.after.empty();
        stamp(own, {.light = desk.bench.playhead > 0 ? 0.25f : (is_later ? 0.55f : 1)}, layer);
    }
    if (layer.segments.size() > most_glowing_lines) {
        layer.fills.clear();
        std::ranges::for_each(layer.segments, [](Segment& line) { line.pen.glow = 0; });
    }
}

} // namespace

bool FieldPicture::update(Desk& desk) {
    const Stage& stage = desk.draft.stage();
    const bool is_new = std::exchange(revision_, desk.draft.revision()) != desk.draft.revision();
    const bool has_moved = std::exchange(playhead_, desk.bench.playhead) != desk.bench.playhead;
    if (!is_new && !has_moved && is_whole_) {
        return false;
    }
    if (is_new) {
        desk.view.follow(stage);
    }
    is_whole_ = playhead_ == 0 || desk.view.forecast(stage, playhead_);
    desk.view.draw_field(picture_);
    picture_.sky.brightness = 0.7f;
    draw_things(desk, picture_.field);
    if (playhead_ > 0) {
        desk.view.draw_forecast(picture_.field);
    }
    return true;
}

void FieldPicture::draw(const Desk& desk, Frame& frame) const {
    frame.clear();
    frame.time = desk.services.now;
    frame.beam = desk.services.look.beam;
    frame.beam.trail_half_life = 1e-4f; // A still picture is not drawn again, so a trail would never fade.
    draw_inset(picture_, {desk.viewport.on_page({}), desk.viewport.on_page(stage_size)}, desk.regions.camera,
               frame);
}

} // namespace kw::editor
