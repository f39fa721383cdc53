#pragma once

#include "game/screens/together/together.hpp"

namespace kw {

/// What is written over an online game: who is who, and what the game is waiting for.
class FlightNews {
public:
    FlightNews(const Services& services, const PlaySession& session)
        : services_(services), session_(session) {}

    /// Call this in each frame, until the game has ended.
    void update();

    /// Rings the ships of the people here, who may have lost sight of them.
    void point_out();

    /// The game has stood still for long enough to notice.
    bool is_held_up() const;

    void draw(const Feedback& feedback, Frame& frame) const;

private:
    void follow_stand_in(std::size_t seat);
    void name_ships(const Feedback& feedback, Layer& layer) const;
    void draw_catching_up(float share, Layer& layer) const;
    std::optional<Label> hold_up_words() const;

    const OnlineGame& game() const { return *session_.online; }
    const Palette& palette() const { return session_.run().presentation().effects.look.palette; }
    std::string_view name_of(std::size_t seat) const { return visit_of(services_).names().at(seat); }

    const Services& services_;
    const PlaySession& session_;
    bool was_flying_ = false;
    bool is_first_sight_ = true; ///< The ships have been pointed out only as the game began.
    Time rings_until_{};
    std::array<std::optional<Time>, max_players> stand_in_since_{};
    std::array<bool, max_players> is_away_{}; ///< The players have been told that a bot flies this seat.
};

} // namespace kw
