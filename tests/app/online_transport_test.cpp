// The desktop's Transport, through a real Mosquitto.
#include "app/desktop/network.hpp"
#include "support/catch.hpp"
#include "support/relay.hpp"

#include <thread>

using namespace kw;
using namespace kw::test;

namespace {

/// One machine on a relay, which keeps what it has heard as words.
struct RelayListener {
    RelayListener(const Network& network, const RealRelay& relay, const std::string& name,
                  const std::string& user = "ROOM")
        : transport(network.connector()({.relay = relay.address(),
                                         .client = name,
                                         .user = user,
                                         .subscriptions = {{"kw/ROOM/all", true}, {"kw/ROOM/p"}},
                                         .will_topic = "kw/" + user + "/all",
                                         .will = "will"})) {
        hear_until("connected");
    }

    /// All that it has heard since the last call.
    std::vector<std::string> hear_until(const std::string& last) const {
        std::vector<std::string> heard;
        for (const Deadline deadline{steady_time, std::chrono::seconds{20}};
             std::ranges::count(heard, last) == 0 && !deadline.passed();) {
            for (const RelayEvent& event : transport->take_events()) {
                const char* const news = std::holds_alternative<Connected>(event) ? "connected" : "lost";
                heard.push_back(std::holds_alternative<std::string>(event) ? std::get<std::string>(event)
                                                                           : news);
            }
            std::this_thread::sleep_for(std::chrono::milliseconds{2});
        }
        REQUIRE(std::ranges::count(heard, last) > 0);
        return heard;
    }

    std::unique_ptr<Transport> transport;
};

using HeardWords = std::vector<std::string>;

} // namespace

TEST_CASE("A room hears its own machines, in order, up to their last words") {
    const RealRelay relay;
    const Network network;
    const RelayListener stays{network, relay, "stays"};
    RelayListener leaves{network, relay, "leaves"};
    const RelayListener stranger{network, relay, "stranger", "OTHER"};

    const std::string largest(largest_message_bytes, 'x');
    stranger.transport->publish("kw/ROOM/all", "from another room");
    leaves.transport->publish("kw/ROOM/p", largest);
    leaves.transport->publish("kw/ROOM/all", "echo");
    CHECK(leaves.hear_until("echo") == HeardWords{"echo"});

    leaves.transport->publish("kw/ROOM/all", "goodbye");
    leaves.transport.reset();
    CHECK((stays.hear_until("goodbye") == HeardWords{largest, "echo", "goodbye"}));
}

TEST_CASE("A machine finds its relay again after a restart, and sends nothing stale") {
    RealRelay relay;
    const Network network;
    const RelayListener machine{network, relay, "machine"};
    relay.restart();
    machine.hear_until("lost");
    machine.transport->publish("kw/ROOM/all", "stale");
    machine.hear_until("connected");
    machine.transport->publish("kw/ROOM/all", "fresh");
    CHECK(machine.hear_until("fresh") == HeardWords{"fresh"});
}
