// Fixtures. Each kind has a pattern of its own, as well as a colour.
#include "engine/draw/noise.hpp"
#include "engine/draw/presets.hpp"
#include "modes/crossing/view/draw.hpp"

namespace kw::crossing {
namespace {

struct FixtureScene {
    const Scene& scene;
    const Fixture& fixture;
    const FixtureType& type = *fixture.type;
    Layer& layer = scene.layer;
    Vec2 centre = scene.place(fixture.body);
    Vec2 half = rotated(type.half, direction(fixture.body.angle_at(scene.alpha)));
    float flash = fading(fixture.since_touch, 30); ///< From 1 at a touch to 0.
    /// How much of it is there, from 0 to 1, as it comes or goes.
    float there = fixture.present ? 1 - fading(fixture.since_change, 16) : fading(fixture.since_change, 16);
    float glow = scene.world.fixtures.size() > 60 ? 0 : 0.7f; ///< Very many halos would cost the frame rate.

    float fading(int since, float ticks) const {
        return std::max(0.0f, 1 - (static_cast<float>(since) + scene.alpha) / ticks);
    }
    Colour colour(Ink ink) const { return blend(scene.palette[ink], Colour{1}, 0.6f * flash); }
    /// How many parts of about this length a line has.
    int parts(float pitch) const { return std::max(1, static_cast<int>(2 * glm::length(half) / pitch)); }
    Vec2 along(float share) const { return centre + half * (2 * share - 1); }
};

void draw_posts(const FixtureScene& it, float size, const Pen& pen) {
    for (const Vec2 end : {it.centre - it.half, it.centre + it.half}) {
        it.layer.outline(placed({{size, 0}, {0, size}, {-size, 0}, {0, -size}}, end, angle_of(it.half)), pen);
    }
}

void draw_slab(const FixtureScene& it, Vec2 from, Vec2 to, Colour colour) {
    const Vec2 side = perpendicular(unit(it.half)) * wall_radius;
    const Outline slab{from + side, to + side, to - side, from - side};
    it.layer.fill(slab, colour * 0.22f, 0.85f);
    it.layer.outline(slab, {colour, 0.9f, it.glow});
}

/// A door is two leaves, which slide into their posts.
void draw_wall(const FixtureScene& it) {
    const Colour colour = it.type.is_door
                              ? it.colour(Ink::accent)
                              : blend(it.scene.palette[Ink::text], it.scene.palette[Ink::ship], 0.3f) *
                                    (0.7f + 0.3f * it.flash);
    if (!it.type.is_door && it.there >= 1) {
        draw_slab(it, it.along(0), it.along(1), colour);
    } else if (it.there > 0) {
        draw_slab(it, it.along(0), it.along(it.there / 2), colour);
        draw_slab(it, it.along(1 - it.there / 2), it.along(1), colour);
    }
}

/// A fence is a row of pales, in the colour of the ships that it stops.
void draw_fence(const FixtureScene& it) {
    // Among rivals that colour is one player's.
    const Pen pen{it.colour(it.scene.world.rivals ? Ink::text : Ink::ship) * (0.6f * it.there), 0.8f, 0};
    const Vec2 side = perpendicular(unit(it.half)) * 4.5f;
    const int count = it.parts(16);
    for (int i = 0; i <= count; ++i) {
        it.layer.line(it.along(fraction(i, count)) - side, it.along(fraction(i, count)) + side, pen);
    }
    it.layer.line(it.along(0), it.along(1), pen.faded(0.45f));
}

/// A net is a mesh, in the colour of the rocks that it stops.
void draw_net(const FixtureScene& it) {
    const Pen pen{it.colour(Ink::rock) * (0.85f * it.there), 0.7f, 0};
    const Vec2 side = perpendicular(unit(it.half)) * 4.5f;
    const int count = it.parts(14);
    for (int i = 0; i < count; ++i) {
        const Vec2 from = it.along(fraction(i, count));
        const Vec2 to = it.along(fraction(i + 1, count));
        it.layer.line(from - side, to + side, pen);
        it.layer.line(from + side, to - side, pen);
    }
}

void draw_live_wall(const FixtureScene& it) {
    const Colour colour = it.colour(Ink::danger) * it.there;
    const Vec2 side = perpendicular(unit(it.half));
    const int count = it.parts(18);
    const auto moment = static_cast<int>(it.scene.clock * 12 * it.scene.view.effects.look.blink);
    Vec2 last = it.along(0);
    for (int i = 1; i <= count; ++i) {
        const float out = i == count ? 0 : (i % 2 == 0 ? 1.0f : -1.0f) * (2 + 5 * cell_noise({i, moment}, 7));
        const Vec2 next = it.along(fraction(i, count)) + side * out;
        it.layer.line(std::exchange(last, next), next, {colour * 0.8f, 0.8f, 0});
    }
    it.layer.line(it.along(0), it.along(1), {colour, 1.2f, 1.6f * it.glow});
    draw_posts(it, 5, {colour, 1, 0});
}

/// The sign of what passes a gate: a ship, a rock, or both.
void draw_passer(const FixtureScene& it, Vec2 place, const Pen& pen) {
    const float apart = it.type.passer == Passer::load ? 8 : 0;
    if (it.type.passer != Passer::rock) {
        it.layer.outline(placed({{7, 0}, {-6, 5}, {-3, 0}, {-6, -5}}, place - Vec2{apart, 0}, 0), pen);
    }
    if (it.type.passer != Passer::ship) {
        it.layer.outline(placed({{6, 1}, {2, 6}, {-5, 4}, {-5, -4}, {3, -6}}, place + Vec2{apart, 0}, 0),
                         pen);
    }
}

void draw_gate(const FixtureScene& it) {
    const bool is_next = it.fixture.armed && !it.fixture.is_done();
    const float waiting = is_next ? 0.8f + 0.2f * it.scene.pulse(1.5f) : 0.45f;
    const Colour colour =
        it.colour(Ink::repair) * (it.there * (it.fixture.is_done() ? 0.18f + it.flash : waiting));
    draw_posts(it, 7, {colour, is_next ? 1.4f : 1, is_next ? it.glow : 0});
    if (it.fixture.is_done()) {
        it.layer.line(it.along(0), it.along(1), {colour * it.flash, 2.5f, 1});
        return;
    }
    const Vec2 gap = limited(it.half, 22);
    for (const float side : {-1.0f, 1.0f}) {
        it.layer.dashes(it.centre + gap * side, it.centre + it.half * side, 12,
                        {colour, is_next ? 1.2f : 0.8f, 0});
    }
    const bool numbered = it.type.number > 0;
    if (numbered) {
        const float above = it.type.passer == Passer::ship ? 0 : 8;
        draw_text(it.layer, Label{"{}", it.type.number}, it.centre - Vec2{0, above},
                  {12, {colour, 1, 0}, Align::centre});
    }
    if (!numbered || it.type.passer != Passer::ship) {
        draw_passer(it, it.centre + Vec2{0, numbered ? 9 : 0}, {colour, 0.8f, 0});
    }
}

void draw_bumper(const FixtureScene& it) {
    const Colour colour = it.colour(Ink::hot) * it.there;
    const float radius = it.type.radius;
    it.layer.light(it.centre, radius * 1.5f, colour * (0.12f + 0.5f * it.flash));
    it.layer.ring(it.centre, radius * (1 + 0.15f * it.flash), {colour, 1.8f, 1.4f * it.glow});
    it.layer.ring(it.centre, radius * (0.62f - 0.2f * it.flash), {colour * 0.6f, 0.8f, 0});
    it.layer.line(it.centre, it.centre, {colour, 2.5f, 0});
}

std::string_view rock_word(RockKind kind) {
    constexpr EnumArray<RockKind, std::string_view> words{
        {marked_in("a kind of rock", "stone"), marked_in("a kind of rock", "ice"),
         marked_in("a kind of rock", "volatile"), marked_in("a kind of rock", "iron"),
         marked_in("a kind of rock", "comet"), marked_in("a kind of rock", "magnetic"),
         marked_in("a kind of rock", "rubble"), marked_in("a kind of rock", "crystal"),
         marked_in("a kind of rock", "charged")}};
    return translated_in("a kind of rock", words[kind]);
}

void draw_zone(const FixtureScene& it) {
    if (it.scene.world.rivals && !it.fixture.armed) {
        return; // It is a goal, which its mode draws.
    }
    const bool is_full = it.fixture.is_done();
    const Colour colour = it.colour(Ink::repair) * (it.there * (is_full ? 0.4f + 0.6f * it.flash : 1));
    const float radius = it.type.radius;
    it.layer.light(it.centre, radius * 1.2f, colour * 0.18f);
    for (int i = 0; i < 8; ++i) {
        const float angle = 0.4f * it.scene.clock + tau * fraction(i, 8);
        it.layer.arc(it.centre, radius, angle, is_full ? tau / 8 : tau / 13, {colour, 1.3f, it.glow});
    }
    if (is_full) {
        it.layer.line(it.centre + Vec2{-9, 0}, it.centre + Vec2{-3, 7}, {colour, 1.3f, 0});
        it.layer.line(it.centre + Vec2{-3, 7}, it.centre + Vec2{10, -8}, {colour, 1.3f, 0});
        return;
    }
    const float above = it.type.takes ? 8 : 0;
    draw_text(it.layer, Label{"{}", it.type.needs - it.fixture.touches}, it.centre - Vec2{0, above},
              {14, {colour, 1, 0}, Align::centre});
    if (it.type.takes) {
        draw_text(it.layer, rock_word(*it.type.takes), it.centre + Vec2{0, 12},
                  {9, {colour, 0.8f, 0}, Align::centre});
    }
}

/// Its rings flow the way that it pulls.
void draw_well(const FixtureScene& it) {
    const Colour colour = it.scene.palette[it.type.rocks_only ? Ink::rock : Ink::enemy] * it.there;
    const float flow = it.scene.clock * std::clamp(it.type.strength / 1500, -1.0f, 1.0f) +
                       it.scene.clock * (it.type.strength > 0 ? 0.2f : -0.2f);
    it.layer.ring(it.centre, it.type.radius, {colour * 0.22f, 0.7f, 0});
    for (int i = 0; i < 4; ++i) {
        const float depth = glm::fract((flow + static_cast<float>(i)) / 4);
        const float light = 2.4f * depth * (1 - depth);
        it.layer.ring(it.centre, it.type.radius * (1 - depth * depth), {colour * (0.6f * light), 0.8f, 0});
    }
    it.layer.light(it.centre, 44, colour * 0.3f);
    it.layer.ring(it.centre, 7, {colour, 1.3f, it.glow});
}

/// The two mouths of a pair have the same colour and count of blades. A pointer on each shows how the portal
/// turns.
void draw_portal(const FixtureScene& it) {
    constexpr std::array inks{Ink::text, Ink::ship_two, Ink::ship};
    const Colour colour =
        it.colour(inks.at(static_cast<std::size_t>(it.type.number) % inks.size())) * it.there;
    const float radius = it.type.radius;
    const int blades = 3 + std::max(0, it.type.number - 1) % 5;
    for (const bool second : {false, true}) {
        const Vec2 mouth = it.centre + (second ? it.type.exit : Vec2{});
        it.layer.light(mouth, radius * 1.3f, colour * (0.2f + 0.4f * it.flash));
        it.layer.ring(mouth, radius, {colour, 1.2f, 1.4f * it.glow});
        for (int i = 0; i < blades; ++i) {
            const float angle = 1.6f * it.scene.clock + tau * fraction(i, blades);
            it.layer.line(mouth + direction(angle) * radius,
                          mouth + direction(angle + 1.2f) * (0.35f * radius), {colour * 0.65f, 0.8f, 0});
        }
        if (it.type.turn != 0) {
            it.layer.outline(placed({{radius + 13, 0}, {radius + 4, 5}, {radius + 4, -5}}, mouth,
                                    second ? it.type.turn : 0),
                             {colour, 0.9f, 0});
        }
    }
}

void draw_switch(const FixtureScene& it) {
    const bool is_on = it.fixture.is_done();
    const Colour colour = it.colour(is_on ? Ink::repair : Ink::accent) * it.there;
    const float radius = it.type.radius;
    const Outline core = placed(scaled({{1, 0}, {0, 1}, {-1, 0}, {0, -1}}, 0.55f * radius), it.centre, 0);
    it.layer.ring(it.centre, radius, {colour, 1.3f, it.glow});
    it.layer.fill(core, colour * (is_on ? 0.7f : 0.3f * it.scene.pulse(1)), 0);
    it.layer.outline(core, {colour, 1, 0});
    if (is_on && it.type.stays > 0) {
        it.layer.arc(it.centre, radius + 6, -pi / 2,
                     tau * it.fading(it.fixture.since_touch, static_cast<float>(it.type.stays)),
                     {colour, 1.8f, 0});
    }
}

constexpr EnumArray<FixtureKind, void (*)(const FixtureScene&)> fixture_drawers{
    {draw_wall, draw_fence, draw_net, draw_live_wall, draw_gate, draw_bumper, draw_zone, draw_well,
     draw_portal, draw_switch}};

} // namespace

void draw_fixture(const Scene& scene, const Fixture& fixture) {
    const FixtureScene it{scene, fixture};
    if (it.type.is_door && it.type.is_line()) {
        draw_posts(it, 6, {scene.palette[Ink::accent] * (0.45f + 0.55f * it.there), 1, 0});
    }
    if (it.there > 0 && it.type.slide != Vec2{}) {
        it.layer.dashes(it.type.home, it.type.home + it.type.slide, 10,
                        {scene.palette[Ink::faint] * 0.6f, 0.6f, 0});
    }
    if (it.there > 0) {
        fixture_drawers[it.type.kind](it);
    }
}

void present_fixture_event(const Event& event, Presentation& presentation) {
    Effects& effects = presentation.effects;
    const float force = std::min(1.0f, glm::length(event.velocity) / 400);
    switch (event.kind) {
    case event_kind::bounce:
        if (event.name == fixture_names[FixtureKind::bumper]) {
            effects.ring(event.position, {6, 46}, 0.25f, Ink::hot);
            return presentation.play_at("bumper", event.position);
        }
        effects.emit(force > 0.5f ? presets::sparks : presets::graze,
                     {.position = event.position, .velocity = event.velocity});
        return presentation.play_thud(presentation.cue_at("wall", event.position, 0.25f + 0.75f * force));
    case event_kind::portal:
        effects.emit(presets::vortex, {.position = event.position, .amount = 0.4f, .ink = Ink::ship_two});
        return presentation.play_at("portal", event.position);
    case event_kind::switched:
        effects.ring(event.position, {16, 70}, 0.4f, Ink::repair);
        return presentation.play_at("switch", event.position);
    case event_kind::shot_stopped:
        return effects.emit(presets::graze, {.position = event.position});
    case event_kind::guarded_hit:
        effects.ring(event.position, {10, 60}, 0.35f, Ink::danger);
        return presentation.play_at("clang", event.position);
    default:
        return;
    }
}

} // namespace kw::crossing
