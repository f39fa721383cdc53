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

    std::unique_ptr<Mode> clone() const override { return std::make_unique<Arcade>(*this); }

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

std::vector<Exhibit> exhibits(const Tuning& tuning) {
    const Rules rules = read_rules(tuning);
    std::vector<Exhibit> list;
    Rng rng{4};
    for (const int size : {large_rock, medium_rock, small_rock}) {
        const RockKind& kind = rules.rock.kind(size);
        const Shape shape = rock_shape(rng, rules.rock.corners, kind.radius * rules.rock.corner_min,
                                       kind.radius * rules.rock.corner_max);
        list.push_back({shape.outline, Ink::rock, kind.points});
    }
    for (const SaucerKind& kind : {rules.saucer.large, rules.saucer.small}) {
        list.push_back({kind.shape.outline, Ink::enemy, kind.points});
    }
    return list;
}

} // namespace

ModeInfo info() {
    return {
        .name = "arcade",
        .title = "Arcade",
        .blurb = "Rocks that shove each other, saucers, three lives.",
        .help =
            "Clear each wave. A rock that is hit breaks in two, and rocks bounce off each other. "
            "Whatever leaves by one edge comes in at the other.\n"
            "Every shot kicks the ship backward, so fire in short bursts, or along your course to brake.\n"
            "Saucers come when you linger, and the small ones aim. Hyperspace always lands clear of the "
            "rocks, "
            "and then has to recharge. Every 10,000 points earn another ship.",
        .level_title = "Wave",
        .exhibits = exhibits,
        .ticks_per_second = ticks_per_second,
        .most_players = 2,
        .rules_version = 1,
        .stock_fingerprint = 0x914655488b17e400,
        .start = [](const Tuning& tuning, std::uint64_t seed, std::size_t players, Events& events)
            -> std::unique_ptr<Mode> { return std::make_unique<Arcade>(tuning, seed, players, events); },
    };
}

} // namespace kw::arcade
