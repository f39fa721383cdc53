#pragma once

#include "game/screens/services.hpp"
#include "game/ui/touch_controls.hpp"

namespace kw {

/// Connects the devices at this machine to the seats of a run that have one. Controls counts only the local
/// players, so this is where its indexes become the run's, and back.
class LocalPlayers {
public:
    LocalPlayers(const Services& services, const PlaySession& session);
    LocalPlayers(LocalPlayers&&) = delete;
    ~LocalPlayers() { touch.let_go(); }

    /// The run's indexes of the local players. There are none under the autopilot.
    std::span<const std::size_t> players() const { return players_; }

    /// Seats the players again, if a screen over this one has seated others.
    void take_seats_back() const;

    /// The next tick's commands, by the run's index. Those of the other seats are blank.
    Commands take_commands(const Feedback& feedback);

    /// Asks for the rumbles of the last tick's events. Each pad keeps its strongest.
    void rumble() const;

    /// What the HUD needs to know about the controls. `covered` says that a menu is over the run.
    HudState hud_state(bool covered) const;

    /// Draws the pointer that steers, and the controls for fingers.
    void draw(const Feedback& feedback, const Palette& palette, Frame& frame) const;

    /// How a local player's ship is flown.
    const ShipControls& ship_controls(std::size_t local) const { return session_.controls(players_[local]); }

    /// A local player's actions that one press turns on and the next turns off.
    Actions toggled(std::size_t local, bool choosing) const;

    bool is_map_open() const { return services_.controls.holds(Role::map, services_.settings().bindings); }

    /// Whether the pointer is flying a ship, so that it must stay in the window.
    bool needs_pointer() const;

    bool shows_touch_controls() const;

    /// A link has started the game on a phone, where there are no controls until the first touch. An
    /// online game cannot wait for that, and shows them at once.
    bool awaits_touch() const {
        return !session_.online && services_.by_touch() && !services_.touched && !players_.empty();
    }

    TouchControls touch;

private:
    const Mode& mode() const { return *session_.run().setup().mode; }
    Handling handling(bool choosing) const;
    bool steers_by_pointing() const;
    std::string_view control_of(std::size_t local, Role role) const;

    const Services& services_;
    const PlaySession& session_;
    Pool<std::size_t, max_players> players_;
};

} // namespace kw
