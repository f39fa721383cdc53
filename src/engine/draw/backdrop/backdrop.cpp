#include "engine/draw/backdrop/backdrop.hpp"

#include "engine/draw/backdrop/sky.hpp"

#include <utility>

namespace kw {

void Backdrop::show(const Theme& theme, float floor_spacing) {
    if (!floor_) {
        floor_.emplace(floor_spacing, tick_seconds_);
    }
    if (std::exchange(wanted_, &theme) != &theme) {
        before_ = theme_;
        fade_ = 0;
    }
    if (std::exchange(cuts_, false)) {
        theme_ = theme;
        fade_ = 1;
    }
}

std::optional<Vec2> Backdrop::on_floor(Vec2 place) const {
    // The floor repeats, so a push from far away would show in the wrong place.
    const Vec2 offset = field_.delta(middle_, place);
    const Vec2 knots = floor_ ? glm::abs(offset) / floor_->spacing() : Vec2{};
    return floor_ && knots.x < 28 && knots.y < 17 ? std::optional{floor_middle_ + offset} : std::nullopt;
}

void Backdrop::push(Vec2 centre, float reach, float speed) {
    if (const auto place = on_floor(centre); place && floor_) {
        floor_->push(*place, reach, speed);
    }
}

void Backdrop::stir(Vec2 centre, float reach, Vec2 velocity) {
    if (const auto place = on_floor(centre); place && floor_) {
        floor_->stir(*place, reach, velocity);
    }
}

void Backdrop::tick(const std::optional<FollowCamera>& camera) {
    constexpr float fade_seconds = 2.5f;
    if (!floor_) {
        return;
    }
    if (fade_ < 1) {
        fade_ = std::min(1.0f, fade_ + tick_seconds_ / fade_seconds);
        theme_ = mixed(before_, *wanted_, glm::smoothstep(0.0f, 1.0f, fade_));
    }
    if (camera) {
        middle_ = camera->camera(1).view().centre();
        floor_middle_ = camera->travelled(1);
    }
    floor_->tick();
}

void Backdrop::cut() {
    cuts_ = true;
    if (floor_) {
        floor_->calm();
    }
}

void Backdrop::draw(Frame& frame, const Look& look, const std::optional<FollowCamera>& camera, float clock,
                    float alpha) const {
    const Dimmer dim{look};
    if (!floor_ || dim.is_off()) {
        return;
    }
    const Vec2 travelled = camera ? camera->travelled(alpha) : Vec2{};
    const Vec2 velocity = camera ? (camera->travelled(1) - camera->travelled(0)) / tick_seconds_ : Vec2{};
    frame.sky.camera = {frame.field.camera.extent * (page_size.y / frame.field.camera.extent.y)};
    const SkyView view{theme_, dim, travelled, velocity, clock, frame.background, look.stars};
    frame.paper = plain_sky(view);
    draw_sky(frame.sky, view);

    frame.floor.camera = frame.field.camera;
    if (camera) {
        frame.floor.camera.origin += travelled - camera->camera(alpha).view().centre();
    }
    floor_->draw(frame.floor, theme_, dim, alpha);
}

} // namespace kw
