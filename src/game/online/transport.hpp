// A connection to a relay, which is an MQTT 5 broker. A desktop's is libmosquitto, a page's is MQTT.js, and
// the tests' is a MemoryRelay.
#pragma once

#include "game/online/relay_address.hpp"

#include <cstdint>
#include <functional>
#include <memory>
#include <variant>
#include <vector>

namespace kw {

/// No message is larger. A relay's limit on a packet must leave room for its topic too.
inline constexpr std::size_t largest_message_bytes = 120'000;

/// The relay is told to send nothing larger. It has room for a message's topic.
inline constexpr auto largest_packet_bytes = static_cast<std::uint32_t>(largest_message_bytes + 1000);

/// A connection that brings nothing back for this long is made anew. MQTT's keep-alive would take 20 s to
/// notice, and TCP waits ever longer between its own tries.
inline constexpr int longest_unanswered_seconds = 5;

/// The most messages that a transport holds for a game that is not taking them. With more it forgets them
/// all, and reports that it has connected anew.
inline constexpr std::size_t longest_backlog = 3000;

/// Seconds of MQTT's keep-alive. A relay gives up on a silent machine after one and a half of them.
inline constexpr int keep_alive_seconds = 10;

/// All that a transport tells the relay each time that it connects. Everything is QoS 0 with a clean start,
/// and nothing is retained.
struct Login {
    struct Subscription {
        std::string topic;
        bool is_echoed = false; ///< This machine's own messages come back to it. The rest are no-local.
    };

    RelayAddress relay;
    std::string client; ///< MQTT's client id.
    std::string user;   ///< The room's code, which the relay's access list makes the only room in sight.
    std::vector<Subscription> subscriptions;
    std::string will_topic;
    std::string will; ///< What the relay says for this machine if its connection ends with no goodbye.
};

/// The relay has granted every subscription. Messages from before that may have been missed.
struct Connected {};

/// A try to connect has failed, or the connection has ended.
struct Disconnected {
    enum class Cause : std::uint8_t {
        unreachable,
        unknown_host,
        bad_certificate,
        refused,     ///< A broker answered, and turned the login or a subscription down.
        not_a_relay, ///< What answered does not speak MQTT 5, or speaks it only with TLS, or only without.
        insecure,    ///< A page that came by HTTPS may not open ws://.
    };

    Cause cause = Cause::unreachable;
    std::string detail{}; ///< The library's own words, or marked ones, if there are any.
};

/// A string is the bytes of a message.
using RelayEvent = std::variant<Connected, Disconnected, std::string>;

/// It connects as it is made, and tries again about once a second whenever it is not connected. No call
/// waits for the network, but the destructor may take a moment to send what has been published.
class Transport {
public:
    virtual ~Transport() = default;

    /// While it is not connected, the message is dropped, and never sent later.
    virtual void publish(const std::string& topic, std::string_view bytes) = 0;

    /// All that has happened since the last call, in order.
    virtual std::vector<RelayEvent> take_events() = 0;
};

using Connector = std::function<std::unique_ptr<Transport>(const Login& login)>;

} // namespace kw
