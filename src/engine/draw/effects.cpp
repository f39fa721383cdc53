#include "engine/draw/effects.hpp"

#include "engine/draw/font.hpp"

namespace kw {
namespace {

constexpr float popup_seconds = 0.9f;
constexpr float page_units_per_pixel = 0.8f;

} // namespace

Effects::Effects(const Look& initial_look, const Torus& field, int ticks_per_second, bool scrolls)
    : look(initial_look), camera(scrolls ? std::optional{FollowCamera{field}} : std::nullopt), field_(field),
      unit_(scrolls ? 1 : field.size.y / page_size.y),
      tick_seconds_(1 / static_cast<float>(ticks_per_second)), particles_(field, unit_, tick_seconds_) {}

void Effects::emit(const Emitter& emitter, Source source) {
    source.amount *= look.particles;
    particles_.emit(emitter, source);
}

void Effects::shatter(const Outline& outline, Vec2 centre, Vec2 velocity, Ink ink, Range speed, float spin) {
    particles_.shatter(outline, centre, velocity, ink, look.debris_life, speed, spin);
}

void Effects::ring(Vec2 centre, Range radius, float seconds, Ink ink) {
    rings_.add({centre, radius, seconds, ink});
}

void Effects::show_points(Vec2 place, int points, Ink ink) {
    // Damage or repairs that would be printed over each other are added up.
    for (Popup& popup : popups_) {
        if (points > 0 && popup.points > 0 && popup.ink == ink && ink != Ink::accent && popup.age < 0.4f &&
            field_.distance(popup.place, place) < 40 * unit_) {
            popup = {.place = place, .points = popup.points + points, .ink = ink};
            return;
        }
    }
    if (points > 0) {
        popups_.add({.place = place, .points = points, .ink = ink});
    }
}

void Effects::show_words(Vec2 place, std::string_view words) {
    popups_.add({.place = place, .words = words});
}

void Effects::tick() {
    // Starting over keeps the clock precise in a float.
    ticks_ = (ticks_ + 1) % (1 << 18);
    screen.tick(tick_seconds_);
    particles_.tick();
    for (Ring& ring : rings_) {
        ring.age += tick_seconds_;
    }
    rings_.remove_if([](const Ring& ring) { return ring.age >= ring.life; });
    for (Popup& popup : popups_) {
        popup.age += tick_seconds_;
    }
    popups_.remove_if([](const Popup& popup) { return popup.age >= popup_seconds; });
}

void Effects::clear() {
    screen = {};
    if (camera) {
        camera->cut();
    }
    particles_.clear();
    rings_.clear();
    popups_.clear();
}

float Effects::clock(float alpha) const {
    return (static_cast<float>(ticks_) + alpha) * tick_seconds_;
}

void Effects::draw(Frame& frame, float alpha) const {
    frame.beam = look.beam;
    frame.background = look.palette[Ink::text] * screen.flash_brightness(look);
    frame.field.camera = camera ? camera->camera(alpha) : Camera{field_.size};
    frame.field.camera.origin += screen.shake_offset(look, clock(alpha)) *
                                 (page_units_per_pixel * (frame.field.camera.extent.y / page_size.y));
    frame.field.wraps = !camera;
    frame.field.scrolls = camera ? std::optional{field_} : std::nullopt;
    draw_sky(frame.sky, alpha);
    particles_.draw(frame.field, look.palette, alpha);
    draw_rings_and_popups(frame.field, alpha);
}

void Effects::draw_sky(Layer& sky, float alpha) const {
    const Torus page{camera ? page_size : field_.size};
    sky.camera = {page.size};
    if (look.paper != Colour{}) {
        sky.fill({{0, 0}, {page.size.x, 0}, page.size, {0, page.size.y}}, look.paper, 1);
    }
    const Colour faint = look.palette[Ink::faint];
    sky.box(sky.camera.view().grown(Vec2{-0.5f * unit_}), {faint * 0.3f, 0.6f, 0});

    // The same seed gives the same stars in every frame, so they need no storage.
    Rng rng{1866};
    for (int star = 0; star < look.stars; ++star) {
        const Vec2 home = Vec2{rng.uniform(0, 1), rng.uniform(0, 1)} * page.size;
        const float size = rng.uniform(0, 1);
        const Vec2 place =
            camera ? page.wrap(home - camera->travelled(alpha) * (0.04f + 0.14f * size)) : home;
        const float twinkle = direction(clock(alpha) * rng.uniform(0.5f, 2.2f) + static_cast<float>(star)).x;
        sky.line(place, place,
                 {faint * ((0.3f + 0.5f * size * size) * (1 + 0.3f * twinkle)), 0.7f + 0.4f * size, 0});
    }
}

void Effects::draw_rings_and_popups(Layer& layer, float alpha) const {
    const float rewind = (1 - alpha) * tick_seconds_;
    for (const Ring& ring : rings_) {
        const float left = 1 - std::max(0.0f, ring.age - rewind) / ring.life;
        const float radius = glm::mix(ring.radius.to, ring.radius.from, left * left * left) * unit_;
        layer.ring(ring.centre, radius, {look.palette[ring.ink] * (0.6f * left * left), 0.7f, 0.6f});
    }
    for (const Popup& popup : popups_) {
        const float progress = std::max(0.0f, popup.age - rewind) / popup_seconds;
        const Label label = popup.words.empty() ? Label{"{}", popup.points} : Label{"{}", popup.words};
        const float scale = layer.camera.extent.y / page_size.y;
        const TextStyle style{(popup.points > 0 && popup.points < 200 ? 9.0f : 13.0f) * scale,
                              {look.palette[popup.ink] * (0.9f - 0.9f * progress * progress), 0.75f, 0.4f},
                              Align::centre};
        // Words torn in two by an edge cannot be read, so these keep inside the field.
        const Vec2 margin{text_width(label, style) / 2 + 16 * unit_, 48 * unit_};
        const Vec2 place =
            camera ? popup.place
                   : glm::min(glm::max(popup.place, margin), field_.size - Vec2{margin.x, 8 * unit_});
        draw_text(layer, label, place - Vec2{0, (10 + 22 * progress * (2 - progress)) * scale}, style);
    }
}

} // namespace kw
