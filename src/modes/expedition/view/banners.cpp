// What is written over the field: a sector's name, and a fight's objective and lesson.
#include "modes/common/cards.hpp"
#include "modes/expedition/view/draw.hpp"
#include "modes/words.hpp"

namespace kw::expedition {
namespace {

/// What opens the doors, where that is not simply to kill everything.
Label objective_words(const World& world) {
    if (world.chamber().objective == Objective::hold_out) {
        return tr_label("HOLD OUT: {seconds}",
                        (world.rules.ticks<"hold_time">() - world.fight.clock) / space.ticks_per_second + 1);
    }
    return world.chamber().objective == Objective::nests
               ? tr_label("DESTROY THE NESTS: {nests}", world.nests_left())
               : Label{""};
}

/// The heading is large already, and does not grow with the text.
void draw_sector_banner(const World& world, const HudState& hud, const Scene& scene) {
    const float age = static_cast<float>(world.tick - world.level_began) * space.tick_seconds();
    const float light = banner_light(age, 0.4f, world.rules.rich_sectors ? 4.5f : 2.6f);
    if (light <= 0) {
        return;
    }
    const float scale = is_narrow(hud.page) ? 0.66f : 1;
    const Vec2 top{hud.page.x / 2, is_narrow(hud.page) ? 62 : 130};
    draw_backing(scene.layer, {top - Vec2{135, 20} * scale, top + Vec2{135, 50} * scale}, {}, light);
    draw_text(scene.layer, tr_label("SECTOR {sector}", world.level), top,
              {30 * scale, {scene.palette[Ink::text] * light, 1.25f, 1.3f}, Align::centre, 1.5f + age / 7});
    draw_text(scene.layer, title_in_capitals(region_look(world)), top + Vec2{0, 38 * scale},
              {13, {scene.palette[Ink::accent] * light, 0.9f, 0.5f}, Align::centre, 2.2f});
    const Label tip = filled_label(region_look(world).tip, world.rules.tuning());
    const TextStyle style{12, {scene.palette[Ink::text] * light, 0.85f, 0}, Align::centre};
    draw_backed_text(scene.layer, tip, top + Vec2{0, 70 * scale}, shrunk_to_fit(tip, style, hud.page.x - 32));
}

/// What the fight asks for, and its lesson if it has one.
void draw_objective(const World& world, const HudState& hud, const Scene& scene) {
    if (world.fight.on && !world.over()) {
        const Label words = objective_words(world);
        const TextStyle style{13, {scene.palette[Ink::accent], 0.9f, 0.4f}, Align::centre, 1.2f};
        const float between_plates = hud.page.x * 0.48f;
        draw_backed_text(scene.layer, words, {scene.layer.camera.extent.x / 2, 52},
                         shrunk_to_fit(words, style, between_plates));
    }
    if (shows_lesson(world) && !world.over()) {
        const bool dashes = world.chamber().objective == Objective::learn_dash;
        const std::string_view control = hud.controls[the_player][dashes ? Action::dash : Action::parry];
        if (!control.empty()) {
            draw_lesson(scene.layer,
                        {control, dashes ? tr("Dash through beams and blasts")
                                         : tr("Parry a shot that is close in front of you")},
                        scene.palette);
        }
    }
}

} // namespace

bool shows_lesson(const World& world) {
    const Objective objective = world.chamber().objective;
    return world.fight.on && !world.fight.learned &&
           (objective == Objective::learn_dash || objective == Objective::learn_parry);
}

void draw_banners(const World& world, const HudState& hud, const Scene& scene) {
    draw_sector_banner(world, hud, scene);
    draw_objective(world, hud, scene);
}

} // namespace kw::expedition
