#include "game/screens/screens.hpp"

#include "engine/core/text.hpp"

namespace kw {
namespace {

// A thumb may still be hammering on fire as the results come. Its presses are ignored until it rests, or has
// gone on for so long that it must be meant.
constexpr Time longest_gap_in_hammering = std::chrono::milliseconds{400};
constexpr Time longest_hammering = std::chrono::milliseconds{2500};

std::string verdict(const PlaySession& session, std::optional<std::size_t> rank) {
    const League league = session.score().table().league;
    if (session.kind() != PlaySession::Kind::scored) {
        return "This run enters no table.";
    }
    if (!rank) {
        return session.score_to_beat() > 0
                   ? fmt::format("The best is {}.", Thousands{session.score_to_beat()})
                   : "";
    }
    if (league == League::daily) {
        return "The best of the day!";
    }
    if (league == League::assisted) {
        return fmt::format("Number {} in the assisted table ({}).", *rank, spell(session.score().assists));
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
    layout.write(fmt::format("{}", Thousands{scores.back()}), box.min + Vec2{10, 22}, 9, Ink::faint);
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

void show_players(std::span<const std::vector<Results::Figure>> players, Layout& layout) {
    for (std::size_t row = 0; row < players.front().size(); ++row) {
        const Rect strip = layout.take(17);
        layout.write(players.front()[row].title, strip.centre(), 9.5f, Ink::faint, Align::centre);
        for (std::size_t player = 0; player < players.size(); ++player) {
            layout.write(players[player][row].value, strip.centre() + Vec2{player == 0 ? -140 : 140, 0},
                         11.5f, ship_ink(player), Align::centre);
        }
    }
    layout.take(6);
}

class ResultsScreen final : public MenuScreen {
public:
    ResultsScreen(const Services& lent, PlaySession* session, std::optional<Time> last_press)
        : MenuScreen(lent), session_(session), opened_(lent.now), last_hammer_(last_press) {}

    Transition handle(const Input& input) override {
        if (last_hammer_ && input.press() != nullptr) {
            if (services.now - *last_hammer_ <= longest_gap_in_hammering &&
                services.now - opened_ < longest_hammering) {
                last_hammer_ = services.now;
                return stay();
            }
            last_hammer_.reset();
        }
        return MenuScreen::handle(input);
    }

private:
    Page build() override;
    void add_buttons(Layout& layout);

    PlaySession* session_;
    Time opened_;
    std::optional<Time> last_hammer_;
};

Page ResultsScreen::build() {
    const Run& run = session_->run();
    const Results results = run.simulation().results(run.status());
    const auto rank = session_->rank();
    Layout layout{services.palette, std::string{run.ending_title()},
                  results.figures.empty() ? 480.0f : 620.0f};
    layout.write(fmt::format("{}", Thousands{run.status().points()}), layout.take(72).centre(), 42, Ink::text,
                 Align::centre);
    layout.paragraph(verdict(*session_, rank), rank ? Ink::accent : Ink::faint);
    if (results.scores.size() > 1) {
        plot_scores(results.scores, layout);
    }
    show_figures(results.figures.empty() ? usual_figures(run) : results.figures, layout);
    if (!results.players.empty()) {
        show_players(results.players, layout);
    }
    if (!results.story.empty()) {
        layout.paragraph(results.story, Ink::text, Align::centre, 11.5f);
        layout.take(8);
    }
    add_buttons(layout);
    return layout.finish();
}

void ResultsScreen::add_buttons(Layout& layout) {
    const Score& score = session_->score();
    layout.button("Play again",
                  [this, choice = RunChoice{session_->run().setup().mode, score.players, score.daily,
                                            score.difficulty}] { return start_playing(services, choice); });
    if (session_->rank()) {
        layout.button(score.name.empty() ? "Enter your name" : "Name: " + shown_name(score.name),
                      opening(name_screen, services, session_));
    }
    if (session_->kind() != PlaySession::Kind::autopilot) {
        layout.button(session_->kind() == PlaySession::Kind::scored ? "Watch the replay"
                                                                    : "Back to the replay",
                      [this] { return open_screen(viewer_screen(services, session_->replay())); });
    }
    layout.button("Scores", opening(scores_screen, services, score.table(), score.run));
    layout.page.back = [this] { return close_all().then_open(title_screen(services)); };
    layout.button("Title", layout.page.back);
}

} // namespace

std::unique_ptr<Screen> results_screen(const Services& services, PlaySession* session,
                                       std::optional<Time> last_press) {
    return std::make_unique<ResultsScreen>(services, session, last_press);
}

} // namespace kw
