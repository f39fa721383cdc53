// The pages that continue a saved run, or end one.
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
    return when_read(services, claim_run(services.profile, name), "Cannot continue: ", resume, look_again);
}

/// Such as "Your saved run: 4310 points, wave 2, 1:00".
std::string saved_run_words(const Replay& replay) {
    constexpr std::array<std::string_view, max_players> runs{"run", "run for two", "run for three",
                                                             "run for four"};
    if (replay.setup.mode->versus) {
        return fmt::format("Your saved match: {}", run_words(replay));
    }
    const bool is_daily_alone = replay.daily && replay.setup.players == 1;
    return fmt::format("Your saved {}: {}", is_daily_alone ? "daily game" : runs.at(replay.setup.players - 1),
                       run_words(replay));
}

Page end_page(const Services& services, const StoredRun& run) {
    Layout layout{services.look, fmt::format("End this {} run?", run.replay.setup.mode->title), 520};
    layout.paragraph(saved_run_words(run.replay));
    layout.take(8);
    layout.button("Keep it", close_screen);
    const auto end_run = [&services, name = run.name] {
        return close_screen().then(resume_run(services, name, AfterResuming::end));
    };
    layout.button("End the run", end_run, "It cannot be continued afterwards.");
    return layout.finish();
}

} // namespace

Page saved_runs_page(const Services& services) {
    Layout layout{services.look, "Saved runs", 720};
    const std::span<const StoredRun> runs = services.sessions.saved_runs.all();
    for (const StoredRun& run : runs) {
        const Rect row = layout.take_for_items(36);
        Item item = continue_item(services, run);
        item.rect = column(part(row, 0, 0.82f), 0, 1);
        item.label = mode_words(run.replay.setup);
        item.help += ". Select it to continue.";
        item.align = Align::left;
        item.value = fmt::format("{}     {}", outcome_words(run.replay), start_words(run.replay));
        item.size = 13;
        layout.add(std::move(item));
        const Item end{.label = "End",
                       .help = saved_run_words(run.replay),
                       .press = opening_page(end_page, services, run)};
        layout.add(boxed(column(part(row, 0.83f, 1), 0, 1), 13, end));
    }
    if (runs.empty()) {
        layout.paragraph("No run is saved.");
        layout.take(10);
    }
    return layout.finish_with_back();
}

Page saved_game_page(const Services& services, const StoredRun& run, const RunChoice& game) {
    Layout layout{services.look, "Continue this game?", 560};
    layout.paragraph(saved_run_words(run.replay));
    layout.take(8);
    const Item resume = continue_item(services, run);
    layout.button(resume.label, resume.press);
    const auto start_again = [&services, game] { return start_or_seat(services, game); };
    layout.button("Start again", start_again, "Your saved run is kept.");
    layout.button("Title", close_screen);
    return layout.finish();
}

Item continue_item(const Services& services, const StoredRun& run) {
    return {
        .label = fmt::format("Continue {}", run.replay.setup.mode->title),
        .help = saved_run_words(run.replay),
        .align = Align::centre,
        .press = [&services, name = run.name] { return resume_run(services, name, AfterResuming::pause); }};
}

} // namespace kw
