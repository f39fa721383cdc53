// The pages that continue a saved run, or end one.
#include "game/screens/joining.hpp"
#include "game/screens/reading.hpp"
#include "game/screens/screens.hpp"

namespace kw {
namespace {

Transition resume_run(const Services& services, const std::string& name, AfterResuming then) {
    const auto resume = [&services, then](ClaimedRun claimed) {
        return open_screen(resuming_screen(services, std::move(claimed), then));
    };
    const auto look_again = [&saved_runs = services.sessions.saved_runs, name] {
        saved_runs.remove(name);
        saved_runs.search();
    };
    // Translators: the cause follows.
    return when_read(services, claim_run(services.profile, name), tr("Cannot continue:"), resume, look_again);
}

/// Such as "Your saved run: 4310 points, wave 2, 1:00".
std::string saved_run_words(const Replay& replay) {
    const std::string summary = run_words(replay);
    if (replay.setup.mode->versus) {
        // Translators: {summary} is a list, such as "4,310 points, wave 2, 1:00".
        return tr("Your saved match: {summary}", summary);
    }
    switch (replay.setup.players) {
    case 1:
        return replay.daily ? tr("Your saved daily game: {summary}", summary)
                            : tr("Your saved run: {summary}", summary);
    case 2:
        return tr("Your saved run for two: {summary}", summary);
    case 3:
        return tr("Your saved run for three: {summary}", summary);
    default:
        return tr("Your saved run for four: {summary}", summary);
    }
}

Page end_page(const Services& services, const StoredRun& run) {
    // Translators: {mode} is a mode's title, such as Crossing.
    Layout layout{services.look, tr("End this {mode} run?", translated(run.replay.setup.mode->title)), 520};
    layout.paragraph(saved_run_words(run.replay));
    layout.take(8);
    layout.button(tr("Keep it"), close_screen);
    const auto end_run = [&services, name = run.name] {
        return close_screen().then(resume_run(services, name, AfterResuming::end));
    };
    layout.button(tr("End the run"), end_run, tr("It cannot be continued afterwards."));
    return layout.finish();
}

} // namespace

Page saved_runs_page(const Services& services) {
    Layout layout{services.look, tr("Saved runs"), 720};
    const std::span<const StoredRun> runs = services.sessions.saved_runs.all();
    for (const StoredRun& run : runs) {
        const Rect row = layout.take_for_items(36);
        Item item = continue_item(services, run);
        item.rect = column(part(row, 0, 0.82f), 0, 1);
        item.label = mode_words(run.replay.setup);
        item.help = join_sentences({item.help + '.', tr("Select it to continue.")});
        item.align = Align::left;
        item.value = fmt::format("{}     {}", outcome_words(run.replay), start_words(run.replay));
        item.size = 13;
        layout.add(std::move(item));
        const Item end{.label = tr_in("ends a saved run", "End"),
                       .help = saved_run_words(run.replay),
                       .press = opening_page(end_page, services, run)};
        layout.add(boxed(column(part(row, 0.83f, 1), 0, 1), 13, end));
    }
    if (runs.empty()) {
        layout.paragraph(tr("No run is saved."));
        layout.take(10);
    }
    return layout.finish_with_back();
}

Page saved_game_page(const Services& services, const StoredRun& run, const RunChoice& game) {
    Layout layout{services.look, tr("Continue this game?"), 560};
    layout.paragraph(saved_run_words(run.replay));
    layout.take(8);
    const Item resume = continue_item(services, run);
    layout.button(resume.label, resume.press);
    const auto start_again = [&services, game] { return start_or_seat(services, game); };
    layout.button(tr("Start again"), start_again, tr("Your saved run is kept."));
    layout.button(tr_in("the first screen", "Title"), close_screen);
    return layout.finish();
}

Item continue_item(const Services& services, const StoredRun& run) {
    return {
        // Translators: a button. {mode} is a mode's title, such as Crossing.
        .label = tr("Continue {mode}", translated(run.replay.setup.mode->title)),
        .help = saved_run_words(run.replay),
        .align = Align::centre,
        .press = [&services, name = run.name] { return resume_run(services, name, AfterResuming::pause); }};
}

} // namespace kw
