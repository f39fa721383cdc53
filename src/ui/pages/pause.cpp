#include "ui/pages/pages.hpp"

namespace kw {
namespace {

Page leave_page(Game& game) {
    Layout layout{game.look.palette, "Leave this run?", 420};
    layout.page.shows_hud = true;
    layout.button("Keep playing", [&game] { resume_run(game); });
    if (game.play->journal) {
        layout.button(
            "Save and leave", [&game] { show_title(game); }, "The title will offer to continue it.");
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
