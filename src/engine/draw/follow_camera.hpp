#pragma once

#include "engine/core/torus.hpp"
#include "engine/draw/camera.hpp"

namespace kw {

/// A camera that glides after a point, on a field too large to show whole. It moves by the tick.
class FollowCamera {
public:
    explicit FollowCamera(const Torus& field) : field_(field) {}

    /// `height` is how much of the field to show; each `pull` is the share of the gap that one tick closes.
    void follow(Vec2 target, float pull, float height, float zoom_pull) {
        moved_ = placed_ ? field_.delta(centre_, target) * pull : Vec2{};
        grown_ = placed_ ? (height - height_) * zoom_pull : 0;
        centre_ = field_.wrap(placed_ ? centre_ + moved_ : target);
        height_ = placed_ ? height_ + grown_ : height;
        travelled_ += moved_;
        placed_ = true;
    }

    /// Makes the next `follow` a cut and not a glide.
    void cut() { placed_ = false; }

    Camera camera(float alpha) const {
        const Vec2 extent = page_size * ((height_ - grown_ * (1 - alpha)) / page_size.y);
        return {extent, centre_ - moved_ * (1 - alpha) - extent * 0.5f};
    }

    /// All of its gliding so far, without the jumps at the field's edges.
    Vec2 travelled(float alpha) const { return travelled_ - moved_ * (1 - alpha); }

    /// Where a point of the field appears on the page.
    Vec2 on_page(Vec2 point) const {
        return page_size * 0.5f + field_.delta(centre_, point) * (page_size.y / height_);
    }

private:
    Torus field_;
    Vec2 centre_{};
    Vec2 moved_{};
    Vec2 travelled_{};
    float height_ = page_size.y;
    float grown_ = 0;
    bool placed_ = false;
};

} // namespace kw
