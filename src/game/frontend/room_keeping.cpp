// The front end's part in an online room, which goes on whichever screen is on top.
#include "game/frontend/frontend.hpp"
#include "game/screens/together/screens.hpp"

namespace kw {

void Frontend::follow_room() {
    if (!together_.visit) {
        return;
    }
    RoomVisit& visit = *together_.visit;
    const bool is_stale = visit.update();
    if (std::optional<Ticket> ticket = visit.take_ticket()) {
        const std::size_t lobby =
            index_in(screens_, true, [](const auto& screen) { return screen->traits().holds_room; });
        apply({.closes = screens_.size() - lobby - 1}); // The last game is filed before the next one starts.
        apply(open_screen(online_flight_screen(services_, std::move(*ticket))));
        if (!focused_ && !visit.entry.autopilot) {
            apply(top().interrupt(Screen::Interruption::player_away));
        }
    } else if (is_stale && !hidden_) {
        refresh_menu();
        changed_ = true;
    }
}

void Frontend::leave_room_if_closed() {
    if (std::ranges::none_of(screens_, [](const auto& screen) { return screen->traits().holds_room; })) {
        together_.visit.reset();
    }
}

} // namespace kw
