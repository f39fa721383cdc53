// How a seat and a choice look on the seating page and in a lobby.
#pragma once

#include "game/run/run.hpp"
#include "game/ui/page.hpp"

#include <map>

namespace kw {

/// Draws any of a game's ships as any player would fly it. Each is drawn from an unplayed run, which is kept.
class Portraits {
public:
    /// `setup` has as many players as there are seats.
    explicit Portraits(Setup setup) : setup_(std::move(setup)) {}

    void draw(std::size_t ship, std::size_t player, const Rect& area, Page& page);

private:
    Setup setup_;
    std::map<std::size_t, std::unique_ptr<const Run>> runs_; ///< By ship.
};

/// What one seat shows.
struct SeatCard {
    std::size_t player = 0;
    std::optional<std::size_t> ship{};           ///< Empty for a seat that nobody has.
    std::string holder{};                        ///< Who or what flies it, such as "Keyboard".
    std::string detail{};                        ///< A small line under the holder.
    std::string badge{};                         ///< A small line over the ship.
    std::string words{};                         ///< The ship's rule, or the ways to join, one to a line.
    std::array<std::string, 2> arrows{"←", "→"}; ///< What to press for the ship before, and the one after.
    bool is_waiting = false;                     ///< The seat is a person's, and has no device.
    Item picture{};                              ///< Its label is written under the ship.
    Item button{};                               ///< With no label, the card has none.
};

/// Adds the card's items to the page.
void add_seat_card(SeatCard card, const Rect& area, Portraits& portraits, Page& page);

/// Adds a button with a small label, and `value` under that.
void add_choice(Item item, std::string_view value, const Rect& area, Page& page);

/// Adds the button that has the focus at first. While it can do nothing, `refusal` is written in it.
void add_start(Item item, const std::optional<std::string>& refusal, const Rect& area, Page& page,
               Ink ink = Ink::danger);

/// A bot's button, which calls `raise`.
Item bot_level_item(Difficulty level, std::function<void()> raise);

/// Whom a player is teamed with, such as "With player 3".
std::string team_words(std::size_t player, std::size_t players);

/// Wraps text from the top of `area`. It shrinks until it fits.
void write_block(std::string_view text, const Rect& area, TextStyle style, Layer& layer);

} // namespace kw
