#include "game/session/ghost.hpp"

namespace kw {
namespace {

/// A dotted outline, for a mode that draws in pixels.
void dot_outline(const Outline& corners, const Torus& field, Image& canvas) {
    constexpr Pixel grey{120, 130, 160};
    for_each_edge(corners, [&](Vec2 a, Vec2 b) {
        for (const float share : {0.0f, 0.25f, 0.5f, 0.75f}) {
            const Size pixel{field.wrap(blend(a, b, share)) / field.size * Vec2{canvas.size}};
            canvas.at(pixel.x % canvas.size.x, pixel.y % canvas.size.y) = grey;
        }
    });
}

} // namespace

void draw_ghost_ship(const Outline& outline, Vec2 centre, float angle, const Pen& pen, Layer& layer) {
    const float reach = reach_of(outline);
    for_each_edge(placed(outline, centre, angle),
                  [&](Vec2 a, Vec2 b) { layer.dashes(a, b, reach / 2.5f, pen); });
    layer.ring(centre, 1.5f * reach, pen.faded(0.45f));
}

Ghost::Ghost(std::shared_ptr<const Replay> replay, Executor& executor)
    : replay_(std::move(replay)), tape_(replay_->tape, replay_->setup.players),
      run_(replay_->setup, executor) {}

void Ghost::step() {
    if (!has_ended()) {
        run_.step(tape_.next());
    }
}

bool Ghost::catch_up(int tick, Deadline deadline) {
    const auto is_there = [&] { return has_ended() || run_.status().tick >= tick; };
    for (bool late = false; !late && !is_there(); late = deadline.passed()) {
        step();
    }
    return is_there();
}

void Ghost::draw(const Run& run, const Seats& seats, float alpha, Frame& frame) const {
    const Pen pen{run.presentation().effects.look.palette[Ink::text] * 0.55f, 0.9f, 0.5f};
    for (const std::size_t player : local_players(seats)) {
        const ShipPose ship = run_.simulation().ship(player);
        if (has_ended() || !ship.alive || ship.place != run.simulation().ship(player).place) {
            continue;
        }
        const Vec2 centre = ship.body.position_at(alpha);
        const float angle = ship.body.angle_at(alpha);
        if (frame.canvas.pixels.empty()) {
            draw_ghost_ship(ship.outline, centre, angle, pen, frame.field);
        } else {
            dot_outline(placed(ship.outline, centre, angle), run_.simulation().field(), frame.canvas);
        }
    }
}

} // namespace kw
