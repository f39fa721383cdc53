// The landing: the ships fall toward a giant planet, and set down on a small world beside it. All of it
// follows from the age of the phase, so a replay can jump to any moment.
#include "engine/draw/noise.hpp"
#include "modes/crossing/view/craft.hpp"
#include "modes/crossing/view/giant.hpp"
#include "modes/crossing/view/overlays.hpp"

namespace kw::crossing {
namespace {

constexpr float touchdown_time = static_cast<float>(ending_touchdown) / space.ticks_per_second;
constexpr float landed_scale = 1.35f;
constexpr Colour ice_colour{0.62f, 0.78f, 0.95f};

/// One moment of the landing, on the full page.
class Descent {
public:
    Descent(const Scene& scene, float time) : scene_(scene), layer_(scene.layer), time_(time) {}

    void draw() const {
        draw_stars();
        const float near = eased(0, 7);
        const float radius = beyond_ ? blend(24.0f, 150.0f, near) : blend(46.0f, 270.0f, near);
        draw_giant(layer_, {blend(Vec2{830, 240}, Vec2{beyond_ ? 690 : 720, beyond_ ? 215 : 230}, near),
                            radius, 0.035f * time_ - 0.45f, beyond_});
        draw_ground();
        for (const Ship& ship : scene_.world.ships) {
            draw_lander(ship);
        }
    }

private:
    float eased(float from, float to) const { return glm::smoothstep(from, to, time_); }

    /// The height of the horizon on the page. It rises into view as the ships come down.
    float horizon(float x) const {
        const float across = (x - 380) / page_size.x;
        const float hills = smooth_noise({x / 34 + 9, 0}, 2) *
                            glm::smoothstep(150.0f, 260.0f, std::abs(x - landing_x_) - 80 * crew_);
        return blend(640.0f, 404.0f, eased(3.5f, 7.6f)) + (beyond_ ? 190.0f : 90.0f) * across * across -
               (beyond_ ? 34.0f : 12.0f) * hills;
    }

    /// They streak past while the ships are fast. They are fills, so that the planet hides them.
    void draw_stars() const {
        const float slowing = 1 - std::min(1.0f, time_ / 6.5f);
        for (int i = 0; i < 220; ++i) {
            const float depth = 0.15f + 0.85f * cell_noise({i, 0}, 7) * cell_noise({i, 1}, 7);
            const float x = std::fmod(page_size.x * cell_noise({i, 2}, 7) + 2600 * depth * slowing * slowing,
                                      page_size.x);
            const Vec2 at{x, page_size.y * cell_noise({i, 3}, 7)};
            layer_.fill(outline_of({at, at + Vec2{1.4f + 70 * depth * slowing * slowing, 1.4f}}),
                        Colour{0.8f, 0.87f, 1} * (0.25f + 0.7f * depth), 1);
        }
    }

    void draw_ground() const {
        constexpr float stride = 16;
        const glm::vec4 lit{ice_colour * 0.3f, 1};
        const glm::vec4 dark{0.005f, 0.01f, 0.025f, 1};
        for (int i = 0; i < 64; ++i) {
            const float x = stride * static_cast<float>(i);
            const Vec2 a{x, horizon(x)};
            const Vec2 b{x + stride, horizon(x + stride)};
            const Vec2 down{0, 70};
            layer_.triangle({a, lit}, {b, lit}, {b + down, dark});
            layer_.triangle({a, lit}, {b + down, dark}, {a + down, dark});
            layer_.fill({a + down, b + down, b + 4.0f * down, a + 4.0f * down}, Colour{dark}, 1);
            layer_.line(a, b, {ice_colour, 1.1f, 0.7f});
        }
        // Cracks in the ice, which are flatter toward the horizon.
        for (int crack = 0; crack < 34; ++crack) {
            const float slant = 14 * (cell_noise({crack, 0}, 4) - 0.5f);
            Vec2 from{page_size.x * cell_noise({crack, 1}, 4), 8 + 26 * cell_noise({crack, 2}, 4)};
            for (int part = 3; part < 6; ++part) {
                const Vec2 to =
                    from + Vec2{20 + 26 * cell_noise({crack, part}, 4), slant * cell_noise({crack, part}, 5)};
                const auto placed_on = [&](Vec2 point) {
                    return Vec2{point.x, horizon(point.x) + std::max(2.0f, point.y)};
                };
                layer_.line(placed_on(from), placed_on(to),
                            {(beyond_ ? ice_colour : Colour{0.9f, 0.55f, 0.4f}) * 0.35f, 0.6f, 0});
                from = to;
            }
        }
    }

    /// How far the ship reaches behind its centre, at its full size on the page.
    float tail_of(const Ship& ship) const {
        const Outline& outline = scene_.world.solid(ship).shape.outline;
        return -std::ranges::min(outline, {}, [](Vec2 corner) { return corner.x; }).x * landed_scale;
    }

    void draw_flame(Vec2 from, Vec2 dir, float length) const {
        const Vec2 side{-dir.y, dir.x};
        layer_.light(from + dir * (0.3f * length), 0.9f * length, scene_.palette[Ink::flame] * 0.4f);
        for (int i = -2; i <= 2; ++i) {
            const auto aside = static_cast<float>(i);
            const float flicker = 0.75f + 0.25f * smooth_noise({24 * time_, 3 * aside + 9}, 1);
            layer_.line(from + side * (3 * aside),
                        from + dir * (length * flicker / (1 + 0.45f * std::abs(aside))),
                        {scene_.palette[i == 0 ? Ink::shot : Ink::flame], 1.3f, 1});
        }
    }

    /// Ice that the engine blows aside, from just before the touchdown.
    void draw_spray(Vec2 ground) const {
        for (int i = 0; i < 70; ++i) {
            const float age = time_ - (touchdown_time - 1.2f + 1.3f * cell_noise({i, 0}, 9));
            const Vec2 velocity{(i % 2 == 0 ? 1.0f : -1.0f) * (40 + 130 * cell_noise({i, 1}, 9)),
                                -12 - 50 * cell_noise({i, 2}, 9)};
            if (age > 0 && age < 1.8f) {
                const Vec2 at = ground + velocity * age + Vec2{0, 14 * age * age};
                layer_.line(at, at - velocity * 0.03f, {ice_colour * (1 - age / 1.8f), 0.8f, 0});
            }
        }
    }

    /// A mast rises beside the ship, and a flag in its player's colour unfurls.
    void draw_flag(Vec2 foot, Colour colour) const {
        const Vec2 top = foot - Vec2{0, 54 * eased(touchdown_time + 0.4f, touchdown_time + 1.1f)};
        const float fly = 26 * eased(touchdown_time + 1, touchdown_time + 1.6f);
        if (top != foot) {
            layer_.line(foot, top, {scene_.palette[Ink::text], 0.9f, 0.3f});
        }
        if (fly > 0) {
            const Outline flag{top, top + Vec2{fly, 8}, top + Vec2{0, 16}};
            layer_.fill(flag, colour * 0.6f, 1);
            layer_.outline(flag, {colour, 1, 0.8f});
        }
    }

    /// It flies in nose first, swings its engine toward the ground, and sinks on to its legs.
    void draw_lander(const Ship& ship) const {
        constexpr float leg = 22;
        const float rank =
            static_cast<float>(ship.player) - static_cast<float>(scene_.world.ships.size() - 1) / 2;
        const Vec2 ground{landing_x_ - 170 * rank, horizon(landing_x_ - 170 * rank) + 4};
        const float tail = tail_of(ship);
        const Vec2 cruise{blend(-90.0f, ground.x - 20, eased(-1.5f, 4)),
                          290 + (130 - 15 * crew_) * rank + 8 * direction(1.3f * time_ + rank).y};
        const Vec2 hover{ground.x, 215};
        const float rest = 404 + (ground.y - horizon(380)) - tail - leg;
        Vec2 centre = blend(cruise, hover, eased(3.6f, 6));
        centre.y = blend(centre.y, rest, eased(5.4f, touchdown_time));
        const float angle = -pi / 2 * eased(3.8f, 5.8f);
        const float scale = blend(1.7f, landed_scale, eased(3, 6));
        const Vec2 back = -direction(angle);
        const Colour colour = scene_.palette[ship_ink(ship.player)];
        if (const float burn = 1 - eased(touchdown_time - 0.1f, touchdown_time + 0.15f); burn > 0) {
            draw_flame(centre + back * tail, back, burn * blend(100.0f, 26.0f, eased(4, touchdown_time)));
        }
        for (const float side : {-1.0f, 1.0f}) {
            if (const float out = eased(6.4f, 7.4f); out > 0) {
                const Vec2 hip = centre + Vec2{10 * side, 0.6f * tail};
                const Vec2 foot = blend(hip, centre + Vec2{30 * side, tail + leg}, out);
                layer_.line(hip, foot, {colour * 0.8f, 1, 0.3f});
                layer_.line(foot - Vec2{5 * out, 0}, foot + Vec2{5 * out, 0}, {colour * 0.8f, 1.2f, 0.3f});
            }
        }
        draw_craft(layer_, scene_.palette, scene_.world, ship, {centre, angle, scale});
        draw_spray(ground);
        draw_flag(ground + Vec2{74, 0}, colour);
    }

    const Scene& scene_;
    Layer& layer_;
    float time_; ///< Seconds since the landing began.
    float crew_ = static_cast<float>(extra_crew(scene_.world));
    float landing_x_ = 250 + 50 * crew_; ///< The middle of the row of ships.
    bool beyond_ = is_beyond_jupiter(scene_.world);
};

/// The words and the route, which are laid out on the full page at any size of text.
void draw_captions(const Scene& scene, float time) {
    const World& world = scene.world;
    const bool beyond = is_beyond_jupiter(world);
    const float light = glm::smoothstep(touchdown_time, touchdown_time + 0.7f, time);
    if (light > 0) {
        draw_text(scene.layer, beyond ? tr("BEYOND JUPITER") : tr("JUPITER"), {48, 70},
                  {beyond ? 26.0f : 36.0f, {scene.palette[Ink::text] * light, 1.5f, 1}, Align::left, 1.8f});
        draw_text(
            scene.layer,
            beyond ? tr_label("Landed on {region}", translated(scene.looks.regions[world.wave.region].title))
                   : tr_label("Landed on Europa"),
            {50, 114}, {16, {scene.palette[Ink::accent] * light, 1, 0.4f}});
    }
    if (const float shown = touchdown_time - 1; time > shown) {
        const float sunk = 130 * (1 - glm::smoothstep(shown, shown + 0.8f, time));
        draw_chart(scene, hanging_from({page_size.x / 2, 452 + sunk}, {800, 116}),
                   std::clamp((time - touchdown_time) / 2, 0.0f, 1.0f));
    }
    const Ship* const here = first_with_controls(scene);
    if (world.wave.age >= ending_skippable && time < touchdown_time - 1 && here != nullptr) {
        const std::string_view fire = scene.view.hud.controls[here->player][Action::fire];
        draw_backed_text(scene.layer, tr_label("{key}: skip", fire), {page_size.x / 2, page_size.y - 24},
                         card_text(scene.palette[Ink::faint], 13));
    }
}

} // namespace

void draw_ending(const World& world, const View& view, Frame& frame) {
    for (Layer* const layer : {&frame.sky, &frame.floor, &frame.field}) {
        layer->clear();
    }
    frame.paper.reset();
    frame.background = {};
    // The results have the last moment behind them, dimmed, even if the rest was skipped.
    const float ticks = world.over() ? ending_length : static_cast<float>(world.wave.age) + view.alpha;
    const float time = ticks * space.tick_seconds();
    const Scene scene{world, view, frame.field};
    Descent{scene, time}.draw();
    frame.field.brightness = world.over() ? 0.35f : glm::smoothstep(0.0f, 0.6f, time);
    if (!world.over()) {
        draw_captions(scene, time);
    }
}

} // namespace kw::crossing
