#pragma once

#include "engine/core/text.hpp"
#include "game/screens/joining.hpp"
#include "game/screens/screens.hpp"
#include "game/session/stored_runs.hpp"

namespace kw {

/// A page that can be cancelled, and calls `poll` in each frame.
inline Page reading_page(const Services& services, const std::function<Transition()>& poll) {
    // Translators: a heading, while a file is read from the disk.
    Layout layout{services.look, tr("Reading"), 400};
    layout.page.poll = poll;
    layout.button(tr("Cancel"), close_screen);
    return layout.finish();
}

/// Gives `use(result)` for a job on the disk. If the disk is slow, or another copy of the game has it, a
/// screen waits meanwhile, so that no frame does. If the job fails, there is a notice of `failure_words`,
/// which are translated already, and the cause.
template <class Value, class Use>
Transition when_read(
    const Services& services, std::future<Value> job, std::string_view failure_words, Use use,
    const std::function<void()>& on_failure = [] {}) {
    const auto result = std::make_shared<std::future<Value>>(std::move(job));
    const auto take = [&services, result, lead = std::string{failure_words}, use,
                       on_failure]() -> Transition {
        try {
            return use(result->get());
        } catch (const std::runtime_error& failure) {
            services.notices.add(join_sentences({trimmed(lead), failure.what()}) + '.');
            on_failure();
            return stay();
        }
    };
    const auto poll = [result, take] { return is_ready(*result) ? close_screen().then(take()) : stay(); };
    return wait_briefly(*result) ? take() : open_page(reading_page, services, poll);
}

/// Opens a stored run in the viewer.
inline Transition watch_stored(const Services& services, const std::string& name) {
    return when_read(services, load_run(services.profile, name), "", [&services](Replay replay) {
        return open_screen(viewer_screen(services, std::move(replay)));
    });
}

} // namespace kw
