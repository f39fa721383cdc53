// The medals of Trials, in words and on the pages of modes and of progress.
#include "game/screens/results_parts.hpp"
#include "game/screens/trial_screens.hpp"
#include "game/session/trial_sets.hpp"
#include "game/ui/medal_art.hpp"
#include "modes/names_shown.hpp"

namespace kw {

std::string stored_result_words(const Stage& stage, const StoredTry& best) {
    const std::string words = result_words(stage, best.result.value);
    return best.assisted ? tr("{result}, assisted", words) : words;
}

void draw_badge(Layer& layer, Vec2 centre, float radius, Medal medal, bool finished, const Palette& palette) {
    if (medal != Medal::none) {
        draw_medal(layer, centre, radius, static_cast<int>(medal), true);
        return;
    }
    const Pen pen{finished ? palette[Ink::ship] : palette[Ink::faint] * 0.5f, 0.8f, 0};
    layer.ring(centre, 0.85f * radius, pen);
    if (finished) {
        layer.line(centre + Vec2{-0.4f, 0} * radius, centre + Vec2{-0.1f, 0.35f} * radius, pen);
        layer.line(centre + Vec2{-0.1f, 0.35f} * radius, centre + Vec2{0.42f, -0.35f} * radius, pen);
    }
}

void describe_trials(const Services& services, const Rect& line, Page& page) {
    constexpr float pitch = 56;
    const TrialCounts counts = count_trials(services.profile.bests);
    const TextStyle style = lettering(12, page.palette[Ink::ship]);
    const float y = line.centre().y;
    // Translators: it counts trials.
    write_within(page.art, tr("{count} of {all} finished", counts.finished, counts.all), {line.min.x, y},
                 style, line.size().x - 3 * pitch - 10);
    for (int rank = 1; rank <= 3; ++rank) {
        const int count = counts.medals[static_cast<Medal>(rank)];
        const float x = line.max.x - pitch * static_cast<float>(4 - rank);
        draw_medal(page.art, {x + 10, y}, 10, rank, count > 0);
        draw_text(page.art, fmt::format("{}", count), {x + 25, y}, style);
    }
}

void show_trial_medals(const Services& services, Layout& layout) {
    const TrialBests& bests = services.profile.bests;
    const TrialCounts counts = count_trials(bests);
    std::vector<Results::Figure> figures{
        {tr_in("trials", "FINISHED"), tr("{count} of {goal}", counts.finished, counts.all)}};
    for (const Medal medal : {Medal::bronze, Medal::silver, Medal::gold}) {
        figures.push_back({std::string{capitals(medal_word(medal))}, std::to_string(counts.medals[medal])});
    }
    layout.take(6);
    show_figures(figures, layout);
    for (std::size_t index = 0; index < trial_sets().size(); ++index) {
        const StageSet& set = trial_sets()[index];
        const Rect strip = layout.take(layout.is_squeezed() ? 30 : 48);
        layout.write(translated(set.title), part(strip, 0.33f, 0.33f).centre(), 13,
                     trials_to_open(services.profile, index) > 0 ? Ink::faint : Ink::text, Align::right,
                     0.32f * strip.size().x);
        for (std::size_t i = 0; i < set.names.size(); ++i) {
            const SharedStage stage = stock_stage(set.names[i]);
            const SharedTry best = bests.overall(*stage);
            const Rect cell = column(part(strip, 0.36f, 0.9f), i, std::max<std::size_t>(8, set.names.size()));
            draw_badge(layout.page.art, cell.centre(), layout.is_squeezed() ? 11 : 15, medal_of(*stage, best),
                       best != nullptr, layout.page.palette);
        }
    }
}

} // namespace kw
