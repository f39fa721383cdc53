// A trial's HUD, and the sound of its end. The field is the stage's.
#include "modes/trials/view/draw.hpp"

#include "engine/draw/presets.hpp"
#include "modes/crossing/view/draw.hpp"
#include "modes/names_shown.hpp"
#include "modes/stage/view/staged_view.hpp"

namespace kw::trials {
namespace {

using crossing::Scene;

constexpr float hud_edge = 22;

Label figure_of(const Stage& stage, double result) {
    switch (stage.measure()) {
    case Measure::time:
        return Decimal{result, 2}.label();
    case Measure::throws:
        return tr_n_label("{n} THROW", "{n} THROWS", static_cast<int>(result));
    case Measure::score:
        break;
    }
    return Label{"{}", Thousands{static_cast<std::int64_t>(result)}};
}

/// The medal to fly for now: the best that can still be had, or in points the next to be reached.
Medal medal_in_sight(const Stage& stage, double result) {
    const Medal earned = stage.medal_for(result);
    const bool climbs = stage.medals && stage.measure() == Measure::score && earned != Medal::gold;
    return climbs ? static_cast<Medal>(static_cast<int>(earned) + 1) : earned;
}

void draw_result(const Scene& scene, const Trial& trial) {
    const Stage& stage = trial.stage();
    const double result = result_so_far(trial);
    draw_backed_text(scene.layer, figure_of(stage, result), {hud_edge, 30},
                     {18, {scene.palette[Ink::text], 1, 0.6f}});
    float y = 55;
    if (const Medal medal = medal_in_sight(stage, result); stage.medals && medal != Medal::none) {
        constexpr EnumArray<Medal, Ink> inks{{Ink::faint, Ink::flame, Ink::text, Ink::accent}};
        const Label needed = figure_of(stage, stage.medals->at(static_cast<std::size_t>(medal) - 1));
        draw_backed_text(scene.layer, Label{"{}  {}", capitals(medal_word(medal)), needed}, {hud_edge, y},
                         {10, {scene.palette[inks[medal]] * 0.9f, 0.8f, 0}, Align::left, 1.3f});
        y += 19;
    }
    if (stage.measure() == Measure::score && scene.world.multiplier > 1) {
        draw_backed_text(scene.layer, Label{"x{}", scene.world.multiplier}, {hud_edge, y},
                         {12, {scene.palette[Ink::ore], 1, 0.5f}});
    }
}

void draw_goal(const Scene& scene, const Trial& trial) {
    const Stage& stage = trial.stage();
    Vec2 place{scene.view.hud.page.x - hud_edge, 28};
    const auto write = [&](std::string_view words, int count, Ink ink) {
        draw_backed_text(
            scene.layer, Label{"{}  {}", words, count}, place,
            {place.y < 30 ? 12.0f : 10.0f, {scene.palette[ink] * 0.9f, 0.85f, 0}, Align::right, 1.3f});
        place.y += 20;
    };
    if (const int left = work_left(trial); left > 0) {
        constexpr EnumArray<Goal, std::string_view> words{
            // Translators: each stands before the count of what is left to destroy, pass, deliver or hit.
            {marked("TO CLEAR"), "", marked("GATES"), marked("TO DELIVER"), marked("TO CLEAR"),
             marked("TARGETS")}};
        write(translated(words[stage.goal]), left, Ink::text);
    }
    if (stage.time > 0) {
        const float left = std::max(0.0f, stage.time - fraction(trial.ticks, stage_ticks_per_second));
        write(tr("TIME LEFT"), static_cast<int>(std::ceil(left)),
              left < 5 && work_left(trial) > 0 ? Ink::danger : Ink::text);
    }
    if (stage.throws > 0) {
        const int left = std::max(0, stage.throws - trial.throws);
        write(tr("THROWS LEFT"), left, left == 0 ? Ink::danger : Ink::text);
    }
    if (trial.staged.crowded_out > 0) {
        // Translators: before a count of things that cannot appear until the field has space.
        write(tr("WAITING FOR ROOM"), trial.staged.crowded_out, Ink::accent);
    }
}

} // namespace

void present(const Trial& trial, const Events& events, Presentation& presentation) {
    present(trial.staged, events, presentation);
    for (const Event& event : events) {
        if (event.kind == event_kind::trial_won) {
            presentation.effects.ring(event.position, {20, 420}, 0.8f, Ink::accent);
            presentation.effects.emit(presets::starburst, {.position = event.position, .ink = Ink::accent});
            presentation.sound.play({"wave_cleared"});
        } else if (event.kind == event_kind::trial_failed && trial.mishap != Mishap::ship_lost) {
            presentation.sound.play({"trial_failed"});
        }
    }
    // The music plays on through an ending, since the next try is a second away.
    presentation.play_music(music_of(trial.staged));
}

void draw(const Trial& trial, const View& view, Frame& frame) {
    draw(trial.staged, view, frame);
    const Scene hud{trial.world(), view, frame.hud};
    draw_result(hud, trial);
    draw_goal(hud, trial);
    draw_boss_hull(hud);
}

} // namespace kw::trials
