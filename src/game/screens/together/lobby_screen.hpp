#pragma once

#include "game/screens/seating_art.hpp"
#include "game/screens/stage_pictures.hpp"
#include "game/screens/together/screens.hpp"
#include "game/session/unlocks.hpp"

namespace kw {

/// The room's first screen. With a seat it shows the seats, the game and the invitation, and without one it
/// says why. Any device moves the focus, but for that of a second person here, which works only their own
/// seat.
class LobbyScreen final : public MenuScreen {
public:
    using MenuScreen::MenuScreen;

    Transition handle(const Input& input) override;
    Transition update() override;
    void refresh() override;
    void profile_changed() override { hangar_.reset(); }
    ScreenTraits traits() const override;

private:
    /// The ships of the room's mode and rules.
    struct Hangar {
        Setup setup; ///< The game with every seat filled.
        Unlocks unlocks;
        Tuning tuning = setup.rules_tuning();
        Portraits portraits{setup};
    };

    // lobby.cpp
    Page build() override;
    Hangar& hangar();
    void turn_ship(std::size_t seat, int by);
    Item leave_item() const;
    void add_start_button(const Rect& area, Page& page) const;
    void add_invitation(const Rect& area, Page& page) const;

    // lobby_seats.cpp
    void add_cards(const Rect& area, Page& page);
    SeatCard card_for(const std::vector<RoomSeat>& seats, std::size_t seat);
    SeatCard empty_card(const std::vector<RoomSeat>& seats, std::size_t seat) const;
    void describe_person(const RoomSeat& person, SeatCard& card) const;
    void describe_bot(Difficulty level, SeatCard& card) const;

    // lobby_choices.cpp
    struct Choice {
        Item item;
        std::string value;
    };
    void add_choices(const Rect& row, Page& page);
    std::vector<Choice> match_choices() const;
    std::vector<Choice> campaign_choices();
    std::function<Transition()> changing(std::function<void(Setup&)> change) const;
    void show_arena(const Rect& area, Page& page);

    RoomVisit& visit() const { return visit_of(services); }
    Room& room() const { return visit().room; }
    bool is_seated() const { return room().phase() == Room::Phase::seated; }
    bool is_in_charge() const { return room().is_host() && !room().is_game_on(); }

    std::optional<Hangar> hangar_;
    StagePictures pictures_{services};
    SharedStage arena_; ///< Each lobby that comes has its own copy of the arena. This one keeps its picture.
    bool shows_seats_ = false;
    std::vector<std::pair<std::size_t, std::size_t>>
        ship_items_;                 ///< Each item that turns a ship, and its seat.
    std::optional<Vec2> pointed_at_; ///< Where the last input points, if it is the mouse's or a finger's.
};

} // namespace kw
