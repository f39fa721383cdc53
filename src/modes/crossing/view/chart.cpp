// The chart of a run: Mars, the belt with its regions, Jupiter, and the way through them.
#include "engine/draw/noise.hpp"
#include "modes/crossing/view/craft.hpp"
#include "modes/crossing/view/overlays.hpp"

namespace kw::crossing {
namespace {

constexpr Colour mars_colour{0.95f, 0.42f, 0.22f};
constexpr Colour jupiter_colour{1, 0.76f, 0.48f};

/// Column 0 is Mars. Each step of the route has the next, and then come Jupiter and what lies beyond it.
constexpr int jupiter_column = route_steps + 1;

class Chart {
public:
    Chart(const Scene& scene, const Rect& area)
        : scene_(scene), world_(scene.world), area_(area),
          shows_beyond_(is_beyond_jupiter(world_) || region_beyond(world_).has_value()) {}

    void draw(float travelled) const {
        draw_belt();
        draw_ways_ahead();
        draw_planet(place(0), 8, mars_colour, tr("Mars"));
        draw_planet(place(jupiter_column), jupiter_radius(), jupiter_colour, tr("Jupiter"));
        for (int step = 0; step < route_steps + (shows_beyond_ ? 1 : 0); ++step) {
            for (const std::size_t region : regions_at(step)) {
                draw_region(step, region);
            }
        }
        draw_way_so_far(travelled);
    }

private:
    /// Rules 1 have no steps, and lead through their regions in order.
    Offers regions_at(int step) const {
        return world_.rules.routes ? regions_offered(world_, step) : Offers{static_cast<std::uint8_t>(step)};
    }

    int steps_entered() const {
        return world_.rules.routes ? static_cast<int>(world_.wave.route.size()) : route_steps;
    }

    std::size_t entered(int step) const {
        return world_.rules.routes ? world_.wave.route[static_cast<std::size_t>(step)] : regions_at(step)[0];
    }

    float column_pitch() const {
        return (area_.size().x - 100) / static_cast<float>(jupiter_column + (shows_beyond_ ? 1 : 0));
    }

    /// An orbit bends back toward the Sun, which is far to the left. `down` is from -1 at the top to 1.
    Vec2 on_orbit(float column, float down) const {
        return {area_.min.x + 48 + column_pitch() * column - 20 * down * down,
                area_.centre().y + down * (area_.size().y / 2 - 6)};
    }

    float jupiter_radius() const { return area_.size().y / 8; }

    Vec2 place(int column) const { return on_orbit(static_cast<float>(column), 0); }

    Vec2 place(int step, std::size_t region) const {
        const Offers offers = regions_at(step);
        const float down = offers[0] == region ? -0.46f : 0.46f;
        return on_orbit(static_cast<float>(step + (step < route_steps ? 1 : 2)),
                        offers.size() > 1 ? down : 0);
    }

    /// The orbits of the two planets, and rocks in bands with the Kirkwood gaps between them.
    void draw_belt() const {
        const Colour faint = scene_.palette[Ink::faint];
        for (const int column : {0, jupiter_column}) {
            for (int i = -8; i < 8; ++i) {
                scene_.layer.line(on_orbit(static_cast<float>(column), static_cast<float>(i) / 8),
                                  on_orbit(static_cast<float>(column), (static_cast<float>(i) + 0.6f) / 8),
                                  {faint * 0.5f, 0.6f, 0});
            }
        }
        for (int i = 0; i < 330; ++i) {
            const float column = static_cast<float>(1 + i % route_steps) +
                                 0.4f * (cell_noise({i, 0}, 1) - cell_noise({i, 1}, 1));
            const Vec2 at = on_orbit(column, 2 * cell_noise({i, 2}, 1) - 1);
            scene_.layer.fill(outline_of(Rect{at, at}.grown(Vec2{0.8f})),
                              faint * (0.2f + 0.4f * cell_noise({i, 3}, 1)), 1);
        }
    }

    void write_name(std::string_view name, Vec2 at, Colour colour) const {
        draw_backed_text(scene_.layer, name, at,
                         shrunk_to_fit(name, card_text(colour, 10), column_pitch() - 8));
    }

    void draw_planet(Vec2 centre, float radius, Colour colour, std::string_view name) const {
        scene_.layer.light(centre, 1.7f * radius, colour * 0.45f);
        scene_.layer.ring(centre, radius, {colour, 1.1f, 0.7f});
        for (int band = -2; radius > 12 && band <= 2; ++band) {
            const Vec2 end = direction(0.38f * static_cast<float>(band)) * radius;
            scene_.layer.line(centre + end * Vec2{-1, 1}, centre + end,
                              {colour * 0.7f, band % 2 == 0 ? 0.7f : 1.8f, 0});
        }
        write_name(name, centre + Vec2{0, radius + 14}, colour);
    }

    /// Whether the next step leads to this region, if a player takes the choice that they are on.
    bool is_chosen(int step, std::size_t region) const {
        return step == steps_entered() && std::ranges::any_of(world_.ships, [&](const Ship& ship) {
                   return world_.wave.phase == Phase::map
                              ? regions_at(step)[static_cast<std::size_t>(ship.hand.cursor)] == region
                              : ship.hand.cursor == static_cast<int>(Landing::beyond);
               });
    }

    void draw_region(int step, std::size_t region) const {
        const Vec2 at = place(step, region);
        const bool passed_by = step < steps_entered() && entered(step) != region;
        const float ahead = step > steps_entered() ? 0.6f : 1;
        const float light = passed_by ? 0.35f : ahead;
        const Colour colour = blend(scene_.looks.regions[region].theme.clouds, Colour{1}, 0.25f) * light;
        const Outline stone{{8, 1}, {4, 7}, {-3, 8}, {-8, 2}, {-6, -5}, {0, -8}, {6, -6}};
        scene_.layer.light(at, 20, colour * 0.3f);
        scene_.layer.outline(placed(stone, at, static_cast<float>(region)), {colour, 1, 0.5f});
        if (is_chosen(step, region)) {
            scene_.layer.ring(at, 13 + 2 * scene_.pulse(1), {scene_.palette[Ink::accent], 1.2f, 0.9f});
        }
        write_name(translated(scene_.looks.regions[region].title),
                   at + Vec2{0, at.y < area_.centre().y - 1 ? -24 : 24},
                   scene_.palette[is_chosen(step, region) ? Ink::accent : Ink::text] * light);
    }

    /// The ends of a way between two places, drawn back so that it touches neither.
    std::pair<Vec2, Vec2> between(Vec2 from, Vec2 to) const {
        const auto clear_of = [&](Vec2 end) {
            return unit(to - from) * (end == place(jupiter_column) ? jupiter_radius() + 5 : 13);
        };
        return {from + clear_of(from), to - clear_of(to)};
    }

    void draw_ways_ahead() const {
        const Pen faint{scene_.palette[Ink::faint] * 0.55f, 0.6f, 0};
        const auto dash = [&](Vec2 from, Vec2 to, bool chosen) {
            const auto [a, b] = between(from, to);
            scene_.layer.dashes(a, b, 9, chosen ? Pen{scene_.palette[Ink::accent], 1.4f, 0.8f} : faint);
        };
        for (int step = steps_entered(); step < route_steps; ++step) {
            for (const std::size_t from : regions_at(step - 1)) {
                for (const std::size_t to : regions_at(step)) {
                    if (step > steps_entered() || from == entered(step - 1)) {
                        dash(place(step - 1, from), place(step, to), is_chosen(step, to));
                    }
                }
            }
        }
        for (const std::size_t last : world_.won ? Offers{} : regions_at(route_steps - 1)) {
            dash(place(route_steps - 1, last), place(jupiter_column), false);
        }
        if (const auto beyond = region_beyond(world_); beyond && world_.wave.phase == Phase::landing) {
            dash(place(jupiter_column), place(route_steps, *beyond), is_chosen(route_steps, *beyond));
        }
    }

    void draw_way_so_far(float travelled) const {
        Pool<Vec2, route_steps + 3> stops{place(0)};
        for (int step = 0; step < std::min(route_steps, steps_entered()); ++step) {
            stops.add(place(step, entered(step)));
        }
        if (world_.won) {
            stops.add(place(jupiter_column));
        }
        if (steps_entered() > route_steps) {
            stops.add(place(route_steps, entered(route_steps)));
        }
        const float legs = travelled * static_cast<float>(stops.size() - 1);
        for (std::size_t i = 1; i < stops.size() && static_cast<float>(i - 1) < legs; ++i) {
            const auto [a, b] = between(stops[i - 1], stops[i]);
            scene_.layer.line(a, blend(a, b, std::min(1.0f, legs - static_cast<float>(i - 1))),
                              {scene_.palette[Ink::ship], 1.5f, 1});
        }
        if (world_.wave.phase == Phase::map) {
            draw_craft(scene_.layer, scene_.palette, world_, world_.ships[0],
                       {.centre = stops[stops.size() - 1] + Vec2{26, 0}, .angle = 0, .scale = 0.45f});
        }
    }

    const Scene& scene_;
    const World& world_;
    Rect area_;
    bool shows_beyond_;
};

} // namespace

void draw_chart(const Scene& scene, const Rect& area, float travelled) {
    Chart{scene, area}.draw(travelled);
}

} // namespace kw::crossing
