#include "game/screens/together/together.hpp"

namespace kw {

Together::Together(const Launch& launch)
    : connect_(launch.connect), new_code_(launch.new_code), launched_(launch.online),
      in_browser_(launch.in_browser), seeds_(launch.setup.seed) {}

RelayAddress Together::reachable(const RelayAddress& relay) const {
    return in_browser_ ? for_pages(relay) : for_desktops(relay);
}

std::optional<RelayAddress> Together::set_relay(const Settings& settings) const {
    return settings.relay.empty() ? std::nullopt
                                  : std::optional{reachable(read_relay_address(settings.relay))};
}

std::optional<RelayAddress> Together::relay(const Settings& settings) const {
    const bool is_for_one_room = launched_.relay_is_foreign && (launched_.hosts || !launched_.room.empty());
    return launched_.relay && !is_for_one_room && (!prefers_setting_ || settings.relay.empty())
               ? reachable(*launched_.relay)
               : set_relay(settings);
}

bool Together::is_trusted(const RelayAddress& relay, const Settings& settings) const {
    return reachable(relay) == set_relay(settings) || (launched_.relay && !launched_.relay_is_foreign &&
                                                       reachable(relay) == reachable(*launched_.relay));
}

void Together::enter(const Services& services, RoomEntry entry) {
    entry.relay = reachable(entry.relay);
    visit.reset();
    visit = std::make_unique<RoomVisit>(services, std::move(entry), connect_, seeds_.next());
}

} // namespace kw
