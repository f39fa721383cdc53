// A real Mosquitto, on a free port of the loopback address, with the settings and the access list in deploy/.
#pragma once

#include "game/online/relay_address.hpp"
#include "support/stock.hpp"

namespace kw::test {

/// A port of the loopback address that nothing else can take, and at which nothing listens.
class HeldPort {
public:
    HeldPort();
    HeldPort(HeldPort&&) = delete;
    ~HeldPort();

    int number() const { return number_; }

private:
    int socket_;
    int number_ = 0;
};

class RealRelay {
public:
    struct Settings {
        std::string certified{}; ///< With a name, such as "IP:127.0.0.1", it has TLS and signs for itself.
        std::string more{};      ///< Further lines of Mosquitto's settings.
    };

    RealRelay() : RealRelay(Settings{}) {}
    explicit RealRelay(const Settings& settings);
    RealRelay(RealRelay&&) = delete;
    ~RealRelay() { stop(); }

    const RelayAddress& address() const { return address_; }
    Path certificate() const { return folder_ / "relay.pem"; }

    /// Kills it, with no word to its clients, and starts it again on the same port.
    void restart();

private:
    bool start();
    void stop();

    Scratch folder_;
    RelayAddress address_;
    std::string settings_;
    int process_ = 0;
};

} // namespace kw::test
