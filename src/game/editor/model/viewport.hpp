#pragma once

#include "engine/core/rect.hpp"
#include "modes/stage/stage.hpp"

namespace kw::editor {

/// The part of the field that shows in an area of the page.
class Viewport {
public:
    static constexpr float closest = 6;

    void fit(const Rect& area) {
        area_ = area;
        pan({});
    }

    const Rect& area() const { return area_; }
    float zoom() const { return zoom_; }

    /// Units of the page to one of the field.
    float scale() const {
        const Vec2 room = glm::max(area_.size() - 2 * margin, Vec2{1}) / stage_size;
        return zoom_ * std::min(room.x, room.y);
    }

    Vec2 on_page(Vec2 place) const { return area_.centre() + (place - centre_) * scale(); }
    Vec2 on_field(Vec2 point) const { return centre_ + (point - area_.centre()) / scale(); }

    /// Slides the field by a distance on the page, as far as leaves its edges within reach.
    void pan(Vec2 by) {
        const float slack = zoom_ > 1 ? 5 * margin : margin;
        const Vec2 play = glm::max(stage_size / 2.0f - (area_.size() / 2.0f - slack) / scale(), Vec2{0});
        centre_ = glm::clamp(centre_ - by / scale(), stage_size / 2.0f - play, stage_size / 2.0f + play);
    }

    /// What is under `point` stays there.
    void zoom_by(float factor, Vec2 point) {
        const Vec2 place = on_field(point);
        zoom_ = std::min(zoom_ * factor, closest);
        zoom_ = zoom_ < 1.01f ? 1 : zoom_;
        pan(point - on_page(place));
    }

private:
    static constexpr float margin = 7;

    Rect area_{{}, stage_size};
    Vec2 centre_ = stage_size / 2.0f;
    float zoom_ = 1;
};

} // namespace kw::editor
