// Several players at the real game.
#pragma once

#include "game/ui/shown_words.hpp"
#include "support/catch.hpp"
#include "support/game_driver.hpp"

namespace kw::test {

using ShipNumbers = std::vector<std::size_t>;
using ChosenShips = std::vector<std::string>;

inline Launch quick_duels() {
    return stock_launch({"duel.first_countdown=0.1"});
}

inline Launch named_game(std::string_view mode, std::size_t players, const Seats& seats = {}) {
    Launch launch = quick_duels();
    launch.setup.mode = &find_mode(mode);
    launch.setup.rules = launch.setup.mode->latest_rules();
    launch.setup.players = players;
    launch.seats = seats;
    launch.skip_title = true;
    return launch;
}

/// Pads 1, 2 and so on are plugged in. Their identities are 10, 20 and so on, unless they are `alike`.
struct Sofa : GameDriver {
    explicit Sofa(PadId pads, bool alike = false, const Launch& launch = quick_duels()) : GameDriver(launch) {
        send(PadEvent{pad, false});
        for (PadId id = 1; id <= pads; ++id) {
            plug_in(id, alike ? 0 : 10 * static_cast<PadIdentity>(id));
        }
    }

    void plug_in(PadId id, PadIdentity identity) {
        send(PadEvent{.pad = id, .connected = true, .identity = identity});
    }
    void unplug(PadId id) { send(PadEvent{id, false}); }

    /// Opens Duel's seating page with this press.
    void open_duel(Control select, PadId id = 0) {
        choose("Play");
        focus("Duel");
        press(select, id);
        REQUIRE(page() == "Players");
    }

    /// The first opens the page and starts the match, and the others join in turn.
    void start_duel(std::initializer_list<PadId> pads) {
        open_duel(PadButton::a, *pads.begin());
        for (const PadId id : std::span{pads}.subspan(1)) {
            press(PadButton::a, id);
        }
        press(PadButton::a, *pads.begin());
    }

    ShipNumbers turned_by(const std::function<void()>& begin, const std::function<void()>& end) {
        REQUIRE_FALSE(in_menu());
        wait(0.2);
        const auto heading = [&](std::size_t player) { return run().simulation().ship(player).body.angle; };
        std::vector<float> before;
        for (std::size_t player = 0; player < run().setup().players; ++player) {
            before.push_back(heading(player));
        }
        begin();
        wait(0.05);
        end();
        ShipNumbers turned;
        for (const std::size_t player : local_players(run().setup().seats())) {
            if (heading(player) != before[player]) {
                turned.push_back(player + 1);
            }
        }
        return turned;
    }

    /// The numbers of the people's ships that turn.
    ShipNumbers ships_of(Control control, PadId id = 0) {
        return turned_by([&] { down(control, id); }, [&] { up(control, id); });
    }
    ShipNumbers ships_of(PadId id) { return ships_of(PadButton::left, id); }

    bool says(std::string_view words) { return shows_words(frame(), words); }
};

} // namespace kw::test
