#include "ui/pages/pages.hpp"

#include "core/text.hpp"
#include "ui/replays.hpp"

namespace kw {
namespace {

std::optional<std::size_t> rank_of(const Game& game, const Score& score) {
    const std::vector<Score> rows = standings(game.profile.scores(), score.table());
    const auto found = std::ranges::find(rows, score.run, &Score::run);
    return found == rows.end() ? std::nullopt
                               : std::optional{static_cast<std::size_t>(found - rows.begin()) + 1};
}

std::string verdict(const Play& play, std::optional<std::size_t> rank) {
    const League league = play.score.table().league;
    if (play.kind != Play::Kind::scored) {
        return "This run enters no table.";
    }
    if (!rank) {
        return play.best > 0 ? fmt::format("The best is {}.", play.best) : "";
    }
    if (league == League::daily) {
        return "The best of the day!";
    }
    if (league == League::assisted) {
        return fmt::format("Number {} in the assisted table ({}).", *rank, spell(play.score.marks));
    }
    return *rank == 1 ? "A new best score!" : fmt::format("Number {} in the top ten!", *rank);
}

void show_figures(const Run& run, Layout& layout) {
    const ModeInfo& mode = *run.setup().mode;
    const Tally tally = run.tally();
    const std::array<std::pair<std::string, std::string>, 3> figures{{
        {uppered(mode.level_title), fmt::format("{}", run.status().level)},
        {"ACCURACY", tally.shots == 0 ? "-" : fmt::format("{:.0f}%", 100.0 * tally.hits / tally.shots)},
        {"TIME", clock_words(run.status().tick / mode.ticks_per_second)},
    }};
    const Rect strip = layout.take(74);
    for (std::size_t i = 0; i < figures.size(); ++i) {
        const Vec2 centre = column(strip, i, figures.size()).centre();
        layout.write(figures[i].second, centre - Vec2{0, 10}, 19, Ink::text, Align::centre);
        layout.write(figures[i].first, centre + Vec2{0, 16}, 10, Ink::faint, Align::centre);
    }
}

} // namespace

Page results_page(Game& game) {
    const Play& play = *game.play;
    const Setup& setup = play.live.run.setup();
    const auto rank = play.kind == Play::Kind::scored ? rank_of(game, play.score) : std::nullopt;

    Layout layout{game.look.palette, play.live.run.status().over ? "Game over" : "Run ended", 480};
    layout.write(fmt::format("{}", play.live.run.status().points()), layout.take(72).centre(), 42, Ink::text,
                 Align::centre);
    layout.paragraph(verdict(play, rank), rank ? Ink::accent : Ink::faint);
    show_figures(play.live.run, layout);

    layout.button("Play again", [&game, choice = RunChoice{setup.mode, setup.players, play.score.daily}] {
        start_run(game, choice);
    });
    if (rank) {
        layout.button(play.score.name.empty() ? "Enter your name" : "Name: " + shown_name(play.score.name),
                      opening(game, name_page, play.score.name));
    }
    if (play.recorder) {
        layout.button("Watch the replay", [&game] { watch_replay(game, game.play->replay()); });
    } else if (play.taken_from) {
        layout.button("Back to the replay", [&game] { watch_replay(game, *game.play->taken_from); });
    }
    layout.button("Scores", opening(game, scores_page, play.score.table()));
    layout.page.back = [&game] { show_title(game); };
    layout.button("Title", layout.page.back);
    return layout.finish();
}

} // namespace kw
