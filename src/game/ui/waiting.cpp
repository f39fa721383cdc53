#include "game/ui/waiting.hpp"

#include "game/ui/layout.hpp"

#include <utility>

namespace kw {

void open_waiting_page(Game& game, std::function<void()> poll) {
    set_play_aside(game);
    game.poll_for_file = std::move(poll);
    game.menus.open([&game] {
        Layout layout{game.look.palette, "Reading", 400};
        layout.page.back = [&game] { close_waiting_page(game); };
        layout.button("Cancel", layout.page.back);
        return layout.finish();
    });
}

void close_waiting_page(Game& game) {
    if (std::exchange(game.poll_for_file, nullptr)) {
        game.menus.close();
    }
}

} // namespace kw
