#pragma once

#include "game/screens/screens.hpp"

namespace kw {

/// A page that can be cancelled. In each frame it calls `poll`, until that gives what to do in its place.
std::unique_ptr<Screen> reading_screen(const Services& services,
                                       std::function<std::optional<Transition>()> poll);

/// Gives `use(result)` for a job on the disk. If the disk is slow, or another copy of the game has it, a
/// screen waits meanwhile, so that no frame does. If the job fails, there is a notice of `failure_words` and
/// the cause.
template <class Value, class Use>
Transition when_read(
    const Services& services, std::future<Value> job, std::string_view failure_words, Use use,
    const std::function<void()>& on_failure = [] {}) {
    const auto result = std::make_shared<std::future<Value>>(std::move(job));
    const auto take = [&services, result, failure_words, use, on_failure]() -> Transition {
        try {
            return use(result->get());
        } catch (const std::runtime_error& failure) {
            services.notices.add(fmt::format("{}{}.", failure_words, failure.what()));
            on_failure();
            return stay();
        }
    };
    if (wait_briefly(*result)) {
        return take();
    }
    return open_screen(reading_screen(
        services, [result, take] { return is_ready(*result) ? std::optional{take()} : std::nullopt; }));
}

/// Opens a stored run in the viewer.
Transition watch_stored(const Services& services, const std::string& name);

} // namespace kw
