#include "game/ui/pages/pages.hpp"

#include "game/ui/replays.hpp"

namespace kw {
namespace {

Page leave_page(Game& game) {
    Layout layout{game.look.palette, "Leave this run?", 600};
    layout.page.shows_hud = true;
    layout.button("Keep playing", [&game] { resume_run(game); });
    const Run& run = game.play->live.run;
    const StoredRun* const older = saved_run_of(game, *run.setup().mode);
    if (game.play->can_be_continued() && (older == nullptr || run.status().points() > 0)) {
        layout.button(
            older == nullptr ? "Save and leave" : "Save in place of the older run",
            [&game] { show_title(game); },
            older == nullptr
                ? "The title will offer to continue it."
                : fmt::format("That one ({}) ends, and its score counts.", run_words(older->replay)));
    }
    layout.button(
        "End the run",
        [&game] {
            end_run(game);
            show_results(game);
        },
        game.play->kind == Play::Kind::scored ? "The score so far counts." : "");
    return layout.finish();
}

} // namespace

Page pause_page(Game& game) {
    Layout layout{game.look.palette, "Paused", 300};
    layout.page.shows_hud = true;
    layout.page.field_brightness = 0.55f;
    layout.page.back = [&game] { resume_run(game); };
    if (game.play->kind == Play::Kind::practice) {
        layout.paragraph("Practice: no score is kept.", Ink::faint, Align::centre, 11.5f);
        layout.take(6);
    }
    layout.button("Resume", layout.page.back);
    layout.button("Options", opening(game, options_page));
    layout.button("How to play", opening(game, help_page, *game.play->live.run.setup().mode));
    layout.button("Leave", opening(game, leave_page));
    return layout.finish();
}

} // namespace kw
