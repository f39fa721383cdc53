#include "engine/draw/set_pieces.hpp"

#include "engine/draw/effects.hpp"
#include "engine/draw/presets.hpp"
#include "engine/draw/solids.hpp"

namespace kw {

void Arrival::begin(std::string_view name, std::string_view subtitle, bool ship_is_high, Ink ink) {
    ink_ = ink;
    low_ = ship_is_high;
    name_ = Label{"{}", name};
    subtitle_ = Label{"{}", subtitle};
    age_ = 0;
}

void Arrival::draw(Layer& page, const Palette& palette) const {
    const float light = std::min({1.0f, 3 * age_, 2 * (length - age_)});
    if (light <= 0) {
        return;
    }
    // Either way it is clear of the HUD, which is as tall on a smaller page.
    const Vec2 centre{page.camera.extent.x / 2, low_ ? page.camera.extent.y - 136 : 150};
    const float open = 1 - std::exp(-5 * age_);
    // The name's letters drift apart, so it is measured at its widest.
    const float room = page.camera.extent.x - 60;
    const TextStyle name = shrunk_to_fit(name_, {.size = 32, .spacing = 1.5f + length / 4}, room);
    const TextStyle subtitle = shrunk_to_fit(subtitle_, {.size = 10, .spacing = 2.4f}, room);
    const float half_words =
        std::max(text_width(name_, name) / 2 + 66, text_width(subtitle_, subtitle) / 2 + 16);
    const Vec2 half{std::max(250.0f, half_words) * open, 42};
    const Colour colour = palette[ink_] * light;
    page.fill({centre - half, centre + Vec2{half.x + 22, -half.y}, centre + half,
               centre - Vec2{half.x + 22, -half.y}},
              {}, 0.6f * light);
    for (const float side : {-1.0f, 1.0f}) {
        page.line(centre + Vec2{-half.x, -half.y} * side, centre + Vec2{half.x + 22, -half.y} * side,
                  {colour, 1.1f, 1});
        for (int stripe = 0; stripe < 4; ++stripe) {
            const Vec2 top = centre + Vec2{half.x - 4 - 13 * static_cast<float>(stripe), -18} * side;
            page.line(top, top + Vec2{-9.5f, 36} * side,
                      {colour * (0.8f - 0.18f * static_cast<float>(stripe)), 2.4f, 0.3f});
        }
    }
    draw_text(page, name_, centre - Vec2{0, 10},
              {name.size, {palette[Ink::text] * (light * open), 1.5f, 1.4f}, Align::centre, 1.5f + age_ / 4});
    draw_text(page, subtitle_, centre + Vec2{0, 25},
              {subtitle.size, {colour * open, 0.85f, 0.3f}, Align::centre, subtitle.spacing});
}

void Collapse::begin(const Outline& outline, Vec2 place, Ink ink) {
    outline_ = outline;
    place_ = place;
    ink_ = ink;
    age_ = 0;
    next_blow_out_ = 0;
    parts_.clear();
}

void Collapse::add_part(const Outline& outline, Vec2 offset, int points) {
    parts_.add({outline, offset, points});
    next_blow_out_ = 0.15f * length;
}

void Collapse::blow_up_a_part(Effects& effects) {
    // The last goes as the boss begins to shrink.
    next_blow_out_ = age_ + (0.78f * length - age_) / static_cast<float>(parts_.size());
    const Part* const farthest =
        std::ranges::max_element(parts_, {}, [](const Part& part) { return length_squared(part.offset); });
    const Vec2 spot = place_ + farthest->offset * (1 + 0.3f * age_ / length);
    const float reach = reach_of(farthest->outline);
    effects.explode({.position = spot, .amount = reach / 40, .ink = ink_}, std::min(70.0f, 1.8f * reach));
    effects.wreck(farthest->outline, spot, farthest->offset, ink_);
    effects.show_points(spot, farthest->points);
    effects.screen.shake(reach / 200);
    parts_.remove_if([&](const Part& part) { return &part == farthest; });
}

void Collapse::tick(float seconds, Effects& effects) {
    moment_ = Moment::none;
    if (!is_running()) {
        return;
    }
    age_ += seconds;
    const float progress = age_ / length;
    const float reach = reach_of(outline_);
    effects.backdrop.push(place_, 7 * reach, -2600 * progress * seconds);
    effects.emit(presets::inrush, {.position = place_, .amount = progress, .ink = ink_});
    if (!is_running()) {
        moment_ = Moment::burst;
        effects.explode({.position = place_, .amount = 9, .ink = ink_}, 5 * reach);
        effects.wreck(outline_, place_, {}, ink_);
        for (const float size : {7.0f, 11.0f, 16.0f}) {
            effects.ring(place_, {0, size * reach}, 0.13f * size, size < 10 ? Ink::text : ink_);
        }
        effects.screen.shake(1);
        effects.screen.flash();
    } else if (age_ >= next_blow_out_ && !parts_.empty()) {
        moment_ = Moment::blow_out;
        blow_up_a_part(effects);
    } else if (age_ >= next_blow_out_ && progress < 0.85f) {
        moment_ = Moment::blow_out;
        next_blow_out_ = age_ + blend(0.5f, 0.2f, progress);
        const Vec2 spot = place_ + direction(rng_.uniform(0, tau)) * reach;
        effects.explode({.position = spot, .ink = rng_.coin() ? ink_ : Ink::flame}, reach);
        effects.wreck(scaled(outline_, 0.3f), spot, (spot - place_) * 4.0f, ink_);
        effects.screen.shake(0.45f);
    }
}

void Collapse::draw(Layer& field, const Palette& palette, float ray_strength) const {
    if (!is_running()) {
        return;
    }
    const float progress = age_ / length;
    const float size = 1 - 0.92f * glm::smoothstep(0.78f, 1.0f, progress);
    const Vec2 shudder = (direction(age_ * 83) + direction(age_ * -57)) * (2.5f * progress);
    const Colour colour = blend(palette[ink_], palette[Ink::text], progress);

    for (const Part& part : parts_) {
        // The parts work loose.
        const Outline outline = placed(part.outline, place_ + part.offset * (1 + 0.3f * progress) - shudder,
                                       0.3f * progress * direction(part.offset.x + part.offset.y).x);
        fill_body(field, outline, palette[ink_] * palette[ink_] * (0.2f + 0.3f * progress));
        field.outline(outline, {colour, 1.3f, 1.2f});
    }

    // Light breaks out of it, one ray after another.
    const float reach = reach_of(outline_);
    Rng rng{4};
    for (int ray = 0; ray < 14 && ray_strength > 0; ++ray) {
        const float angle = 2.4f * static_cast<float>(ray) + rng.within(0.15f) * age_;
        const float half = rng.uniform(0.03f, 0.09f);
        const float far = reach * rng.uniform(6, 11) * size *
                          std::clamp(16 * progress - static_cast<float>(ray) * 0.8f, 0.0f, 1.0f);
        field.triangle({place_, {colour * (0.45f * ray_strength), 0}},
                       {place_ + direction(angle - half) * far, {}},
                       {place_ + direction(angle + half) * far, {}});
    }
    for (const float shell : {1.0f, 0.66f, 0.33f}) {
        field.outline(placed(scaled(outline_, size * shell), place_ + shudder * shell,
                             age_ * age_ * (0.9f - 1.4f * shell)),
                      {colour, 1.5f, 1.6f});
    }
    field.line(place_, place_, {palette[Ink::text], 6 + 10 * progress, 3});
}

} // namespace kw
