#include "engine/physics/hits.hpp"

namespace kw {
namespace {

/// Moving corners along chords instead of arcs errs by reach * turned^2 / 8: 0.001 units for a large rock.
Sweep path_of(Solid solid, Vec2 end) {
    return {placed(solid.shape.outline, end - solid.body.moved, solid.body.angle_at(0)),
            placed(solid.shape.outline, end, solid.body.angle)};
}

} // namespace

std::optional<Contact> sweep(const Torus& field, Solid a, Solid b) {
    // Working from where `a` ends up removes the field's edges from the problem.
    const Vec2 offset = field.delta(a.body.position, b.body.position);
    auto contact = first_contact(path_of(a, {}), path_of(b, offset));
    if (contact) {
        contact->point = field.wrap(a.body.position + contact->point);
    }
    return contact;
}

bool touching(const Torus& field, Solid a, Solid b) {
    const Vec2 offset = field.delta(a.body.position, b.body.position);
    return glm::length(offset) <= a.shape.reach + b.shape.reach &&
           overlap(placed(a.shape.outline, {}, a.body.angle), placed(b.shape.outline, offset, b.body.angle));
}

} // namespace kw
