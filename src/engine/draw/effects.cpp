#include "engine/draw/effects.hpp"

#include "engine/core/find.hpp"
#include "engine/draw/presets.hpp"

#include <utility>

namespace kw {
namespace {

constexpr float popup_seconds = 0.9f;
constexpr std::size_t crowd_of_popups = 6;

// Rapid fire keeps its target lit, and does not strobe it.
constexpr float blink_seconds = 0.11f;

constexpr float bolt_seconds = 0.2f;
constexpr float large_light = 130;
constexpr float page_units_per_pixel = 0.8f;

} // namespace

Effects::Effects(const Look& initial_look, const Torus& field, int ticks_per_second, bool scrolls)
    : look(initial_look), camera(scrolls ? std::optional{FollowCamera{field}} : std::nullopt),
      backdrop(field, 1 / static_cast<float>(ticks_per_second)), field_(field),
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
    const float reach = std::max(radius.from, radius.to);
    backdrop.push(centre, (40 + 1.2f * reach) * unit_,
                  std::clamp(2.2f * (radius.to - radius.from), -150.0f, 520.0f) * unit_);
}

void Effects::light(Vec2 centre, float radius, float seconds, Ink ink) {
    radius = radius <= large_light || screen.may_flash() ? radius : large_light / 2;
    lights_.add({centre, {radius, radius}, seconds, ink});
}

void Effects::explode(const Source& source, float reach) {
    const Ink ink = source.ink.value_or(Ink::flame);
    emit(presets::starburst, source);
    emit(presets::streaks, {.position = source.position, .amount = source.amount});
    ring(source.position, {0.2f * reach, reach}, 0.3f + reach / 500, ink);
    light(source.position, 1.8f * reach, 0.3f + reach / 400, ink);
}

void Effects::muzzle_flash(Vec2 place, float angle, Ink ink) {
    emit(presets::muzzle, {.position = place, .angle = angle, .amount = 1.5f * look.blink, .ink = ink});
    light(place + direction(angle) * (6 * unit_), 30, 0.08f, ink);
}

void Effects::lightning(Vec2 place, Vec2 offset, Ink ink) {
    constexpr int kinks = 5;
    Outline points;
    for (int i = 0; i <= kinks; ++i) {
        const float aside =
            i == 0 || i == kinks ? 0 : 9 * direction(place.x + 2.6f * static_cast<float>(i)).x;
        points.add(offset * (static_cast<float>(i) / kinks) + perpendicular(unit(offset)) * aside);
    }
    bolt(place, points, ink);
}

void Effects::blink(std::uint32_t id) {
    if (Blink* const known = find_row(blinks_, id, &Blink::id)) {
        known->age = 0;
    } else {
        blinks_.add({id});
    }
}

float Effects::blinking(std::uint32_t id) const {
    const Blink* const known = find_row(blinks_, id, &Blink::id);
    return known == nullptr || hurried ? 0 : look.blink * std::min(1.0f, 2 - 2 * known->age / blink_seconds);
}

Palette Effects::palette() const {
    Palette inks = look.palette;
    if (backdrop.is_shown()) {
        inks[Ink::rock] =
            blend(inks[Ink::rock], backdrop.theme().rock, backdrop.theme().rock_share * look.themed_rock);
    }
    return inks;
}

void Effects::show_points(Vec2 place, int points, Ink ink) {
    // Damage or repairs that would be printed over each other are added up, and so are points in a crowd.
    const bool is_crowded = popups_.size() >= crowd_of_popups;
    for (Popup& popup : popups_) {
        const float distance = field_.distance(popup.place, place) / unit_;
        if (points > 0 && popup.points > 0 && popup.ink == ink &&
            (is_crowded ? distance < 80 : ink != Ink::accent && popup.age < 0.4f && distance < 40)) {
            popup = {.place = place, .points = popup.points + points, .ink = ink};
            return;
        }
    }
    if (points > 0) {
        popups_.add({.place = place, .points = points, .ink = ink});
    }
}

void Effects::shout(Vec2 place, std::string_view words, Ink ink) {
    popups_.remove_if([&](const Popup& popup) { return field_.distance(popup.place, place) < 80 * unit_; });
    popups_.add({.place = place, .words = Label{"{}", words}, .ink = ink, .is_bold = true});
}

void Effects::extend_wake(std::uint32_t id, Vec2 moved) {
    if (wake_of(id) == nullptr) {
        wakes_.add({id});
    }
    if (Wake* const wake = find_row(wakes_, id, &Wake::id)) {
        wake->ribbon.extend(moved);
        wake->is_fresh = true;
    }
}

const Ribbon* Effects::wake_of(std::uint32_t id) const {
    const Wake* const wake = find_row(wakes_, id, &Wake::id);
    return wake != nullptr ? &wake->ribbon : nullptr;
}

void Effects::tick() {
    screen.tick(tick_seconds_);
    if (std::exchange(waits, false)) {
        return;
    }
    // Starting over keeps the clock precise in a float.
    ticks_ = (ticks_ + 1) % (1 << 18);
    particles_.tick();
    backdrop.tick(camera);
    arrival.tick(tick_seconds_);
    collapse.tick(tick_seconds_, *this);

    const auto age = [this](auto& pool, auto life_of) {
        for (auto& thing : pool) {
            thing.age += tick_seconds_;
        }
        pool.remove_if([&](const auto& thing) { return thing.age >= life_of(thing); });
    };
    age(rings_, [](const Ring& ring) { return ring.life; });
    age(lights_, [](const Ring& pool) { return pool.life; });
    age(bolts_, [](const Bolt& /*bolt*/) { return bolt_seconds; });
    age(blinks_, [](const Blink& /*blink*/) { return blink_seconds; });
    age(popups_, [](const Popup& /*popup*/) { return popup_seconds; });
    wakes_.remove_if([](const Wake& wake) { return !wake.is_fresh; });
    for (Wake& wake : wakes_) {
        wake.is_fresh = false;
    }
    for (float& seconds : awaited) {
        seconds = std::max(0.0f, seconds - tick_seconds_);
    }
}

void Effects::clear() {
    screen = {};
    if (camera) {
        camera->cut();
    }
    particles_.clear();
    arrival = {};
    collapse = {};
    ribbons = {};
    awaited = {};
    wakes_.clear();
    score = {};
    lights_.clear();
    bolts_.clear();
    blinks_.clear();
    rings_.clear();
    popups_.clear();
}

void Effects::draw(Frame& frame, float alpha) const {
    frame.beam = look.beam;
    frame.background = look.palette[Ink::text] * (hurried ? 0 : screen.flash_brightness(look));
    frame.field.camera = camera ? camera->camera(alpha) : Camera{field_.size};
    frame.field.camera.origin += screen.shake_offset(look, clock(alpha)) *
                                 (page_units_per_pixel * (frame.field.camera.extent.y / page_size.y));
    frame.field.wraps = !camera && !walled;
    frame.field.scrolls = camera ? std::optional{field_} : std::nullopt;
    if (backdrop.is_shown()) {
        backdrop.draw(frame, look, camera, clock(alpha), alpha);
    } else {
        frame.paper = look.paper == Colour{} ? std::nullopt : std::optional{look.paper};
        draw_plain_sky(frame.sky, alpha);
    }
    const Palette inks = palette();
    particles_.draw(frame.field, inks, alpha);
    for (const Bolt& each : bolts_) {
        for (std::size_t i = 1; i < each.points.size(); ++i) {
            frame.field.line(each.points[i - 1], each.points[i],
                             {inks[each.ink] * (1 - each.age / bolt_seconds), 0.9f, 0.6f});
        }
    }
    draw_rings_and_popups(frame.field, inks, alpha);
}

void Effects::draw_lights(Frame& frame, float alpha) const {
    const Palette inks = palette();
    for (const Ring& pool : lights_) {
        const float left = 1 - std::max(0.0f, pool.age - (1 - alpha) * tick_seconds_) / pool.life;
        if (look.blink > 0 && !hurried) {
            frame.field.light(pool.centre, pool.radius.from * unit_,
                              inks[pool.ink] * (0.5f * look.blink * left * left));
        }
    }
    collapse.draw(frame.field, inks, hurried ? 0 : look.blink);
    arrival.draw(frame.hud, inks);
}

void Effects::draw_plain_sky(Layer& sky, float alpha) const {
    const Torus page{camera ? page_size : field_.size};
    sky.camera = {page.size};
    const Colour faint = look.palette[Ink::faint];
    sky.box(sky.camera.view().grown(Vec2{-0.5f * unit_}), {faint * 0.3f, 0.6f, 0});

    // The same seed gives the same stars in every frame, so they need no storage.
    Rng rng{1866};
    for (int star = 0; star < look.stars && look.background > 0; ++star) {
        const Vec2 home = Vec2{rng.uniform(0, 1), rng.uniform(0, 1)} * page.size;
        const float size = rng.uniform(0, 1);
        const Vec2 place =
            camera ? page.wrap(home - camera->travelled(alpha) * (0.04f + 0.14f * size)) : home;
        const float twinkle = direction(clock(alpha) * rng.uniform(0.5f, 2.2f) + static_cast<float>(star)).x;
        sky.line(place, place,
                 {faint * (look.background * (0.3f + 0.5f * size * size) * (1 + 0.3f * twinkle)),
                  0.7f + 0.4f * size, 0});
    }
}

void Effects::draw_rings_and_popups(Layer& layer, const Palette& inks, float alpha) const {
    const float rewind = (1 - alpha) * tick_seconds_;
    for (const Ring& ring : rings_) {
        const float left = 1 - std::max(0.0f, ring.age - rewind) / ring.life;
        const float radius = glm::mix(ring.radius.to, ring.radius.from, left * left * left) * unit_;
        layer.ring(ring.centre, radius, {inks[ring.ink] * (0.6f * left * left), 0.7f, 0.6f});
    }
    for (const Popup& popup : popups_) {
        const float progress = std::max(0.0f, popup.age - rewind) / popup_seconds;
        const Label label =
            std::string_view{popup.words}.empty() ? Thousands{popup.points}.label() : popup.words;
        const float scale = layer.camera.extent.y / page_size.y;
        const TextStyle style{
            (popup.points > 0 && popup.points < 200 ? 9.0f : 13.0f) * scale * look.text_size,
            popup.is_bold ? Pen{inks[popup.ink] * std::min(1.0f, 3 - 3 * progress), 1.35f, 0.8f}
                          : Pen{inks[popup.ink] * (0.9f - 0.9f * progress * progress), 0.75f, 0.4f},
            Align::centre};
        // Words torn in two by an edge cannot be read, so these keep inside the field.
        // In the top corners they also keep below the HUD.
        const float half = text_width(label, style) / 2;
        const bool is_under_hud =
            popup.points == 0 &&
            std::min(popup.place.x, field_.size.x - popup.place.x) < half + 170 * look.text_size * unit_;
        const Vec2 margin{half + 16 * unit_, (42 + (is_under_hud ? 76.0f : 6.0f) * look.text_size) * unit_};
        const Vec2 place =
            camera ? popup.place
                   : glm::min(glm::max(popup.place, margin), field_.size - Vec2{margin.x, 8 * unit_});
        draw_text(layer, label, place - Vec2{0, (10 + 22 * progress * (2 - progress)) * scale}, style);
    }
}

} // namespace kw
