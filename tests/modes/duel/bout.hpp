#pragma once

#include "modes/crossing/sim/steps.hpp"
#include "modes/duel/field_rules.hpp"
#include "support/catch.hpp"
#include "support/stock.hpp"

#include <fmt/format.h>

namespace kw::test {

/// Two ships that face each other, 600 apart, with two more starts out of their way.
inline const std::string facing_starts = "walled = true\nstart = [{ x = 200, y = 324 }, { x = 800, y = 324, "
                                         "angle = 180 }, { x = 200, y = 560 }, { x = 1000, y = 80 }]\n";
/// The first of those ships has a rock at its nose.
inline const std::string facing_arena = "goal = 'last_ship'\nrocks = { x = 270, y = 324 }\n" + facing_starts;

/// A match in play, past its first countdown. It counts its events.
struct Bout {
    explicit Bout(const std::string& arena = facing_arena,
                  std::initializer_list<std::string_view> overrides = {}, std::size_t players = 2) {
        const SharedStage stage = read_stage(arena, "test.toml");
        const Tuning tuning = tuning_for(*stage, stock_tuning(overrides).under_rules(2));
        match = std::make_unique<duel::Match>(
            duel::new_match({tuning, 1, 1, players, inline_executor(), stage}, *events));
        wait_for(duel::Phase::playing);
    }

    void tick(const Commands& commands = {}) {
        events->clear();
        step(*match, commands, *events);
        for (const Event& event : *events) {
            ++seen[event.kind.name];
            last[event.kind.name] = event;
        }
    }

    /// Plays a script, such as "30 grab\n60".
    void fly(std::string_view text) {
        const Script script{text, "script", {match->players()}};
        for (int each = 0; each < script.ticks(); ++each) {
            tick(script.at(each));
        }
    }
    void wait(int ticks) { fly(std::to_string(ticks)); }

    /// Gives the ticks that it took.
    int wait_for(duel::Phase phase) {
        int ticks = 0;
        for (; match->phase != phase && ticks < 20'000; ++ticks) {
            tick();
        }
        REQUIRE(match->phase == phase);
        return ticks;
    }

    /// Destroys a ship, as the arena might.
    void wreck(std::size_t player) {
        ship(player).shields = ship(player).safety = 0;
        ship(player).cooldowns.blink = 1;
        hurt_ship(world(), ship(player), {1, 0}, "live wall", *events);
        tick();
    }

    /// Waits until the throw is about to reach a player, who then presses and holds until it is drawn in.
    void catch_with(std::size_t player) {
        const auto is_near = [&] {
            return glm::distance(rock().body.position, ship(player).body.position) < 110;
        };
        for (int ticks = 0; ticks < 400 && !is_near(); ++ticks) {
            tick();
        }
        fly(fmt::format("40 p{}:grab", player + 1));
    }

    crossing::World& world() const { return match->round.world(); }
    crossing::Ship& ship(std::size_t player) const { return world().ships[player]; }
    crossing::Rock& rock() const {
        REQUIRE(!world().rocks.empty());
        return world().rocks[0];
    }

    std::unique_ptr<Events> events = std::make_unique<Events>();
    std::unique_ptr<duel::Match> match;
    std::map<std::string_view, int> seen;
    std::map<std::string_view, Event> last;
};

} // namespace kw::test
