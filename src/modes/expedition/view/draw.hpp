#pragma once

#include "modes/expedition/sim/attack.hpp"
#include "modes/expedition/view/looks.hpp"
#include "modes/presentation.hpp"

namespace kw::expedition {

void present(const World& world, const Events& events, Presentation& presentation);
void present_events(const World& world, const Events& events, Presentation& presentation);
void present_core(const World& world, const Events& events, Presentation& presentation);
void present_bosses(const World& world, const Events& events, Presentation& presentation);
void present_ending(const World& world, Presentation& presentation);
void follow_with_music(const World& world, Presentation& presentation);
void draw(const World& world, const View& view, Frame& frame);
Feedback feedback_of(const World& world, const Presentation& presentation);

/// What the parts of the view draw with.
struct Scene {
    Layer& layer;
    const Effects& effects;
    const Palette& palette; ///< The palette, with the colour of the sector's rock.
    float alpha;
    float clock; ///< Time for what pulses, in seconds.

    /// A value that goes from 0 to 1 and back, this many times a second.
    float pulse(float rate) const { return 0.5f + 0.5f * direction(tau * rate * clock).x; }

    /// A size of words on the field, whose camera does not magnify them for large text as the page's does.
    float on_field(float size) const { return size * effects.look.text_size; }
};

Label title_of(const World& world, const Offer& offer);
const Sprite& sprite_of(const World& world, const Offer& offer);

/// Whether the hull is low enough for the alarm.
inline bool is_failing(const World& world) {
    return world.ship.hull <= world.full_hull() / 4;
}

/// The kind of enemy that an event names, if it names one.
inline std::optional<EnemyKind> enemy_of(const World& world, const Event& event) {
    const EnemyType* const type = find_row(world.content().enemies, event.name, &EnemyType::name);
    return type != nullptr ? std::optional{world.content().enemies.index_of(*type)} : std::nullopt;
}

/// Whether a win's ending has left the core's chamber, and shows the asteroid from outside.
bool is_seen_from_outside(const World& world);

class Depths;

void trim_backdrop(const World& world, Frame& frame);
void draw_rock(const World& world, const Scene& scene);
void draw_rock_pattern(const World& world, const Depths& depths, const Scene& scene);
void draw_core(const World& world, const Enemy& core, const Scene& scene);
void draw_enemies(const World& world, const Scene& scene);
void draw_hazards(const World& world, const Scene& scene);
void draw_ship(const World& world, const Scene& scene);
void draw_boss(const World& world, const Enemy& boss, const Scene& scene);
/// What joins a boss to its parts or its room, and what those parts hold.
void draw_boss_works(const World& world, const Enemy& boss, const Scene& scene);
void draw_outside(const World& world, const Scene& field, const Scene& page);
void draw_beam(Vec2 from, Vec2 to, const Scene& scene);

/// A ring round what a blast will reach, and another that fills it as `progress` goes from 0 to 1.
void draw_blast_warning(Vec2 place, float reach, float progress, Colour colour, Layer& layer);
void draw_shots(const World& world, const Scene& scene);
/// Whether the ship is sealed in with the boss of a sector above the core.
bool is_in_boss_room(const World& world);
void draw_hud(const World& world, const HudState& hud, const Scene& scene);
void draw_banners(const World& world, const HudState& hud, const Scene& scene);
bool shows_cards(const World& world);
bool shows_lesson(const World& world);
void draw_cards(const World& world, const HudState& hud, const Scene& scene);
void draw_map(const World& world, const Rect& area, const Scene& scene);

} // namespace kw::expedition
