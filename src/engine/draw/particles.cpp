#include "engine/draw/particles.hpp"

#include <span>

namespace kw {
namespace {

constexpr std::size_t most_particles = 4096;

/// The share of new streaks that are made, with so many particles about. More would only hide the play.
float room_for_streaks(std::size_t particles) {
    return std::clamp(2 - static_cast<float>(particles) / 500, 0.2f, 1.0f);
}

} // namespace

Particles::Particles(const Torus& field, float unit, float tick_seconds)
    : field_(field), unit_(unit), tick_seconds_(tick_seconds) {
    particles_.reserve(most_particles);
}

void Particles::emit(const Emitter& emitter, const Source& source) {
    // Rounding at random lets a stream of less than one a tick keep its rate.
    const float wanted = emitter.count * source.amount * (emitter.stream ? tick_seconds_ : 1) *
                         (emitter.stretch > 0 ? room_for_streaks(particles_.size()) : 1);
    const auto count = static_cast<int>(wanted + rng_.uniform(0, 1));
    for (int i = 0; i < count; ++i) {
        const float angle = source.angle + rng_.within(emitter.cone / 2);
        const Vec2 outward = direction(angle) * unit_;
        add({.position = field_.wrap(source.position + outward * emitter.distance),
             .velocity = outward * rng_.uniform(emitter.speed.from, emitter.speed.to) +
                         source.velocity * emitter.inherit,
             .home = source.position,
             .angle = angle,
             .spin = rng_.within(emitter.spin),
             .life = rng_.uniform(emitter.life.from, emitter.life.to),
             .drag = emitter.drag,
             .pull = emitter.pull,
             .stretch = emitter.stretch,
             .length = {emitter.length.from * unit_, emitter.length.to * unit_},
             .first = emitter.first,
             .last = source.ink.value_or(emitter.last),
             .motion = emitter.motion});
    }
}

void Particles::shatter(const Outline& outline, Vec2 centre, Vec2 velocity, Ink ink, float life, Range speed,
                        float spin) {
    for_each_edge(outline, [&](Vec2 a, Vec2 b) {
        const Vec2 middle = (a + b) * 0.5f;
        const float length = glm::distance(a, b);
        add({.position = field_.wrap(centre + middle),
             .velocity = velocity * 0.6f + unit(middle) * (rng_.uniform(speed.from, speed.to) * unit_),
             .angle = angle_of(b - a),
             .spin = rng_.within(spin),
             .life = life,
             .drag = 0.9f,
             .length = {length, length * 0.35f},
             .first = ink,
             .last = ink,
             .kind = Kind::debris});
    });
}

void Particles::wreck(const Outline& outline, Vec2 centre, Vec2 velocity, Ink ink) {
    const std::size_t first = particles_.size();
    shatter(outline, centre, velocity, ink, 9, {50, 190}, 7);
    for (Particle& particle : std::span{particles_}.subspan(first)) {
        particle.drag = 2.2f;
        particle.length.to = particle.length.from;
        particle.last = Ink::faint;
        particle.kind = Kind::wreckage;
    }
}

void Particles::add(const Particle& particle) {
    if (particles_.size() < most_particles) {
        particles_.push_back(particle);
    }
}

void Particles::accelerate(Particle& particle) const {
    const Vec2 homeward = field_.delta(particle.position, particle.home);
    const float pull = particle.pull * tick_seconds_;
    switch (particle.motion) {
    case Motion::linear:
        break;
    case Motion::spiral:
        particle.velocity = rotated(particle.velocity, direction(pull));
        break;
    case Motion::gravitating:
        particle.velocity += unit(homeward) * (pull * unit_);
        break;
    case Motion::homing:
        // Toward the velocity that would land it there just as its life ends.
        particle.velocity =
            glm::mix(particle.velocity, homeward / std::max(particle.life - particle.age, 0.03f),
                     std::min(pull, 1.0f));
        break;
    }
    particle.velocity *= 1 - particle.drag * tick_seconds_;
}

void Particles::tick() {
    for (Particle& particle : particles_) {
        accelerate(particle);
        particle.position = field_.wrap(particle.position + particle.velocity * tick_seconds_);
        particle.angle += particle.spin * tick_seconds_;
        particle.spin *= particle.kind == Kind::wreckage && std::abs(particle.spin) > 0.1f
                             ? 1 - particle.drag * tick_seconds_
                             : 1;
        particle.age += tick_seconds_;
        particle.straight_for += tick_seconds_;
    }
    std::erase_if(particles_, [](const Particle& particle) { return particle.age >= particle.life; });
}

float Particles::light_of(const Particle& particle, float age) {
    // Debris dims at once, so that it is never taken for something solid.
    const float left = 1 - age / particle.life;
    if (particle.kind == Kind::wreckage) {
        return std::max(0.8f - age, 0.42f * std::min(1.0f, 3 * left));
    }
    if (particle.stretch > 0) {
        return left; // They are many, and must not outshine what is among them for long.
    }
    return particle.kind == Kind::debris ? 0.8f * left * (0.4f + 0.6f * left) : left * (2 - left);
}

void Particles::draw(Layer& layer, const Palette& palette, float alpha) const {
    for (const Particle& particle : particles_) {
        const float rewind = std::min((1 - alpha) * tick_seconds_, particle.age);
        const float progress = (particle.age - rewind) / particle.life;
        const Vec2 middle = particle.position - particle.velocity * rewind;
        const Vec2 along =
            particle.spin != 0 ? direction(particle.angle - particle.spin * rewind) : unit(particle.velocity);
        const Vec2 half = along * (glm::mix(particle.length.from, particle.length.to, progress) / 2);
        const Vec2 tail =
            particle.velocity * std::clamp(particle.straight_for - rewind, 0.0f, particle.stretch);
        const bool lingers = particle.kind == Kind::wreckage;
        const Colour colour = glm::mix(
            palette[particle.first], palette[particle.last],
            std::min(1.0f, lingers ? 1.5f * particle.age : (particle.stretch > 0 ? 6 : 2.5f) * progress));

        // There are many of those that stretch, and a halo is most of what a line costs.
        const float glow = lingers || particle.stretch > 0 ? 0 : 0.6f;
        layer.line(middle - half - tail, middle + half,
                   {colour * light_of(particle, particle.age - rewind), 0.85f, glow});
    }
}

} // namespace kw
