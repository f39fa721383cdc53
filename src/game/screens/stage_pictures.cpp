#include "game/screens/stage_pictures.hpp"

#include "engine/draw/inset.hpp"
#include "game/run/stage_setup.hpp"

#include <utility>

namespace kw {
namespace {

/// The stage as its picture shows it. If the field is empty at first, what comes later is there already. Its
/// goal is one that any things allow, so that a stage which is still being made has a picture too.
Stage posed(Stage stage) {
    const auto is_there_at_first = [](const Thing& thing) {
        return (thing.sort == Sort::rock || thing.sort == Sort::enemy) && thing.at == 0 &&
               thing.after.empty();
    };
    const bool is_empty = std::ranges::none_of(stage.things, is_there_at_first);
    for (Thing& thing : stage.things) {
        if (is_empty) {
            thing.at = 0;
            thing.after.clear();
        }
    }
    if (flaw_of(stage)) {
        // A trial has at most two starts.
        const auto starts = static_cast<std::ptrdiff_t>(stage.players());
        stage.things.erase(stage.things.begin() + std::min<std::ptrdiff_t>(2, starts),
                           stage.things.begin() + starts);
        stage.goal = Goal::survive;
        stage.time = 1;
    }
    return stage;
}

/// It fills a square of side 1. It is blank if the stage cannot be started.
Layer picture_of(const Stage& stage, const Sessions& sessions) {
    const auto shown = std::make_shared<const Stage>(posed(stage));
    if (flaw_of(*shown)) {
        return {};
    }
    const Setup setup = setup_on(shown);
    Run run{setup};
    run.start_presenting(sessions.look_of(*setup.mode));
    run.cut();
    Frame whole;
    run.draw(whole, 1);
    // At this size a star would be taken for a rock, and the floor's lines for walls.
    whole.sky.segments.clear();
    whole.floor.clear();
    whole.sky.brightness *= 0.7f;
    Frame small;
    draw_inset(whole, {{}, page_size}, {}, small);

    Layer picture;
    for (const Layer* part : {&small.floor, &small.field}) {
        for (const FillVertex& corner : part->fills) {
            picture.fills.push_back({corner.position / page_size, corner.colour});
        }
        for (const Segment& line : part->segments) {
            picture.line(line.a / page_size, line.b / page_size,
                         {line.pen.colour, 0.8f * line.pen.width, 0.3f * line.pen.glow});
        }
    }
    return picture;
}

} // namespace

void StagePictures::draw(const SharedStage& stage, const Rect& area, Layer& layer) {
    const Palette& palette = services_.look.palette;
    if (std::exchange(palette_, palette).values != palette.values) {
        pictures_.clear();
    }
    layer.box(area, {palette[Ink::faint] * 0.45f, 0.6f, 0});
    const auto found = pictures_.find(stage);
    if (found == pictures_.end()) {
        if (stage && std::ranges::count(wanted_, stage) == 0) {
            wanted_.push_back(stage);
        }
        return;
    }
    const auto placed = [&](Vec2 point) { return area.min + point * area.size(); };
    for (const FillVertex& corner : found->second.fills) {
        layer.fills.push_back({placed(corner.position), corner.colour});
    }
    for (const Segment& line : found->second.segments) {
        layer.line(placed(line.a), placed(line.b), line.pen);
    }
}

bool StagePictures::work() {
    const bool was_busy = is_busy();
    const Deadline deadline = services_.sessions.share_of_frame();
    for (bool late = false; !late && is_busy(); late = deadline.passed()) {
        pictures_[wanted_.front()] = picture_of(*wanted_.front(), services_.sessions);
        wanted_.erase(wanted_.begin());
    }
    return was_busy;
}

} // namespace kw
