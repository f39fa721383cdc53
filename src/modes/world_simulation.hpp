#pragma once

#include "modes/mode.hpp"
#include "modes/trace.hpp"

namespace kw {

// Inside the class, its members would hide the free functions of the same names.
// clang-format off
void step_world(auto&&... arguments) { step(arguments...); }
void present_world(auto&&... arguments) { present(arguments...); }
void draw_world(auto&&... arguments) { draw(arguments...); }
Command autopilot_of(auto&&... arguments) { return autopilot(arguments...); }
// clang-format on

/// Makes a Simulation of a plain struct and the free functions beside it: `advance`, `status_of`, `field_of`,
/// `hash_of`, `trace_of`, `autopilot`, `show` and `view`. They match Mode's members one for one;
/// `results_of` is optional.
template <class World>
class WorldSimulation final : public Simulation {
public:
    explicit WorldSimulation(World world) : world_(std::move(world)) {}

    void step(const Commands& commands, Events& events) override { step_world(world_, commands, events); }
    std::unique_ptr<Simulation> clone() const override { return std::make_unique<WorldSimulation>(world_); }
    Status status() const override { return status_of(world_); }
    Torus field() const override { return field_of(world_); }
    std::uint64_t hash() const override { return hash_of(world_); }
    Trace trace() const override { return trace_of(world_); }
    Results results() const override {
        if constexpr (requires { results_of(world_); }) {
            return results_of(world_);
        }
        return {};
    }
    Command autopilot(std::size_t player) const override { return autopilot_of(world_, player); }
    void present(const Events& events, Presentation& presentation) const override {
        present_world(world_, events, presentation);
    }
    void draw(const Presentation& presentation, float alpha, Frame& frame) const override {
        draw_world(world_, presentation, alpha, frame);
    }

private:
    World world_;
};

template <class World>
std::unique_ptr<Simulation> make_simulation(World world) {
    return std::make_unique<WorldSimulation<World>>(std::move(world));
}

} // namespace kw
