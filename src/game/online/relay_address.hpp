// Where a relay is. Desktops reach it by MQTT, and pages by MQTT over a WebSocket.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace kw {

struct RelayAddress {
    bool is_web = false;    ///< It is ws:// or wss://, and not mqtt:// or mqtts://.
    bool is_secure = false; ///< It has TLS.
    std::string host{};     ///< A name in small letters, or an IP address with no brackets.
    int port = 0;
    std::string path{}; ///< A WebSocket's path. It is empty for the root.

    /// Such as mqtt://192.168.1.5:1883. A WebSocket's usual port is left out.
    std::string url() const;

    /// Only this machine can reach it by this address.
    bool is_loopback() const;

    bool operator==(const RelayAddress&) const = default;
};

/// Reads any of the four kinds of URL. A page's own address, http:// or https://, gives the WebSocket at the
/// root of its host. Throws Failure, saying what is wrong.
RelayAddress read_relay_address(std::string_view typed);

/// The same relay for the other kind of machine, if it is laid out as scripts/host and deploy/ do it. Without
/// TLS, MQTT is on the port after the page's. With it, they are on 8883 and 443.
RelayAddress for_desktops(RelayAddress relay);
RelayAddress for_pages(RelayAddress relay);

/// What a link to a room says.
struct Invitation {
    std::string code;
    std::optional<RelayAddress>
        relay{};        ///< The link's `relay`, or else its page's own. Empty for a bare code.
    bool hosts = false; ///< The link has `host`, so the first to follow it opens the room.
};

/// The link to a room. `page` is the address of the page that this machine plays in. With none, the link
/// leads to the page that the relay serves.
std::string room_link(const RelayAddress& relay, std::string_view code, std::string_view page = {});

/// Whether the text has a link to a room in it.
bool looks_like_room_link(std::string_view text);

/// Reads a code, or a link, which may be amid other words. Throws Failure, saying what is wrong.
Invitation read_invitation(std::string_view text);

} // namespace kw
