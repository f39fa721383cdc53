#pragma once

#include "game/ui/shown_words.hpp"
#include "support/catch.hpp"
#include "support/game_driver.hpp"

#include <list>

namespace kw::test {

inline constexpr std::string_view friends_relay = "mqtt://192.168.1.5:1883";

/// Players at several machines, on one relay and one clock. Each is 20 ms from the relay.
class Friends {
public:
    /// A launch that reaches this relay, in which one round wins a match.
    Launch launch(std::initializer_list<std::string_view> overrides = {"duel.wins=1"}) {
        Launch made = stock_launch(overrides);
        made.connect = relay.connector({std::chrono::milliseconds{20}});
        return made;
    }

    /// The same, straight into the room that the stock launch hosts.
    Launch launch_into_room(bool hosts, std::initializer_list<std::string_view> overrides = {"duel.wins=1"}) {
        Launch made = launch(overrides);
        made.online = {
            .relay = read_relay_address(friends_relay), .hosts = hosts, .room = hosts ? "" : "7K2MQ9XD"};
        return made;
    }

    GameDriver& add(std::string name, const Launch& launched) {
        GameDriver& player = players_.emplace_back(launched);
        player.profile.change_setting(&Settings::name, std::move(name));
        player.now = now_;
        player.send(WindowEvent::changed);
        return player;
    }

    GameDriver& host(std::string name) { return in_lobby(add(std::move(name), launch_into_room(true))); }

    /// Its launch has the host's code, which it joins by the menus.
    GameDriver& join(std::string name) {
        GameDriver& player = add(std::move(name), launch({}));
        player.profile.change_setting(&Settings::relay, std::string{friends_relay});
        player.choose({"Play together", "Join"});
        player.type(U"7k2m q9xd");
        player.press(Key::enter);
        return in_lobby(player);
    }

    void wait(double seconds) {
        for (const Time end = now_ + time_of(seconds); now_ < end;) {
            now_ += std::chrono::milliseconds{20};
            relay.advance_to(now_);
            for (GameDriver& player : players_) {
                player.now = now_;
                if (&player != frozen) {
                    player.last = player.frontend.update({}, now_);
                }
            }
        }
    }

    void wait_until(const std::function<bool()>& is_so, double most_seconds) {
        for (const Time end = now_ + time_of(most_seconds); now_ < end && !is_so();) {
            wait(0.1);
        }
        REQUIRE(is_so());
    }

    MemoryRelay relay;
    const GameDriver* frozen = nullptr; ///< A machine that gets no frames, as a hidden page gets none.

private:
    GameDriver& in_lobby(GameDriver& player) {
        wait_until([&] { return player.page() == "Lobby"; }, 3);
        wait(0.4);
        return player;
    }

    Time now_{};
    std::list<GameDriver> players_;
};

inline bool shows(GameDriver& player, std::string_view words) {
    return shows_words(player.frame(), words);
}

} // namespace kw::test
