#pragma once

#include "game/frontend/frontend.hpp"
#include "online/memory_relay.hpp"
#include "support/stock.hpp"

namespace kw::test {

/// The stock tuning and seed 1, on 4 July 2030. Every room that it hosts is 7K2M-Q9XD.
Launch stock_launch(std::initializer_list<std::string_view> overrides = {});

/// The same with the guard against presses that come too soon. `choose` and `back` then take a moment first.
Launch guarded_launch(std::initializer_list<std::string_view> overrides = {});

/// What a player works the menus with.
enum class Hand : std::uint8_t { keyboard, pad, stick, mouse, finger };

/// A player at the real game, with a made-up clock. All input goes through `Frontend::update`.
class GameDriver {
public:
    static constexpr PadId pad = 7;

    explicit GameDriver(const Launch& launch = stock_launch(), std::optional<Path> data = {},
                        Executor& executor = inline_executor());

    GameDriver(GameDriver&&) = delete;
    ~GameDriver();

    void send(InputEvent::What what);
    void down(Control control, PadId id = pad);
    void up(Control control, PadId id = pad);
    void press(Control control, PadId id = pad);
    void type(std::u32string_view text);
    void wait(double seconds);

    /// Makes it a touch screen, and takes the finger in hand.
    void use_touch(const ScreenEvent& touch_screen);
    void touch(TouchEvent::Phase phase, Vec2 place, FingerId finger = 1);
    void tap(Vec2 place, FingerId finger = 1);
    Vec2 place_of(Role button) const;

    /// These use only the device in `hand`. Labels, and the names of pages, are English in every language.
    void focus(std::size_t item);
    void focus(std::string_view label);
    void choose(std::string_view label);
    void choose_for(std::string_view mode, std::string_view choice); ///< On the mode page.
    void choose(std::initializer_list<std::string_view> labels);
    void confirm();
    void back();
    void pause();

    /// Starts Arcade from the title.
    void start() { choose({"Play", "Arcade"}); }

    /// Flies straight on, firing, until the results show.
    void play_to_the_end();

    const Settings& settings() const { return profile.settings(); }
    const Run& run() const { return frontend.run(); }
    const Menu& menu() const;
    bool in_menu() const { return frontend.menu() != nullptr; }
    std::string page() const { return in_menu() ? page_in_english().name : "no menu"; }
    bool offers(std::string_view label) const;
    const Frame& frame();

    Scratch scratch;
    Profile profile;
    MemoryRelay relay; ///< The game connects to this, unless its launch has another way.
    Frontend frontend;
    Hand hand = Hand::keyboard;
    ScreenEvent screen;
    Time now{};
    Requests last;       ///< From the latest update.
    std::string notices; ///< All so far.
    std::vector<Rumble> rumbles;

private:
    struct PageWords {
        std::string name;
        std::vector<std::string> labels;
    };

    PageWords page_in_english() const;
    void update(std::span<const InputEvent> events);
    void step(std::size_t way);

    void reach_for(std::size_t item);

    std::function<void(const std::string& language)> show_in_;
    double reading_seconds_;
    Frame frame_;
    Vec2 finger_{}; ///< Over the item that it has reached for.
};

} // namespace kw::test
