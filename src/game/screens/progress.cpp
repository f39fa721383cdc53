// A mode's medals, lifetime figures and feats.
#include "game/screens/trial_screens.hpp"

#include "game/screens/joining.hpp"
#include "game/screens/results_parts.hpp"
#include "game/ui/medal_art.hpp"

namespace kw {
namespace {

void show_medals(const MedalScores& scores, Medal held, Layout& layout) {
    const Rect strip = layout.take(42);
    for (std::size_t i = 0; i < scores.size(); ++i) {
        const int rank = static_cast<int>(i) + 1;
        const bool earned = rank <= static_cast<int>(held);
        const std::string words =
            // Translators: the score that a medal takes. The player has won that medal.
            earned ? tr("{score}, won", Thousands{scores[i]}) : fmt::format("{}", Thousands{scores[i]});
        const Vec2 left =
            column(strip, i, scores.size()).centre() - Vec2{text_width(words, {13}) / 2 - 18, 0};
        draw_medal(layout.page.art, left - Vec2{24, 0}, 14, rank, earned);
        layout.write(words, left, 13, earned ? Ink::text : Ink::faint);
    }
}

std::string long_time_words(std::int64_t seconds) {
    if (seconds < 60) {
        return tr("{seconds} s", seconds);
    }
    return seconds < 3600 ? tr("{minutes} min", seconds / 60)
                          : tr("{hours} h {minutes} min", seconds / 3600, seconds / 60 % 60);
}

/// Such as "Under way, for the crab".
std::string title_with_ship(const Feat& feat, const std::vector<ShipChoice>& ships) {
    const ShipChoice* const ship = find_row(ships, feat.name, &ShipChoice::feat);
    return ship != nullptr
               // Translators: the feat opens this ship. {ship} is its name, such as Crab.
               ? tr("{feat}, for the {ship}", translated(feat.title), name_in_sentence(ship->title))
               : std::string{translated(feat.title)};
}

void show_feat(const Feat& feat, std::string_view title, std::int64_t count, const Rect& cell,
               Layout& layout) {
    const bool earned = count >= feat.goal;
    const Palette& palette = layout.page.palette;
    const Vec2 mark = cell.min + Vec2{12, 16};
    const float share = std::min(1.0f, static_cast<float>(count) / static_cast<float>(feat.goal));
    layout.page.art.ring(mark, 10, {palette[Ink::faint] * 0.5f, 0.7f, 0});
    layout.page.art.arc(mark, 10, -pi / 2, tau * share,
                        {palette[earned ? Ink::accent : Ink::ship], 1.2f, 0.5f});
    if (earned) {
        layout.page.art.line(mark + Vec2{-4.5f, 0}, mark + Vec2{-1, 4}, {palette[Ink::accent]});
        layout.page.art.line(mark + Vec2{-1, 4}, mark + Vec2{5, -4}, {palette[Ink::accent]});
    } else if (feat.goal > 1) {
        // Translators: progress to a feat, such as "3 of 10". At most 10 letters in all.
        layout.write(tr("{count} of {goal}", count, feat.goal), {cell.max.x - 8, cell.min.y + 8}, 11,
                     Ink::ship, Align::right);
    }
    layout.write(title, cell.min + Vec2{32, 8}, 12.5f, earned ? Ink::accent : Ink::text, Align::left,
                 cell.size().x - 110);
    layout.write(translated(feat.words), cell.min + Vec2{32, 26}, 10.5f, Ink::faint, Align::left,
                 cell.size().x - 36);
}

std::string overall_words(const Services& services, const Progress& progress) {
    std::ptrdiff_t earned = 0;
    std::size_t all = 0;
    for (const Mode* mode : modes_in_menu_order()) {
        const ModeProgress own = progress.of(mode->name);
        earned += std::ranges::count_if(mode->feats, [&](const Feat& feat) { return has_earned(own, feat); });
        all += mode->feats.size();
    }
    const Streak streak = streak_of(progress, services.sessions.today());
    return join_sentences(
        {tr_n("In all, {earned} of {n} feat.", "In all, {earned} of {n} feats.", all, earned),
         tr_n("Daily streak: {n} day; your longest is {longest}.",
              "Daily streak: {n} days; your longest is {longest}.", streak.days, streak.longest)});
}

std::vector<Results::Figure> run_figures(const Lifetime& lifetime) {
    std::vector<Results::Figure> figures{
        // Translators: under the count of runs played.
        {tr_n("RUN", "RUNS", lifetime.runs), fmt::format("{}", Thousands{lifetime.runs})},
        // Translators: under the time played.
        {tr("PLAYED"), long_time_words(lifetime.seconds)},
        {tr("BEST OF ALL"), fmt::format("{}", Thousands{lifetime.best})},
        {tr("ALL POINTS"), fmt::format("{}", Thousands{lifetime.points})}};
    if (lifetime.wins > 0) {
        // Translators: under the count of runs won.
        figures.push_back({tr_n("WIN", "WINS", lifetime.wins), fmt::format("{}", lifetime.wins)});
    }
    return figures;
}

/// A match's points are its rounds.
std::vector<Results::Figure> match_figures(const Lifetime& lifetime) {
    // Translators: under the count of matches played.
    return {{tr_n("MATCH", "MATCHES", lifetime.runs), fmt::format("{}", Thousands{lifetime.runs})},
            {tr("PLAYED"), long_time_words(lifetime.seconds)},
            {tr("ROUNDS"), fmt::format("{}", Thousands{lifetime.points})},
            // Translators: under the count of matches won against bots.
            {tr("WON AGAINST BOTS"), fmt::format("{}", Thousands{lifetime.wins})}};
}

void show_runs_and_feats(const Services& services, const Mode& mode, const Progress& everything,
                         Layout& layout) {
    const ModeProgress progress = everything.of(mode.name);
    if (!mode.medals.empty()) {
        show_medals(mode.medals.back(), progress.medal, layout);
    }

    Lifetime lifetime = progress.lifetime();
    for (const Score& score : services.profile.scores()) { // They may be older than the figures.
        if (score.mode == mode.name && !score.assists.tuned &&
            !everything.forgotten.covers(score.identity(), score.points)) {
            lifetime.best = std::max(lifetime.best, score.points);
        }
    }
    show_figures(mode.versus ? match_figures(lifetime) : run_figures(lifetime), layout);

    const std::vector<ShipChoice> ships = Setup{.mode = &mode, .rules = mode.latest_rules()}.ships();
    const std::size_t across = layout.is_squeezed() ? 1 : 2;
    Rect strip{};
    for (std::size_t i = 0; i < mode.feats.size(); ++i) {
        const Feat& feat = mode.feats[i];
        strip = i % across == 0 ? layout.take(42) : strip;
        show_feat(feat, title_with_ship(feat, ships), progress.count_of(feat.name),
                  column(strip.grown({0, 12}), i % across, across, 30), layout);
    }
}

} // namespace

Page progress_page(const Services& services, const Mode*& shown) {
    const Mode& mode = *shown;
    const Progress everything = services.profile.progress();
    Layout layout{services.look, tr("Progress"), 880};
    layout.fill_height();
    layout.add({.label = tr("Mode"),
                .value = std::string{translated(mode.title)},
                .help = overall_words(services, everything),
                .adjust = [&shown](int by) { shown = next_in(modes_in_menu_order(), shown, by); }});
    if (mode.has_trials()) {
        show_trial_medals(services, layout);
    } else {
        show_runs_and_feats(services, mode, everything, layout);
    }
    add_back_and_fresh_start(services, Kept::progress, layout, overall_words(services, everything));
    return layout.finish();
}

} // namespace kw
