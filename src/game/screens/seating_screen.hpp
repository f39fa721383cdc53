#pragma once

#include "game/screens/screens.hpp"
#include "game/screens/seating_art.hpp"
#include "game/screens/seating_lineup.hpp"
#include "game/screens/stage_pictures.hpp"
#include "game/session/unlocks.hpp"

namespace kw {

/// The page where players join. The device that opened it is the host, and moves the focus. Every other pad
/// or half of the keyboard works only its own seat, so all can choose at once. A mouse or a finger works
/// anything.
class SeatingScreen final : public MenuScreen {
public:
    /// Until `starts_itself_by`, and until anything is pressed, the game starts as soon as it has enough
    /// devices.
    SeatingScreen(const Services& shared, RunChoice game, Time starts_itself_by = {});

    Transition handle(const Input& input) override;
    Transition update() override;
    void draw(Frame& frame) const override;
    ScreenTraits traits() const override { return {.hands_out_seats = true, .is_busy = pictures_.is_busy()}; }

private:
    // seating.cpp
    void recall_lineup();
    void seat_opener();
    void follow_pads();
    Transition handle_seat_input(SeatDevice device, Input input);
    Transition handle_guest(SeatDevice device, const Input& input);
    void join(SeatDevice device);
    void turn_ship(std::size_t place, int by);
    Loadout loadout() const;
    RunChoice chosen_game() const;
    std::optional<std::string> why_no_start() const;
    Transition start();

    // seating_page.cpp
    Page build() override;
    SeatCard card_for(std::size_t place);
    void describe_person(SeatCard& card);
    void describe_bot(SeatCard& card);
    std::string ways_to_join() const;
    void add_match_choices(Rect& area, Page& page);
    void add_campaign_choices(const Rect& row, Page& page);
    void add_start_button(const Rect& area, Page& page);
    std::string_view label_of(Role role, Scheme scheme) const;

    const Mode& mode() const { return *game_.mode; }
    bool is_on_start() const { return &menu()->focused() == &menu()->page().items.back(); }

    RunChoice game_;
    Setup setup_; ///< The game with every seat filled.
    Unlocks unlocks_{setup_, services.profile};
    Lineup& lineup_ = services.party.lineup;
    MatchChoice& match_ = services.party.match;
    Portraits portraits_{setup_};
    StagePictures pictures_{services};
    int danger_ = 0;
    std::optional<SeatDevice> host_;
    SeatDevice presser_;             ///< The device that is working the page's items.
    std::optional<Vec2> pointed_at_; ///< Where it points, if it is the mouse or a finger.
    Time starts_itself_by_;
};

} // namespace kw
