// A stage's things as the game draws them, for those who may not see into a mode.
#pragma once

#include "engine/draw/frame.hpp"
#include "modes/stage/stage.hpp"

namespace kw {

struct Disc {
    Vec2 centre{};
    float radius = 0;
};

/// Draws any thing where its table puts it, whenever it arrives, and forecasts how the stage will go.
class StageView {
public:
    /// Both must outlive it.
    StageView(const Tuning& base, const Look& look, const Stage& stage);
    StageView(const StageView&) = delete;
    StageView& operator=(const StageView&) = delete;
    ~StageView();

    /// Call this after each change. It is quick unless the stage's terms are new, or it is told to start
    /// `afresh`, as it must be if the look of a record may have changed.
    void follow(const Stage& stage, bool afresh = false);

    /// The room that each member of a ship, rock, enemy or ore takes up.
    std::vector<Disc> discs_of(const Thing& thing) const;

    /// Clears the frame, and draws the empty field.
    void draw_field(Frame& frame) const;

    /// `number` is its place among the things of its sort, from 0.
    void draw(const Thing& thing, std::size_t number, Layer& layer) const;

    /// Plays the stage toward this moment, with the ships idle and unharmed. Each call does a frame's share
    /// of the work. True once it is there.
    bool forecast(const Stage& stage, float seconds);

    /// Draws all that is on the field at the moment that the forecast has reached.
    void draw_forecast(Layer& layer) const;

private:
    struct Parts;

    const Tuning& base_;
    const Look& look_;
    std::unique_ptr<Parts> parts_;
};

} // namespace kw
