// One connection to a relay, through libmosquitto. One that has ended is never used again.
//
// The library's own thread and its reconnection are not used: they give up for good on an unknown host or a
// TLS error, cannot be stopped without a wait, and are missing from some builds.
#pragma once

#include "engine/core/time.hpp"
#include "game/online/transport.hpp"

struct mosquitto;

namespace kw {

/// It has no lock, so one thread at a time may use it. Only `open` and `close` wait for the network.
class MqttClient {
public:
    MqttClient(Login login, bool only_ipv4);
    MqttClient(MqttClient&&) = delete;
    ~MqttClient();

    /// Returns once every subscription is granted, or with a `failure`. It gives up at the deadline, or as
    /// soon after that as the system has finished looking the host up and dialling it.
    void open(Deadline deadline);

    void publish(const std::string& topic, std::string_view bytes);

    /// Sends what is waiting, and gives the messages that have come, up to `most`.
    std::vector<std::string> receive(std::size_t most);

    /// Waits until the relay has all that was published, or until the deadline, and hangs up.
    void close(Deadline deadline);

    /// Why the connection could not be made, or has ended.
    const std::optional<Disconnected>& failure() const { return failure_; }

private:
    enum class Stage : std::uint8_t { dialling, dialled, accepted, open, released };

    int dial();
    void set_callbacks();
    void subscribe();
    void exchange_until(Stage stage, Deadline deadline);
    void exchange();
    void check(int result);
    Disconnected explain(int result) const;
    void fail(Disconnected failure);

    Login login_;
    bool only_ipv4_;
    mosquitto* handle_ = nullptr;
    Stage stage_ = Stage::dialling;
    std::size_t granted_ = 0; ///< How many of the subscriptions the relay has granted.
    std::vector<std::string> inbox_;
    std::string complaint_; ///< The first error in the library's log.
    std::optional<Disconnected> failure_;

    /// When it first published a message that should come back, since it last heard anything.
    std::optional<Time> unanswered_since_;
};

} // namespace kw
