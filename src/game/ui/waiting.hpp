#pragma once

#include "game/ui/game.hpp"

#include <fmt/format.h>

namespace kw {

/// Whether a job's result has come, or comes within a moment that no player would notice.
template <class Value>
bool comes_at_once(const std::future<Value>& result) {
    return result.wait_for(std::chrono::milliseconds{30}) == std::future_status::ready;
}

/// Opens a page that can be cancelled, over which `poll` is called in each frame.
void open_waiting_page(Game& game, std::function<void()> poll);
void close_waiting_page(Game& game);

/// Calls `use` with the result of a job. A slow disk, or another copy of the game, shows a page meanwhile,
/// and never stalls a frame. If the job fails, there is a notice of `failure_words` and the cause.
template <class Value, class Use>
void when_read(Game& game, std::future<Value> job, std::string_view failure_words, Use use) {
    const auto result = std::make_shared<std::future<Value>>(std::move(job));
    const auto take = [&game, result, failure_words, use] {
        try {
            use(result->get());
        } catch (const std::runtime_error& failure) {
            game.notices.add(fmt::format("{}{}.", failure_words, failure.what()));
        }
    };
    close_waiting_page(game);
    if (comes_at_once(*result)) {
        take();
        return;
    }
    open_waiting_page(game, [&game, result, take] {
        if (result->wait_for(Time{}) == std::future_status::ready) {
            close_waiting_page(game);
            take();
        }
    });
}

} // namespace kw
