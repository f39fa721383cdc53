#include "game/online/easing.hpp"

#include "engine/core/find.hpp"

namespace kw {
namespace {

/// The share of an offset that a tick leaves. Nine tenths of it are gone in 150 ms.
constexpr float kept_per_tick = 0.88f;

/// A thing that is farther off than this, in field units, has been put somewhere else, and did not fly there.
constexpr float farthest_glide = 140;

} // namespace

void Easing::note_before(const Simulation& shown) {
    if (&eased(shown) == &shown) {
        copy_->copy_world_from(shown);
    }
    seen_.clear();
    copy_->visit_bodies([this](EntityId id, const Body& body) {
        seen_.push_back({id, body.position, body.angle});
    });
}

void Easing::note_after(const Simulation& shown) {
    copy_->copy_world_from(shown);
    offsets_.clear();
    copy_->visit_bodies([this, field = shown.field()](EntityId id, const Body& body) {
        if (const Pose* const seen = find_row(seen_, id, &Pose::id)) {
            const Pose offset{id, field.delta(body.position, seen->position),
                              turn_between(body.angle, seen->angle)};
            if (glm::length(offset.position) < farthest_glide &&
                (offset.position != Vec2{} || offset.angle != 0)) {
                offsets_.push_back(offset);
            }
        }
    });
}

void Easing::fade() {
    for (Pose& offset : offsets_) {
        offset.position *= kept_per_tick;
        offset.angle *= kept_per_tick;
    }
    std::erase_if(offsets_, [](const Pose& offset) {
        return glm::length(offset.position) < 0.05f && std::abs(offset.angle) < 0.002f;
    });
}

const Simulation& Easing::eased(const Simulation& shown) const {
    if (offsets_.empty()) {
        return shown;
    }
    copy_->copy_world_from(shown);
    copy_->visit_bodies([this, field = shown.field()](EntityId id, Body& body) {
        if (const Pose* const offset = find_row(offsets_, id, &Pose::id)) {
            body.position = field.wrap(body.position + offset->position);
            body.angle = wrap_angle(body.angle + offset->angle);
        }
    });
    return *copy_;
}

} // namespace kw
