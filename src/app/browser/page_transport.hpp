#pragma once

#include "game/online/transport.hpp"

#include <utility>

namespace kw {

/// The game's side of a connection that the page keeps with MQTT.js: see web/src/relay.ts.
class PageTransport final : public Transport {
public:
    explicit PageTransport(const Login& login);
    PageTransport(PageTransport&&) = delete;
    ~PageTransport() override;

    void publish(const std::string& topic, std::string_view bytes) override;
    std::vector<RelayEvent> take_events() override { return std::exchange(events_, {}); }

    /// The page calls this between frames.
    void add(RelayEvent event);

private:
    std::vector<RelayEvent> events_;
};

} // namespace kw
