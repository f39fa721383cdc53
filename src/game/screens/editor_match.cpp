// A match against bots, over the editor.
#include "game/screens/flight_screen.hpp"
#include "game/screens/match_screens.hpp"

namespace kw {
namespace {

/// The page at the end waits for the last hit to be seen.
constexpr Time delay_of_test_page = std::chrono::seconds{1};

/// The author has the first seat, and normal bots the rest.
RunChoice test_match(const Services& services, SharedStage arena, std::size_t players) {
    RunChoice match = services.sessions.chosen_game(find_mode("duel"), players);
    match.request = GameRequest{}; // A link's own is for the first real game.
    match.seats = seats_for(players, seats_for(1), Seat::normal_bot);
    match.stage = std::move(arena);
    match.is_test = true;
    return match;
}

class ArenaTestScreen final : public FlightScreen {
public:
    ArenaTestScreen(const Services& shared, SharedStage arena, std::size_t players)
        : FlightScreen(shared,
                       shared.sessions.start(test_match(shared, std::move(arena), players), shared.now),
                       false) {}

    Transition handle(const Input& input) override {
        return asks_for_restart(services, input) ? again(run().setup().players) : FlightScreen::handle(input);
    }

    Transition update() override {
        follow_run();
        return has_been_over_for(delay_of_test_page) ? interrupt(Interruption::about_to_be_covered) : stay();
    }

    Transition interrupt(Interruption /*why*/) override {
        local.touch.let_go();
        note_pause();
        return open_screen(page_screen(services, [this] { return test_page(); }));
    }

    void draw_run(Frame& frame, bool covered) const override {
        session->live.draw(frame, local.hud_state(covered));
    }

private:
    Transition again(std::size_t players) const {
        return close_screen().then_open(
            std::make_unique<ArenaTestScreen>(services, run().setup().played_stage(), players));
    }

    /// It is both the pause and the results.
    Page test_page() const {
        const bool is_over = session->has_ended();
        const Standing standing = run().simulation().results(run().status()).standing.value_or(Standing{});
        Layout layout{services.look, is_over ? winner_words(session->seats(), standing, true) : tr("Paused"),
                      560};
        layout.page.shows_hud = true;
        layout.page.field_brightness = 0.55f;
        const auto leave = [] { return close_screen().then(close_screen()); };
        const auto starting_with = [this](std::size_t players) {
            return [this, players] { return close_screen().then(again(players)); };
        };
        const std::size_t players = run().setup().players;
        const std::size_t starts = run().setup().played_stage()->players();
        std::vector<Item> buttons{{.label = tr("Back to the editor"), .press = leave},
                                  {.label = tr("Again"), .press = starting_with(players)}};
        if (starts > 2) {
            buttons.push_back({.label = players == 2 ? tr("A bot at each start") : tr("Only one bot"),
                               .press = starting_with(players == 2 ? starts : 2)});
        }
        if (is_over) {
            layout.page.back = leave;
        } else {
            buttons.push_back({.label = tr("Resume"), .press = close_screen});
        }
        layout.grid(buttons, 2);
        return layout.finish();
    }
};

} // namespace

std::unique_ptr<Screen> arena_test_screen(const Services& services, SharedStage arena) {
    return std::make_unique<ArenaTestScreen>(services, std::move(arena), 2);
}

} // namespace kw
