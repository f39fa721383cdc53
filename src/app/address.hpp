// In a browser the address stands in for the command line: kirkwood.html?mode=belt&seed=7
#pragma once

#include "app/options.hpp"
#include "game/online/room.hpp"
#include "game/session/sessions.hpp"

namespace kw {

/// Names and values, decoded.
using Parameters = std::vector<std::pair<std::string, std::string>>;

struct Address {
    Options options{};
    std::string complaint{};  ///< Why the address is refused. Then only its language has been used.
    std::string note{};       ///< A warning about ignored parameters that may be typos for the game's own.
    std::string stage_link{}; ///< A stage whose card is to open, since no parameter starts a game on it.
};

/// Parameters that are not the game's are ignored, since other sites add their own to the links they pass on.
/// `fragment` is empty, or starts with #stage= or #room=. `page` is the address without either, and is empty
/// for a page on a disk.
Address read_address(const Parameters& parameters, const std::string& fragment = {},
                     std::string_view page = {});

/// The relay at the root of a page's own host. There may be none there.
std::optional<RelayAddress> relay_beside(std::string_view page);

/// What a link asks of the front end. Its constants are for its own game, but for those of the look.
Launch launch_for(const Address& address);

/// The parameters that start the same game, such as "mode=belt&seed=7&rules=2", and then any stage as a
/// fragment.
std::string query_for(const Setup& setup);

/// What follows a page's address in a link that comes back to the room, such as "?host#room=7K2MQ9XD". The
/// host's opens the room again if it has closed.
std::string link_back_to(const Room& room, std::string_view page);

} // namespace kw
