// Each page is a function of the game's state.
#pragma once

#include "game/ui/game.hpp"
#include "game/ui/layout.hpp"

namespace kw {

Page title_page(Game& game);
Page modes_page(Game& game);
Page help_page(Game& game, const Mode& mode);
Page scores_page(Game& game, const Table& table);
Page options_page(Game& game);
Page controls_page(Game& game, std::size_t index);

/// The index of the controls for the run in progress.
std::size_t controls_sheet(const Game& game);

Page pause_page(Game& game);
Page results_page(Game& game);
Page replays_page(Game& game, const std::vector<StoredRun>& runs);
Page viewer_page(Game& game);
Page resuming_page(Game& game);
Page name_page(Game& game, const std::string& name);

/// An action that opens `page(game, arguments...)` over the present page, or puts it in its place.
template <class Builder, class... Arguments>
std::function<void()> opening(Game& game, Builder page, Arguments... arguments) {
    return [=, &game] { game.menus.open([=, &game] { return page(game, arguments...); }); };
}
template <class Builder, class... Arguments>
void turn_to(Game& game, Builder page, Arguments... arguments) {
    game.menus.replace([=, &game] { return page(game, arguments...); });
}

inline std::function<void()> closing(Game& game) {
    return [&game] { game.menus.close(); };
}

/// The index `by` places on from `index` in a ring of `count`.
inline std::size_t cycled(std::size_t index, int by, std::size_t count) {
    return (index + (by < 0 ? count - 1 : 1)) % count;
}

/// The row that adjusts a setting.
Item option_item(Game& game, std::string_view key);

/// Such as "4310 points, wave 2, 1:00".
std::string run_words(const Replay& replay);

/// The name that a score shows, which is never empty or too long.
std::string shown_name(std::string_view name);

} // namespace kw
