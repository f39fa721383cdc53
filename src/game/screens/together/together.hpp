#pragma once

#include "game/screens/together/room_visit.hpp"

namespace kw {

/// What the front end keeps for online play: the way to a relay, and the room that this machine is in.
class Together {
public:
    explicit Together(const Launch& launch);

    /// The same relay, as this kind of machine reaches it.
    RelayAddress reachable(const RelayAddress& relay) const;

    /// The relay for Host and Join: the launch's, until the player sets one. One that a stranger's link named
    /// for its own room is not used again.
    std::optional<RelayAddress> relay(const Settings& settings) const;
    void prefer_setting() { prefers_setting_ = true; }

    /// Whether the player has set this relay, or started the game with it. Any other needs their agreement.
    bool is_trusted(const RelayAddress& relay, const Settings& settings) const;

    std::string new_code() const { return new_code_(); }

    /// Leaves any room, and connects to this one. Throws Failure if its game cannot be played online.
    void enter(const Services& services, RoomEntry entry);

    std::unique_ptr<RoomVisit> visit; ///< Null unless the room's screens are open.

private:
    std::optional<RelayAddress> set_relay(const Settings& settings) const;

    Connector connect_;
    std::string (*new_code_)();
    Launch::Online launched_;
    bool in_browser_;
    bool prefers_setting_ = false;
    Rng seeds_; ///< Gives each visit the seed of its first game.
};

/// The screens of a room call these. There must be a visit.
inline RoomVisit& visit_of(const Services& services) {
    return *services.together.visit;
}

inline Room& room_of(const Services& services) {
    return visit_of(services).room;
}

} // namespace kw
