#include "support/counter_mode.hpp"

#include "engine/core/hash.hpp"
#include "engine/core/rng.hpp"
#include "modes/world_simulation.hpp"

namespace kw::counter {

constexpr int rate = 60;

constexpr std::array first_constants{
    config::whole("counter.step", 1, 0, 99, "points", "Score for each tick")};
constexpr std::array second_constants{
    config::whole("counter.step", 5, 0, 99, "points", "Score for each tick").was(1, 1),
    config::whole("counter.bonus", 100, 0, 999, "points", "Score for each second").since(2)};

struct Rules {
    int step = 0;
    bool bonuses = false;
    int bonus = 0;
};

struct World {
    Rules rules{};
    Rng rng{};
    int tick = 0;
    std::int64_t score = 0;
};

// clang-format off
void step(World& world, const Commands& commands, Events& /*events*/) {
    world.score += world.rules.step + (commands[0].active(Action::fire) ? world.rng.between(1, 6) : 0);
    world.score += ++world.tick % rate == 0 && world.rules.bonuses ? world.rules.bonus : 0;
}
void present(const World& /*world*/, const Events& /*events*/, Presentation& /*presentation*/) {}
void draw(const World& /*world*/, const View& view, Frame& frame) { view.effects.draw(frame, view.alpha); }
Command autopilot(const World& /*world*/, std::size_t /*player*/) { return {}; }
Status status_of(const World& world) { return {.tick = world.tick, .score = world.score, .level = 1, .lives = 1}; }
Torus field_of(const World& /*world*/) { return {page_size}; }
std::uint64_t hash_of(const World& world) { return Hasher{}.add(world.rng, world.tick, world.score).value(); }
Trace trace_of(const World& /*world*/) { return {}; }
// clang-format on

ExtraMode as_released_with(int versions) {
    // Version 1's is worked out from that release's own rows, so it shows that `was` and `since` bring them
    // back.
    std::vector<std::uint64_t> fingerprints{Tuning{first_constants}.fingerprint("counter"),
                                            Tuning{second_constants}.fingerprint("counter")};
    fingerprints.resize(static_cast<std::size_t>(versions));
    const auto start = [](const StartOptions& options, Events& /*events*/) {
        const bool bonuses = options.rules >= 2;
        const Rules rules{options.tuning.whole("counter.step"), bonuses,
                          bonuses ? options.tuning.whole("counter.bonus") : 0};
        return make_simulation(World{rules, Rng{options.seed}});
    };
    return {{.name = "counter",
             .title = "Counter",
             .level_title = "Level",
             .ticks_per_second = rate,
             .stock_fingerprints = fingerprints,
             .start = start},
            versions == 1 ? std::span<const Constant>{first_constants} : second_constants};
}

} // namespace kw::counter
