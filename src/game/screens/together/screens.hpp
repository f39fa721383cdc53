// The screens of online play. A room's screens are a stack of their own: the lobby, then the game, and then
// its menu or its results. Closing the lobby leaves the room.
#pragma once

#include "game/screens/together/together.hpp"

namespace kw {

// Ways in.

/// The title's button.
Item play_together_item(const Services& services);

/// Hosts or joins as the launch asks.
Transition open_launched_room(const Services& services, const Launch& launch);

/// Follows a link to a room. It asks first if the relay is a stranger's, or if `would_interrupt`. Throws
/// Failure if the link is bad.
Transition follow_room_link(const Services& services, std::string_view link, bool would_interrupt = false);

/// Takes a room's code, and joins it.
std::unique_ptr<Screen> join_screen(const Services& services, RelayAddress relay, std::string code);

/// Connects, and opens the lobby. If the game cannot be hosted, there is a notice instead.
Transition enter_room(const Services& services, RoomEntry entry);

/// What a host offers in this mode, until they choose otherwise.
Hosting usual_hosting(const Services& services, const Mode& mode);

// In a room.

std::unique_ptr<Screen> lobby_screen(const Services& services);

/// What the lobby shows while this machine has no seat.
Page doorway_page(const Services& services);

/// The room's code, its link and its QR code, in a column.
void show_invitation(const Services& services, const Rect& area, Page& page);
Item copy_link_item(const Services& services);
Page invitation_page(const Services& services);

/// The button that offers the phrases. Saying one closes so many screens.
Item say_item(const Services& services, std::size_t closes = 1);

/// Goes to the title.
Transition leave_room(const Services& services);

// In a game.

std::unique_ptr<Screen> online_flight_screen(const Services& services, Ticket ticket);

/// Makes a pause page the menu over a game that goes on. It gives the buttons that follow Resume.
std::vector<Item> online_menu(const Services& services, PlaySession* session, Layout& layout);

/// Ends the game here, and keeps it as far as it is confirmed, however short it is.
void end_online_game(const Services& services, PlaySession& session);

/// Says why the game has stopped, and keeps what there is to report.
Transition open_trouble_page(const Services& services, PlaySession* session, const Trouble& trouble);

/// The foot of a results page: who wants to play again, and the buttons. `extras` go before Leave.
void add_online_results(const Services& services, PlaySession* session, std::vector<Item> extras,
                        Layout& layout);

} // namespace kw
