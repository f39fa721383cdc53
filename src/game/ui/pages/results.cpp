#include "game/ui/pages/pages.hpp"

#include "engine/core/text.hpp"
#include "game/ui/replays.hpp"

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
        return fmt::format("Number {} in the assisted table ({}).", *rank, spell(play.score.assists));
    }
    return *rank == 1 ? "A new best score!" : fmt::format("Number {} in the top ten!", *rank);
}

std::vector<Results::Figure> usual_figures(const Run& run) {
    const Mode& mode = *run.setup().mode;
    const Tally tally = run.tally();
    return {{uppered(mode.level_title), fmt::format("{}", run.status().level)},
            {"ACCURACY", tally.shots == 0 ? "-" : fmt::format("{:.0f}%", 100.0 * tally.hits / tally.shots)},
            {"TIME", clock_words(run.status().tick / mode.ticks_per_second)}};
}

void plot_scores(std::span<const std::int64_t> scores, Layout& layout) {
    const Rect box = layout.take(88).grown({-14, -10});
    const Palette& palette = layout.page.palette;
    const auto at = [&](std::size_t i) {
        const Vec2 share{static_cast<float>(i) / static_cast<float>(scores.size() - 1),
                         static_cast<float>(scores[i]) /
                             static_cast<float>(std::max<std::int64_t>(1, scores.back()))};
        return Vec2{box.min.x, box.max.y} + share * box.size() * Vec2{1, -1};
    };
    layout.page.art.line(at(0), box.max, {palette[Ink::faint] * 0.6f, 0.7f, 0});
    layout.page.art.line(at(0), box.min, {palette[Ink::faint] * 0.6f, 0.7f, 0});
    layout.write("SCORE AGAINST TIME, UP TO", box.min + Vec2{10, 6}, 9, Ink::faint);
    layout.write(fmt::format("{}", scores.back()), box.min + Vec2{10, 22}, 9, Ink::faint);
    for (std::size_t i = 1; i < scores.size(); ++i) {
        layout.page.art.line(at(i - 1), at(i), {palette[Ink::accent], 1, 0.6f});
    }
}

void show_figures(std::span<const Results::Figure> figures, Layout& layout) {
    const Rect strip = layout.take(74);
    for (std::size_t i = 0; i < figures.size(); ++i) {
        const Vec2 centre = column(strip, i, figures.size()).centre();
        layout.write(figures[i].value, centre - Vec2{0, 10}, 19, Ink::text, Align::centre);
        layout.write(figures[i].title, centre + Vec2{0, 16}, 10, Ink::faint, Align::centre);
    }
}

} // namespace

Page results_page(Game& game) {
    const Play& play = *game.play;
    const Setup& setup = play.live.run.setup();
    const auto rank = play.kind == Play::Kind::scored ? rank_of(game, play.score) : std::nullopt;

    Results results = play.live.run.simulation().results();
    if (!results.scores.empty() && results.scores.back() != play.live.run.status().score) {
        results.scores.push_back(play.live.run.status().score); // The run was ended between two samples.
    }
    Layout layout{game.look.palette, std::string{play.live.run.status().ending()},
                  results.figures.empty() ? 480.0f : 620.0f};
    layout.write(fmt::format("{}", play.live.run.status().points()), layout.take(72).centre(), 42, Ink::text,
                 Align::centre);
    layout.paragraph(verdict(play, rank), rank ? Ink::accent : Ink::faint);
    if (results.scores.size() > 1) {
        plot_scores(results.scores, layout);
    }
    show_figures(results.figures.empty() ? usual_figures(play.live.run) : results.figures, layout);
    if (!results.story.empty()) {
        layout.paragraph(results.story, Ink::text, Align::centre, 11.5f);
        layout.take(8);
    }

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
