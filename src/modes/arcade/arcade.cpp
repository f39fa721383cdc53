#include "modes/arcade/arcade.hpp"

#include "modes/arcade/pilot.hpp"
#include "modes/arcade/show.hpp"
#include "modes/arcade/view.hpp"
#include "modes/trace.hpp"

namespace kw::arcade {
namespace {

class Arcade final : public Mode {
public:
    Arcade(const Tuning& tuning, std::uint64_t seed, std::size_t players, Events& events)
        : world_(start(read_rules(tuning), seed, players, events)) {}

    void step(const Commands& commands, Events& events) override { arcade::step(world_, commands, events); }

    Status status() const override {
        return {world_.tick, world_.score, world_.wave.number, world_.lives, world_.over()};
    }

    Torus field() const override { return world_.field(); }
    std::uint64_t hash() const override { return arcade::hash(world_); }

    Trace trace() const override {
        Trace trace;
        for (const Ship& ship : world_.ships) {
            trace.add_ship(world_.solid(ship), ship.alive, ship.safety > 0);
        }
        for (const Rock& rock : world_.rocks) {
            trace.add(rock);
        }
        for (const Shot& shot : world_.shots) {
            trace.add(shot);
        }
        if (world_.saucer.flying()) {
            trace.add_saucer(world_.saucer_solid(), world_.saucer.size());
        }
        return trace;
    }

    Command pilot(std::size_t player) const override { return arcade::pilot(world_, world_.ships[player]); }
    void present(const Events& events, Stage& stage) const override { show(world_, events, stage); }
    void draw(const Stage& stage, float alpha, Frame& frame) const override {
        view(world_, stage.effects, alpha, frame);
    }

private:
    World world_;
};

} // namespace

ModeInfo info() {
    return {
        .name = "arcade",
        .title = "Arcade",
        .ticks_per_second = ticks_per_second,
        .most_players = 2,
        .stock_fingerprint = 0x914655488b17e400,
        .start = [](const Tuning& tuning, std::uint64_t seed, std::size_t players, Events& events)
            -> std::unique_ptr<Mode> { return std::make_unique<Arcade>(tuning, seed, players, events); },
    };
}

} // namespace kw::arcade
