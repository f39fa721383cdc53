#include "rules/rocks.hpp"

namespace kw {
namespace {

/// Moves a rock sideways, keeping its whole push in this tick within the limit.
void push(Rock& rock, Vec2 by, Vec2& pushed, const Torus& field, float limit) {
    const Vec2 step = limited(pushed + by, limit) - pushed;
    pushed += step;
    rock.body.position = field.wrap(rock.body.position + step);
    rock.body.moved += step;
}

constexpr std::size_t most_bouncing_rocks = 256;

} // namespace

Shape rock_shape(Rng& rng, int corners, float nearest, float farthest) {
    Outline outline;
    for (int corner = 0; corner < corners; ++corner) {
        const float angle = tau * static_cast<float>(corner) / static_cast<float>(corners);
        outline.add(direction(angle) * rng.uniform(nearest, farthest));
    }
    return Shape{outline};
}

void bounce_rocks(std::span<Rock> rocks, const Torus& field, float push_limit, Events& events) {
    assert(rocks.size() <= most_bouncing_rocks);
    std::array<Vec2, most_bouncing_rocks> pushed{};

    for (std::size_t i = 0; i < rocks.size(); ++i) {
        for (std::size_t j = i + 1; j < rocks.size(); ++j) {
            Rock& a = rocks[i];
            Rock& b = rocks[j];
            const Vec2 offset = field.delta(a.body.position, b.body.position);
            const float touch = a.radius + b.radius;
            if (length_squared(offset) >= touch * touch) {
                continue;
            }

            // Each rock takes the other's share of the mass, both of the push and of the change in speed.
            const Vec2 normal = unit(offset);
            const float share_a = b.radius * b.radius / (a.radius * a.radius + b.radius * b.radius);
            const float share_b = 1 - share_a;
            const float depth = touch - glm::length(offset);
            const float parting = std::min(depth, push_limit / std::max(share_a, share_b));
            push(a, -normal * (parting * share_a), pushed[i], field, push_limit);
            push(b, normal * (parting * share_b), pushed[j], field, push_limit);

            const float closing = glm::dot(a.body.velocity - b.body.velocity, normal);
            if (closing <= 0) {
                continue;
            }
            a.body.velocity -= normal * (2 * closing * share_a);
            b.body.velocity += normal * (2 * closing * share_b);

            // In a crush, thuds must leave room for the events that matter.
            if (events.size() < Events::capacity / 4) {
                events.add({.kind = EventKind::rock_bounce,
                            .position = field.wrap(a.body.position + normal * a.radius),
                            .velocity = normal * closing,
                            .size = std::min(a.size, b.size)});
            }
        }
    }
}

Event wreck_event(EventKind kind, Solid solid, Vec2 point) {
    return {.kind = kind,
            .position = point,
            .velocity = solid.body.velocity,
            .centre = solid.body.position,
            .outline = placed(solid.shape.outline, {}, solid.body.angle)};
}

} // namespace kw
