// The score, the lives, the route, a boss's hull, and the banners.
#include "engine/core/translation.hpp"
#include "modes/common/cards.hpp"
#include "modes/crossing/view/overlays.hpp"
#include "modes/words.hpp"

namespace kw::crossing {
namespace {

constexpr float edge = 22;

void draw_score(const Scene& scene) {
    const World& world = scene.world;
    draw_backed_text(scene.layer, Label{"{}", Thousands{scene.view.effects.score.shown(world.score)}},
                     {edge, 30}, {18, {scene.palette[Ink::text], 1, 0.6f}});
    const bool top = world.multiplier == world.top_multiplier();
    const Colour colour = scene.palette[top ? Ink::accent : Ink::ore];
    draw_backing(scene.layer, {{edge - 2, 48}, {edge + 104, 66}});
    draw_text(scene.layer, Label{"x{}", world.multiplier}, {edge, 57}, {13, {colour, 1, 0.5f}});
    draw_meter(scene.layer, {edge + 42, 57}, 10,
               top ? 1 : static_cast<float>(world.ore_held) / static_cast<float>(world.ore_needed()), colour);

    if (const float factor = world.pressure.score; factor > 1) {
        draw_backed_text(scene.layer, Label{"+{}", bonus_words(factor)}, {edge + 116, 57},
                         {10, {scene.palette[Ink::accent], 0.8f, 0}});
    }

    constexpr int most_icons = 7;
    const int icons = world.lives > most_icons ? 1 : world.lives;
    const Pen pen{scene.palette[Ink::ship] * 0.85f, 0.8f, 0};
    const Outline& hull = world.solid(world.ships[0]).shape.outline;
    const float pitch =
        std::max(16.0f, 3 + std::ranges::max(hull, {}, [](Vec2 corner) { return corner.y; }).y);
    for (int life = 0; life < icons; ++life) {
        const Vec2 centre{edge + 6 + pitch * static_cast<float>(life), 83};
        draw_backing(scene.layer, Rect{centre, centre}.grown({pitch / 2 - 1, 10}));
    }
    for (int life = 0; life < icons; ++life) {
        scene.layer.outline(
            placed(scaled(hull, 0.5f), {edge + 6 + pitch * static_cast<float>(life), 84}, pointing_up), pen);
    }
    if (world.lives > most_icons) {
        draw_backed_text(scene.layer, Label{"x {}", world.lives}, {edge + 20, 83}, {11, pen});
    }
}

/// On a touch screen the pause button takes the room that the name would.
bool shows_wave_name(const Scene& scene) {
    return !scene.world.wave.has_boss && !scene.view.hud.by_touch;
}

/// A tick for each wave from Mars to Jupiter, and a diamond for each boss.
void draw_route(const Scene& scene) {
    const Wave& wave = scene.world.wave;
    const float right = scene.view.hud.page.x - edge;
    const Label region = capitals(translated(scene.looks.regions[wave.region].title));
    const Label place =
        is_beyond_jupiter(scene.world) ? region : tr_label("{region}, WAVE {number}", region, wave.number);
    if (shows_wave_name(scene)) {
        draw_backed_text(scene.layer, translated(wave_type(scene.world).title), {right, 68},
                         {10, {scene.palette[Ink::text] * 0.75f, 0.8f, 0}, Align::right, 1.1f});
    }
    draw_backed_text(scene.layer, place, {right, 28},
                     {12, {scene.palette[Ink::text] * 0.85f, 0.85f, 0}, Align::right, 1.3f});
    constexpr float pitch = 9;
    const int waves = waves_in_a_crossing(scene.world);
    draw_backing(scene.layer, {{right - pitch * static_cast<float>(waves), 42}, {right + 2, 54}});
    const int here = is_beyond_jupiter(scene.world) ? waves : (wave.number - 1) % waves;
    for (int i = 0; i < waves; ++i) {
        const Vec2 at{right - 3 - pitch * static_cast<float>(waves - 1 - i), 48};
        const Pen pen{i == here ? scene.palette[Ink::accent]
                                : scene.palette[Ink::ship] * (i < here ? 0.9f : 0.45f),
                      i == here ? 1.3f : 0.8f, 0};
        if (i % waves_in_a_region == waves_in_a_region - 1) {
            scene.layer.outline(placed({{3, 0}, {0, 5}, {-3, 0}, {0, -5}}, at, 0), pen);
        } else {
            scene.layer.line(at - Vec2{0, 2}, at + Vec2{0, 2}, pen);
        }
    }
    if (const std::size_t level = danger_level(scene.world); level > 0) {
        draw_backed_text(scene.layer, tr_label("DANGER {level}", level),
                         {right - pitch * static_cast<float>(waves) - 12, 48},
                         {10, {scene.palette[Ink::danger], 0.8f, 0}, Align::right, 1.3f});
    }
}

void draw_hunters_clock(const Scene& scene) {
    const Wave& wave = scene.world.wave;
    if (wave.phase == Phase::fighting && !scene.world.over() && !scene.world.is_gentle()) {
        const int left =
            (par_time(scene.world) - wave.age + space.ticks_per_second - 1) / space.ticks_per_second;
        // Translators: a countdown until the hunters come, and what it says once they have.
        const Label words = left > 0 ? tr_label("HUNTERS IN {seconds}", left) : tr_label("HUNTED");
        draw_backed_text(
            scene.layer, words, {scene.view.hud.page.x - edge, shows_wave_name(scene) ? 87.0f : 68.0f},
            {10, {scene.palette[left > 10 ? Ink::faint : Ink::danger], 0.8f, 0}, Align::right, 1.3f});
    }
}

void write_banner(const Scene& scene, std::string_view text, float y, float size, Ink ink, float light) {
    const TextStyle usual{size,
                          {scene.palette[ink] * light, 0.6f + size / 45, size > 16 ? 1.0f : 0.0f},
                          Align::centre,
                          size > 12 ? 1.7f : 1.1f};
    const TextStyle style = shrunk_to_fit(text, usual, widest_line(scene.view.hud));
    const Vec2 centre{scene.view.hud.page.x / 2, y};
    draw_backing(scene.layer, Rect{centre, centre}.grown({text_width(text, style) / 2, size / 2}), {},
                 0.7f * light);
    draw_text(scene.layer, text, centre, style);
}

bool opens_a_region(const Wave& wave) {
    return wave.number % waves_in_a_region == 1;
}

/// Brightness of the banner that names a wave. The first wave has one only to name the level of danger.
float wave_banner_light(const World& world) {
    const Wave& wave = world.wave;
    const float age = static_cast<float>(wave.age) * space.tick_seconds();
    const float light = banner_light(age, 0.3f, opens_a_region(wave) ? 4.5f : 2.4f);
    const bool has_one = !wave.has_boss && (wave.number > 1 || danger_level(world) > 0);
    return wave.phase == Phase::fighting && has_one ? light : 0;
}

void draw_clear_banner(const Scene& scene) {
    const Wave& wave = scene.world.wave;
    write_banner(scene, tr_in("the wave is won", "CLEAR"), 110, 24, Ink::text, 1);
    write_banner(scene,
                 wave.bonus > 0 ? tr_label("Time bonus: {points}", Thousands{wave.bonus})
                                : tr_label("No time bonus"),
                 142, 12, wave.bonus > 0 ? Ink::accent : Ink::faint, 1);
    if (const Reward reward = current_region(scene.world).pays;
        wave.has_boss && (reward == Reward::ship || reward == Reward::card)) {
        write_banner(scene, reward_words(scene.world, reward), 166, 12, Ink::accent, 1);
    }
}

/// At the foot, where it hides least.
void draw_wave_banner(const Scene& scene, float light) {
    const World& world = scene.world;
    const Tuning& tuning = world.rules.tuning();
    const float y = scene.view.hud.page.y - 50;
    const Label number = tr_label("WAVE {number}", world.wave.number);
    const Label name = filled_label(wave_type(world).title, tuning);
    if (world.wave.number == 1) {
        const CardLook& danger = scene.looks.dangers[danger_level(world) - 1];
        write_banner(scene,
                     tr_label("DANGER {level}: {title}", danger_level(world), translated(danger.title)), y,
                     17, Ink::danger, light);
        write_banner(scene, filled_label(danger.text, tuning), y + 27, 12, Ink::text, light);
    } else if (opens_a_region(world.wave)) {
        const RegionLook& region = scene.looks.regions[world.wave.region];
        write_banner(scene, Label{"{}: {}", number, name}, y - 30, 12, Ink::text, 0.8f * light);
        write_banner(scene, capitals(translated(region.title)), y, 22, Ink::text, light);
        write_banner(scene, filled_label(region.tip, tuning), y + 27, 12, Ink::accent, light);
    } else {
        write_banner(scene, number, y, 17, Ink::text, light);
        write_banner(scene, name, y + 27, 12, Ink::accent, light);
    }
}

} // namespace

void draw_boss_hull(const Scene& scene) {
    float hull = 0;
    float full = 0;
    std::string_view title;
    Colour colour{};
    for (const Enemy& enemy : scene.world.enemies) {
        if (const EnemyType& type = scene.world.type(enemy); type.boss) {
            hull += enemy.hull;
            full = enemy.full_hull * static_cast<float>(type.group_size);
            title = scene.looks.enemies[enemy.kind].title;
            colour = scene.palette[scene.looks.enemies[enemy.kind].ink];
        }
    }
    if (full > 0) {
        const Vec2 left{scene.view.hud.page.x / 2 - 150, scene.view.hud.bottom() - 22};
        draw_backing(scene.layer, {left - Vec2{3, 7}, left + Vec2{303, 7}});
        draw_meter(scene.layer, left, 50, hull / full, colour);
        const Label name = capitals(translated(title));
        const Vec2 end = left - Vec2{14, 0};
        draw_backed_text(scene.layer, name, end,
                         shrunk_to_fit(name, {10, {colour, 0.8f, 0}, Align::right, 1.3f}, end.x - 8));
    }
}

bool shows_banner(const World& world) {
    return wave_banner_light(world) > 0;
}

void draw_hud(const Scene& scene) {
    draw_score(scene);
    draw_route(scene);
    draw_hunters_clock(scene);
    draw_boss_hull(scene);
}

void draw_banner(const Scene& scene) {
    if (scene.world.wave.phase == Phase::cleared && !scene.view.effects.collapse.is_running()) {
        draw_clear_banner(scene);
    } else if (const float light = wave_banner_light(scene.world); light > 0) {
        draw_wave_banner(scene, light);
    }
}

} // namespace kw::crossing
