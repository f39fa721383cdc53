#pragma once

#include "engine/core/rng.hpp"
#include "engine/core/time.hpp"
#include "game/online/transport.hpp"

#include <deque>

namespace kw {

/// A relay for tests and benchmarks, on made-up time. As with a broker and TCP, each machine's messages keep
/// their order, and all machines get the room's messages in the same order. It must outlive its transports.
class MemoryRelay {
public:
    /// The way between one machine and the relay, in each direction.
    struct Path {
        Time delay{};
        Time jitter{};   ///< The most by which a message is later than that.
        Time per_byte{}; ///< How long a byte takes to send.
    };

    explicit MemoryRelay(std::uint64_t seed = 1) : rng_(seed) {}

    /// Its transports are numbered from 0, in the order in which they are made.
    Connector connector(Path path);
    Connector connector() { return connector(Path{}); }

    /// Call this before each machine's update. Time never goes back.
    void advance_to(Time now);

    /// Holds up a transport's messages for so long, as lost packets do.
    void stall(std::size_t line, Time time, bool upward = true, bool downward = true);

    /// Breaks a transport's connection, and loses what was on its way. Unless it `goes_unnoticed`, the relay
    /// publishes its will.
    void cut(std::size_t line, Time time, bool goes_unnoticed = false);

    /// Breaks every connection, and takes none for so long.
    void go_down(Time time);

    /// Publishes bytes in a room, as any client that has its code could.
    void publish(const std::string& topic, std::string_view bytes);

    std::size_t lines() const { return lines_.size(); }

    /// Bytes that a transport has sent, with those that MQTT puts round each message, and its messages.
    std::pair<std::size_t, std::size_t> traffic(std::size_t line) const { return lines_.at(line).traffic; }

private:
    class End;

    struct Packet {
        Time due;
        std::string topic;
        RelayEvent event;
    };

    struct Line {
        Login login;
        Path path;
        std::deque<Packet> upward{};
        std::deque<Packet> downward{};
        Time up_from{};   ///< No message reaches the relay before this.
        Time down_from{}; ///< No message reaches the machine before this.
        Time connects_at{};
        bool is_connected = false;
        bool is_closed = false;
        std::pair<std::size_t, std::size_t> traffic{};
    };

    Time arrival_time(const Line& line, Time sent, Time& earliest);
    void pass_on(const Packet& packet, const Line* sender);

    Rng rng_;
    Time now_{};
    Time down_until_{};
    std::deque<Line> lines_;
};

} // namespace kw
