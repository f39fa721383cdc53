#pragma once

#include "engine/core/find.hpp"
#include "modes/crossing/sim/steps.hpp"
#include "modes/crossing/view/looks.hpp"
#include "modes/trials/sim/trial.hpp"
#include "support/catch.hpp"
#include "support/stock.hpp"

namespace kw::test {

/// A stage in play, with the stock constants. It counts its events.
struct Tryout {
    explicit Tryout(const std::string& text)
        : stage(read_stage(text, "test.toml")),
          trial(std::make_unique<trials::Trial>(trials::start(
              stage, crossing::read_rules(tuning_for(*stage, stock_tuning().under_rules(2))), *events))) {}

    /// Plays a script, such as "30 grab\n60".
    void fly(std::string_view text) {
        const Script script{text, "script", {stage->players()}};
        for (int tick = 0; tick < script.ticks(); ++tick) {
            events->clear();
            step(*trial, script.at(tick), *events);
            for (const Event& event : *events) {
                ++seen[event.kind.name];
            }
        }
    }
    void wait(int ticks) { fly(std::to_string(ticks)); }

    crossing::World& world() const { return trial->staged.world; }
    crossing::Rock& rock(std::size_t index = 0) const {
        REQUIRE(index < world().rocks.size());
        return world().rocks[index];
    }
    crossing::Ship& ship() const { return world().ships[0]; }
    bool won() const { return world().won; }

    std::unique_ptr<Events> events = std::make_unique<Events>();
    SharedStage stage;
    std::unique_ptr<trials::Trial> trial;
    std::map<std::string_view, int> seen;
};

/// The top of a stage that only time ends, with the ship out of the way.
inline const std::string idle_stage = "goal = 'survive'\ntime = 600\nstart = { x = 60, y = 60 }\n";

inline void check_near(Vec2 actual, Vec2 expected, double margin) {
    CHECK(actual.x == about(expected.x, margin));
    CHECK(actual.y == about(expected.y, margin));
}

} // namespace kw::test
